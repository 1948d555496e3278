package bingo

import (
	"maps"
	"slices"
	"time"

	"popline/room"
)

// View is all that one player, bot or spectator may know of a match.
type View struct {
	// Card is the viewer's own, row by row, and nil for anyone without one.
	Card   []int                 `json:"card"`
	Called []int                 `json:"called"`
	Order  []room.MemberID       `json:"order"`
	Turn   *room.MemberID        `json:"turn"`
	Lines  map[room.MemberID]int `json:"lines"`
	Size   int                   `json:"size"`
	// Target is the number of lines that wins.
	Target int    `json:"target"`
	Pool   int    `json:"pool"`
	Ties   string `json:"ties"`
	display
}

// display is the part of a view that only a page has a use for.
type display struct {
	Deadline *int64                   `json:"deadline"`
	TurnMS   int                      `json:"turn_ms"`
	Last     *lastCall                `json:"last"`
	Names    map[room.MemberID]string `json:"names"`
	Gone     []room.MemberID          `json:"gone"`
	Wins     map[room.MemberID]int    `json:"wins"`
	Winners  []room.MemberID          `json:"winners"`
	Cards    map[room.MemberID]card   `json:"cards"`

	// A plain match needs none of these.
	List   listSummary     `json:"list,omitzero"`
	Words  []string        `json:"words,omitempty"`
	Caller string          `json:"caller,omitempty"`
	Claim  bool            `json:"claim,omitempty"`
	Places int             `json:"places,omitempty"`
	Stage  stage           `json:"stage,omitempty"`
	Ready  []room.MemberID `json:"ready,omitempty"`
	Clue   string          `json:"clue,omitempty"`
	Marks  []int           `json:"marks,omitempty"`
	Claims []room.MemberID `json:"claims,omitempty"`
	Podium []place         `json:"podium,omitempty"`
	Ended  bool            `json:"ended,omitempty"`
	Paused bool            `json:"paused,omitempty"`
	Teams  teams           `json:"teams,omitempty"`
	Chosen teams           `json:"chosen_teams,omitempty"`
	hallView
	topicView
}

func (g *game) View(_ room.Table, viewer room.MemberID) any {
	v := View{
		Called: append([]int{}, g.Called...), Order: append([]room.MemberID{}, g.Order...), Lines: map[room.MemberID]int{},
		Size: g.Rules.Size, Target: g.Rules.Lines, Pool: g.Rules.Pool, Ties: g.Rules.Ties,
		display: display{
			TurnMS: int(g.limit().Milliseconds()), Last: g.Last, Gone: append([]room.MemberID{}, g.Gone...), Winners: g.Winners,
			Names: map[room.MemberID]string{}, Wins: map[room.MemberID]int{},
			List: summarise(g.List, g.Selection), Words: g.Words, Caller: g.Rules.Caller, Claim: g.Rules.Claim, Places: g.Rules.Places,
			Stage: g.Stage, Clue: g.clue(g.Held), Claims: slices.Clone(g.Claims), Podium: g.Podium, Ended: g.Ended,
			Paused: g.paused(), Teams: maps.Clone(g.Teams), Chosen: maps.Clone(g.Chosen),
		},
	}
	v.topicView = g.topicView(viewer)
	maps.Copy(v.Names, g.Names)
	maps.Copy(v.Wins, g.Wins)
	if v.hallView = g.hallView(viewer); !g.Rules.hall() {
		for _, id := range g.Order {
			v.Lines[id] = g.Lines[id]
		}
	}
	if g.plays(viewer) {
		v.Card, v.Marks = slices.Clone(g.Cards[viewer]), g.Marks[viewer]
	}
	if g.running() {
		v.Deadline = g.ends(time.UnixMilli(g.TurnBegan))
	}
	if g.Turn != "" {
		v.Turn = new(g.Turn)
	}
	if g.Stage == arranging {
		v.Ready = slices.Clone(g.Ready)
	} else if g.Winners != nil || g.Rules.OpenCards {
		v.Cards = g.Cards
	}
	return v
}
