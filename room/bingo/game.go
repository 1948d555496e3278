// Package bingo is turn-based bingo: each player in turn calls a number from
// their own hidden card, and it is marked on every card.
package bingo

import (
	"fmt"
	"slices"
	"time"

	"popline/room"
)

// Kind is bingo's entry in a server's catalogue. Each bot gets a [View] and
// answers with a [Call].
func Kind(bots ...room.Bot) room.Kind {
	return room.Kind{Name: "bingo", New: func() room.Game { return new(game) }, Options: parseOptions, Bots: bots}
}

// game is the running or latest match, and the score of those before it.
type game struct {
	Matches int                   `json:"matches"`
	Wins    map[room.MemberID]int `json:"wins"`
	match
}

type match struct {
	ID     string                   `json:"id"`
	Rules  options                  `json:"rules"`
	Order  []room.MemberID          `json:"order"`
	Names  map[room.MemberID]string `json:"names"`
	Cards  map[room.MemberID]card   `json:"cards"`
	Called []int                    `json:"called"`
	Lines  map[room.MemberID]int    `json:"lines"`
	Last   *lastCall                `json:"last"`
	Gone   []room.MemberID          `json:"gone"`
	// Turn is empty unless the match is running.
	Turn room.MemberID `json:"turn"`
	// TurnBegan and ClockBegan are Unix milliseconds. The clock begins with the
	// match, and again on each resume.
	TurnBegan  int64 `json:"turn_began"`
	ClockBegan int64 `json:"clock_began"`
	// Winners is nil until the match is over.
	Winners []room.MemberID `json:"winners"`
}

// The data of bingo's events.
type (
	dealt struct {
		Rules options                  `json:"rules"`
		Names map[room.MemberID]string `json:"names"`
		Cards map[room.MemberID]card   `json:"cards"`
	}
	started struct {
		Match string          `json:"match"`
		Order []room.MemberID `json:"order"`
	}
	lastCall struct {
		By      room.MemberID `json:"by"`
		Number  int           `json:"number"`
		StandIn bool          `json:"stand_in"`
	}
	called struct {
		lastCall
		Lines    map[room.MemberID]int `json:"lines"`
		Turn     *room.MemberID        `json:"turn"`
		Deadline *int64                `json:"deadline"`
	}
	clock struct {
		Deadline *int64 `json:"deadline"`
	}
	abandoned struct {
		By room.MemberID `json:"by"`
	}
	finished struct {
		Match   string                 `json:"match"`
		Winners []room.MemberID        `json:"winners"`
		Ended   bool                   `json:"ended,omitempty"`
		Cards   map[room.MemberID]card `json:"cards"`
		Wins    map[room.MemberID]int  `json:"wins"`
	}
)

func (g *game) Checkpoint() any { return g }

func (g *game) Apply(e room.Event) error {
	at := e.At.UnixMilli()
	switch e.Type {
	case "dealt":
		return room.Apply(e, func(d dealt) { g.match = match{Rules: d.Rules, Names: d.Names, Cards: d.Cards} })
	case "started":
		return room.Apply(e, func(s started) {
			g.Matches++
			g.ID, g.Order, g.Turn, g.TurnBegan, g.ClockBegan = s.Match, s.Order, s.Order[0], at, at
		})
	case "called":
		return room.Apply(e, func(c called) {
			g.Called, g.Last, g.Lines, g.TurnBegan = append(g.Called, c.Number), &c.lastCall, c.Lines, at
			if c.Turn != nil {
				g.Turn = *c.Turn
			}
		})
	case "clock":
		g.TurnBegan, g.ClockBegan = at, at
		return nil
	case "abandoned":
		return room.Apply(e, func(a abandoned) { g.Gone = append(g.Gone, a.By) })
	case "finished":
		return room.Apply(e, func(f finished) { g.Turn, g.Winners, g.Wins = "", f.Winners, f.Wins })
	}
	return fmt.Errorf("unknown bingo event %q", e.Type)
}

func (m *match) running() bool { return m.Turn != "" }

// plays reports whether the member holds a card and has not given it up.
func (m *match) plays(id room.MemberID) bool {
	return m.Cards[id] != nil && !slices.Contains(m.Gone, id)
}

// turnEnds returns when a turn that begins at that time runs out, in Unix
// milliseconds, or nil if turns have no limit.
func (m *match) turnEnds(began time.Time) *int64 {
	if m.Rules.TurnSeconds == 0 {
		return nil
	}
	return new(began.Add(time.Duration(m.Rules.TurnSeconds) * time.Second).UnixMilli())
}
