// Package bingo is bingo on numbers or words. By default each player in turn
// calls a number from their own hidden card, and it is marked on every card.
package bingo

import (
	"fmt"
	"slices"

	"popline/internal/bingo/wordlist"
	"popline/room"
)

// Kind is bingo's entry in a server's catalogue. Each bot gets a [View] and
// answers with a [Call].
func Kind(bots ...room.Bot) room.Kind {
	return room.Kind{Name: "bingo", New: func() room.Game { return new(game) }, Options: parseOptions, Bots: bots}
}

// game is the running or latest match, and what the room keeps between matches.
type game struct {
	Matches int                   `json:"matches"`
	Wins    map[room.MemberID]int `json:"wins"`
	// List is no option, since options are public and it pairs clues with answers.
	List []wordlist.Entry `json:"list,omitempty"`
	match
}

// stage is what a running match is waiting for.
type stage string

const (
	calling   stage = ""
	arranging stage = "arranging"
	// claiming holds the calls while others who have finished catch up with the first to say so.
	claiming stage = "claiming"
)

type match struct {
	ID    string                   `json:"id"`
	Rules options                  `json:"rules"`
	Order []room.MemberID          `json:"order"`
	Names map[room.MemberID]string `json:"names"`
	Cards map[room.MemberID]card   `json:"cards"`
	// Words stand for the numbers from 1, in a word game.
	Words  []string              `json:"words,omitempty"`
	Called []int                 `json:"called"`
	Lines  map[room.MemberID]int `json:"lines"`
	Last   *lastCall             `json:"last"`
	Gone   []room.MemberID       `json:"gone"`

	Stage stage `json:"stage,omitempty"`
	// Turn is empty unless a player is to call.
	Turn room.MemberID `json:"turn"`
	// TurnBegan and ClockBegan are Unix milliseconds. The clock begins with the
	// match, and again on each resume.
	TurnBegan  int64 `json:"turn_began"`
	ClockBegan int64 `json:"clock_began"`

	Ready []room.MemberID `json:"ready,omitempty"`
	// Held is the call whose clue is on show, or 0.
	Held   int                     `json:"held,omitempty"`
	Marks  map[room.MemberID][]int `json:"marks,omitempty"`
	Claims []room.MemberID         `json:"claims,omitempty"`
	Podium []place                 `json:"podium,omitempty"`
	// Winners is nil until the match is over.
	Winners []room.MemberID `json:"winners"`
}

func (g *game) Checkpoint() any { return g }

func (g *game) Apply(e room.Event) error {
	at := e.At.UnixMilli()
	switch e.Type {
	case "listed":
		return room.Apply(e, func(l listed) { g.List = l.Words })
	case "list", "clue":
		// These tell the public part of a secret event.
		return nil
	case "dealt":
		return room.Apply(e, func(d dealt) { g.match = match{Rules: d.Rules, Names: d.Names, Cards: d.Cards, Words: d.Words} })
	case "started":
		return room.Apply(e, func(s started) {
			g.Matches++
			g.ID, g.Order, g.Turn, g.TurnBegan, g.ClockBegan = s.Match, s.Order, s.Order[0], at, at
		})
	case "stage":
		return room.Apply(e, func(s staged) {
			g.Stage, g.Turn, g.Podium, g.Claims, g.TurnBegan = s.Stage, s.whose(), s.Podium, nil, at
		})
	case "arranged":
		return room.Apply(e, func(a arranged) { g.Cards[a.By] = a.Card })
	case "ready":
		return room.Apply(e, func(r byPlayer) { g.Ready = append(g.Ready, r.By) })
	case "held":
		return room.Apply(e, func(h held) { g.Held = h.Number })
	case "called":
		return room.Apply(e, func(c called) {
			g.Called, g.Last, g.Lines, g.Held = append(g.Called, c.Number), &c.lastCall, c.Lines, 0
			g.Turn, g.TurnBegan = c.whose(), at
		})
	case "marks":
		return room.Apply(e, func(m marked) { g.Marks = with(g.Marks, m.By, m.Marks) })
	case "progress":
		return room.Apply(e, func(p progress) { g.Lines = with(g.Lines, p.By, p.Lines) })
	case "claimed":
		return room.Apply(e, func(c byPlayer) { g.Claims = append(g.Claims, c.By) })
	case "clock":
		g.TurnBegan, g.ClockBegan = at, at
		return nil
	case "abandoned":
		return room.Apply(e, func(a byPlayer) { g.Gone = append(g.Gone, a.By) })
	case "finished":
		return room.Apply(e, func(f finished) {
			g.Stage, g.Turn, g.Held, g.Claims = calling, "", 0, nil
			g.Winners, g.Wins, g.Podium = f.Winners, f.Wins, f.Podium
		})
	}
	return fmt.Errorf("unknown bingo event %q", e.Type)
}

// with sets an entry in a map that may be nil.
func with[T any](byMember map[room.MemberID]T, id room.MemberID, value T) map[room.MemberID]T {
	if byMember == nil {
		byMember = map[room.MemberID]T{}
	}
	byMember[id] = value
	return byMember
}

func (m *match) running() bool { return m.Order != nil && m.Winners == nil }

// plays reports whether the member holds a card and has not given it up.
func (m *match) plays(id room.MemberID) bool {
	return m.Cards[id] != nil && !slices.Contains(m.Gone, id)
}

// byHand reports whether a card is in a person's hands.
func (m *match) byHand(t room.Table, id room.MemberID) bool {
	player, _ := t.Player(id)
	return m.plays(id) && player.Bot == ""
}
