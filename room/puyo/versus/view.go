package versus

import (
	"maps"

	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

// view is the same for everyone: the only secret is the pairs to come.
type view struct {
	Order   []room.MemberID             `json:"order"`
	Names   map[room.MemberID]string    `json:"names"`
	Boards  map[room.MemberID]boardView `json:"boards"`
	Running bool                        `json:"running"`
	Round   int                         `json:"round"`
	Wins    map[room.MemberID]int       `json:"wins"`
	Target  int                         `json:"target"`
	GoAt    *instant                    `json:"go_at"`
	Rate    int                         `json:"rate"`
	Winners []room.MemberID             `json:"winners"`
	challengers

	Reason     string                       `json:"reason,omitempty"`
	BestChains map[room.MemberID]int        `json:"best_chains,omitempty"`
	Final      map[room.MemberID]finalBoard `json:"final,omitempty"`

	Handicaps handicaps             `json:"handicaps,omitempty"`
	Left      []room.MemberID       `json:"left,omitempty"`
	Places    map[room.MemberID]int `json:"places,omitempty"`
	Paused    bool                  `json:"paused,omitempty"`
	Solo      *soloView             `json:"solo,omitempty"`
}

type soloView struct {
	soloRules
	// Began is as in "go". PlayedMS is what the clock shows while it is stopped.
	Began    instant `json:"began"`
	PlayedMS int64   `json:"played_ms"`
	Wave     int     `json:"wave"`
}

type boardView struct {
	Field    puyo.Field     `json:"field"`
	Piece    int            `json:"piece"`
	Pairs    []puyo.Pair    `json:"pairs"`
	State    state          `json:"state"`
	Held     *hold          `json:"held"`
	Phase    playback.Phase `json:"phase"`
	Chain    int            `json:"chain"`
	Score    int            `json:"score"`
	Cells    []puyo.Pos     `json:"cells"`
	Total    int            `json:"total"`
	Carry    int            `json:"carry"`
	Queue    queue          `json:"queue"`
	AllClear bool           `json:"all_clear"`
}

func (g *game) View(t room.Table, _ room.MemberID) any {
	v := view{
		Order: orEmpty(g.Order), Names: map[room.MemberID]string{}, Boards: map[room.MemberID]boardView{},
		Running: g.Running, Round: g.Round, Wins: map[room.MemberID]int{}, Target: g.Rules.Wins, Rate: g.Rate,
		Winners: g.Winners, challengers: challengers{g.Champion, orEmpty(g.Played), map[room.MemberID]int{}},
		Reason: g.Reason, BestChains: maps.Clone(g.BestChains), Final: g.Final,
		Handicaps: g.Rules.Handicaps, Left: g.Left, Places: g.Places, Paused: g.Paused,
	}
	if g.Solo != nil {
		v.Solo = &soloView{*g.Solo, g.Began, int64(g.Active - g.Began), g.Waves}
	}
	maps.Copy(v.MatchesWon, g.MatchesWon)
	if g.ID == "" {
		v.Target = t.Options.(options).Wins
	}
	if g.countingDown() {
		v.GoAt = new(g.GoAt)
	}
	for id, b := range g.Boards {
		v.Names[id], v.Wins[id] = g.Names[id], g.Wins[id]
		v.Boards[id] = boardView{
			Field: b.Field, Piece: b.Piece, Pairs: orEmpty(b.Pairs), State: b.State, Held: b.Held,
			Phase: b.Phase, Chain: b.Chain, Score: b.Score, Cells: orEmpty(b.Cells),
			Total: b.Total, Carry: b.Carry, Queue: b.Queue, AllClear: b.AllClear,
		}
	}
	return v
}

// orEmpty makes an empty list [] in JSON, not null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
