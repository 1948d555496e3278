// Package bingo is bingo on numbers or words. By default each player in turn
// calls a number from their own hidden card, and it is marked on every card.
package bingo

import (
	"slices"

	"popline/internal/bingo/wordlist"
	"popline/room"
)

// Kind is bingo's entry in a server's catalogue. Each bot gets a [View] and
// answers with a [Call].
func Kind(bots ...room.Bot) room.Kind {
	return room.Kind{
		Name: "bingo", New: func() room.Game { return new(game) }, Options: parseOptions,
		Bots: bots, Fallback: fallback, Outcome: outcome,
		Unrated:         func(o any) string { return o.(options).unrated() },
		HostRuns:        func(o any) bool { return o.(options).Caller == callerHost },
		FewestPlayers:   func(o any) int { return o.(options).fewestPlayers() },
		Seats:           func(o any) int { return o.(options).seats() },
		Renamed:         func(id room.MemberID, name string) room.Event { return namedEvent.New(named{id, name}) },
		FiltersNames:    func(o any) bool { return o.(options).FilterNames },
		TakesLatecomers: func(o any) bool { return o.(options).takesLatecomers() },
	}
}

// game is the running or latest match, and what the room keeps between matches.
type game struct {
	Matches int                   `json:"matches"`
	Wins    map[room.MemberID]int `json:"wins"`
	// List is no option, since options are public and it pairs clues with answers.
	List      []wordlist.Entry `json:"list,omitempty"`
	Selection selection        `json:"selection,omitzero"`
	// Printed holds the paper cards of each style.
	Printed map[string][]paperCard `json:"printed,omitempty"`
	Evening evening                `json:"evening,omitzero"`
	// Chosen holds the teams for the next match.
	Chosen teams `json:"chosen_teams,omitempty"`
	// Report is the latest match's, if it has one.
	Report *report `json:"report,omitempty"`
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
	// Drawn holds the place in the list of each of Words.
	Drawn []int `json:"drawn,omitempty"`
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
	// PausedAt is 0 unless the host has stopped the clock.
	PausedAt int64 `json:"paused_at,omitempty"`

	Ready []room.MemberID `json:"ready,omitempty"`
	// Held is the call whose clue is on show, or 0.
	Held   int                     `json:"held,omitempty"`
	Marks  map[room.MemberID][]int `json:"marks,omitempty"`
	Claims []room.MemberID         `json:"claims,omitempty"`
	Podium []place                 `json:"podium,omitempty"`
	Teams  teams                   `json:"teams,omitempty"`
	answerSheets
	// Winners is nil until the match is over.
	Winners []room.MemberID `json:"winners"`
	// Ended is set if the host cut the match short.
	Ended bool `json:"ended,omitempty"`
	hallMatch
	topicMatch
}

func (g *game) Checkpoint() any { return g }

func (m *match) running() bool { return m.Order != nil && m.Winners == nil }

// plays reports whether the member holds a card and has not given it up.
func (m *match) plays(id room.MemberID) bool {
	return m.Cards[id] != nil && !slices.Contains(m.Gone, id)
}

// playedByPerson reports whether a person, and no bot or stand-in, plays a card.
func (m *match) playedByPerson(t room.Table, id room.MemberID) bool {
	player, _ := t.Player(id)
	return m.plays(id) && player.Bot == ""
}
