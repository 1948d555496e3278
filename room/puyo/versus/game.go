// Package versus is real-time puyo for one to four players, under Tsu rules. A client moves
// its own falling pair, and the game decides everything else.
package versus

import (
	"time"

	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

// Kind is versus's entry in a server's catalogue. Each bot gets a [Turn] and
// answers with [Turn.Place].
func Kind(bots ...room.Bot) room.Kind {
	return room.Kind{
		Name: "versus", New: func() room.Game { return &game{match: match{Rate: firstRate}} },
		Options: parseOptions, Unanswered: []string{"pose"}, Bots: bots, Fallback: fallback, Outcome: outcome,
		Unrated:       func(o any) string { return o.(options).unrated() },
		FewestPlayers: func(o any) int { return o.(options).fewestPlayers() },
		WithoutMember: func(o any, id room.MemberID) (any, bool) { return o.(options).withoutMember(id) },
		Renamed:       func(id room.MemberID, name string) room.Event { return namedEvent.New(named{id, name}) },
	}
}

// instant is a time in Unix milliseconds, which is how the journal keeps time.
type instant int64

func instantOf(t time.Time) instant { return instant(t.UnixMilli()) }

// after rounds up, so that no wait is cut short.
func (i instant) after(d time.Duration) instant {
	return i + instant((d+time.Millisecond-1)/time.Millisecond)
}

// game is the running or latest match, and what outlasts it.
type game struct {
	challengers
	// LastPiece is the highest number that a pair has had.
	LastPiece int `json:"last_piece"`
	// Interrupted holds the pairs that were in play when the last round ended, at InterruptedAt.
	Interrupted   map[room.MemberID]int `json:"cut"`
	InterruptedAt instant               `json:"cut_at"`
	match
}

type match struct {
	ID      string                   `json:"id"`
	Rules   options                  `json:"rules"`
	Order   []room.MemberID          `json:"order"`
	Names   map[room.MemberID]string `json:"names"`
	Boards  map[room.MemberID]*board `json:"boards"`
	Running bool                     `json:"running"`
	Round   int                      `json:"round"`
	Wins    map[room.MemberID]int    `json:"wins"`
	Draws   int                      `json:"draws"`
	Winners []room.MemberID          `json:"winners"`
	Deal    *deal                    `json:"deal"`
	Rate    int                      `json:"rate"`
	// Reason is why the match ended.
	Reason string `json:"reason,omitempty"`
	// BestChains has each player's longest chain of the match.
	BestChains map[room.MemberID]int `json:"best_chains,omitempty"`
	// Final has the boards that the latest round cleared, until another round is counted down.
	Final map[room.MemberID]finalBoard `json:"final,omitempty"`
	// Left lists those who have left a match that went on, and Out those who have lost this round, earliest first.
	Left []room.MemberID `json:"left,omitempty"`
	Out  []room.MemberID `json:"out,omitempty"`
	// Places is set once a match of three or four has been won.
	Places map[room.MemberID]int `json:"places,omitempty"`
	// Solo is nil unless there is one player. Waves counts a drill's.
	Solo   *soloRules `json:"solo,omitempty"`
	Waves  int        `json:"waves,omitempty"`
	Paused bool       `json:"paused,omitempty"`
	Pauses int        `json:"pauses,omitempty"`
	// GoAt is when the countdown ends, and zero outside one.
	GoAt instant `json:"go_at"`
	// Began is when the round would have begun had it never stopped. Active is
	// its latest event, and Resumed the match's start or its latest return from a stop.
	Began   instant `json:"began"`
	Active  instant `json:"active"`
	Resumed instant `json:"resumed"`
	// Bytes measures the match's events, to bound its replay.
	Bytes int `json:"bytes"`
}

// deal is a round's pairs, which stay secret until a preview reaches them.
type deal struct {
	// First is the number of the first pair.
	First    int           `json:"first"`
	Sequence puyo.Sequence `json:"sequence"`
}

// state is what a board is doing.
type state string

const (
	waiting        state = "waiting"
	falling        state = "falling"
	chaining       state = "chain"
	takingNuisance state = "nuisance"
	defeated       state = "lost"
)

// board is one player's side. All of it is public.
type board struct {
	// Snapshot has only its Field outside a chain.
	playback.Snapshot
	Piece    int         `json:"piece"`
	Pairs    []puyo.Pair `json:"pairs"`
	State    state       `json:"state"`
	Held     *hold       `json:"held"`
	Total    int         `json:"total"`
	Carry    int         `json:"carry"`
	Queue    queue       `json:"queue"`
	AllClear bool        `json:"all_clear"`
	// Since is when the board last moved on. Its timer runs from there.
	Since instant `json:"since"`
}

// finalBoard is what a result shows of a board.
type finalBoard struct {
	Field puyo.Field `json:"field"`
	State state      `json:"state"`
	Total int        `json:"total"`
}

// hold is a placement that has been accepted, and lands later.
type hold struct {
	puyo.Move
	At instant `json:"at"`
}

func (g *game) Checkpoint() any { return g }

func (m *match) countingDown() bool { return m.GoAt != 0 }

// stopped reports whether the round's clock stands still.
func (m *match) stopped() bool { return m.Paused || m.countingDown() }

func (b *board) awaitsPlacement() bool { return b.State == falling && b.Held == nil }
