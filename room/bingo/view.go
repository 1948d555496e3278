package bingo

import (
	"maps"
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
}

func (g *game) View(_ room.Table, viewer room.MemberID) any {
	v := View{
		Called: append([]int{}, g.Called...), Order: append([]room.MemberID{}, g.Order...), Lines: map[room.MemberID]int{},
		Size: g.Rules.Size, Target: g.Rules.Lines, Pool: g.Rules.Pool, Ties: g.Rules.Ties,
		display: display{
			TurnMS: g.Rules.TurnSeconds * 1000, Last: g.Last, Gone: append([]room.MemberID{}, g.Gone...), Winners: g.Winners,
			Names: map[room.MemberID]string{}, Wins: map[room.MemberID]int{},
		},
	}
	maps.Copy(v.Names, g.Names)
	maps.Copy(v.Wins, g.Wins)
	for _, id := range g.Order {
		v.Lines[id] = g.Lines[id]
	}
	if g.plays(viewer) {
		v.Card = append(v.Card, g.Cards[viewer]...)
	}
	if g.running() {
		v.Turn, v.Deadline = new(g.Turn), g.turnEnds(time.UnixMilli(g.TurnBegan))
	}
	if g.Winners != nil {
		v.Cards = g.Cards
	}
	return v
}
