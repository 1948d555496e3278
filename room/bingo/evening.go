package bingo

import (
	"cmp"
	"slices"

	"popline/room"
)

// maxWinners bounds the evening's table. Past it, those with the fewest prizes are dropped.
const maxWinners = 100

// evening is who has won what in the room's hall games, until the host clears it.
type evening struct {
	Games   int      `json:"games"`
	Winners []winner `json:"winners" jsdoc:"nullable"`
}

// winner is a player or a printed card, with the number of each prize that they have won.
type winner struct {
	By     room.MemberID  `json:"by,omitempty"`
	Name   string         `json:"name,omitempty"`
	Paper  string         `json:"paper,omitempty"`
	Prizes map[string]int `json:"prizes"`
	Total  int            `json:"total"`
}

// after returns the table with a match added, most prizes first.
func (e evening) after(m *match) evening {
	if len(m.Won) == 0 {
		return e
	}
	rows := slices.Clone(e.Winners)
	credit := func(who winner, pattern string) {
		i := slices.IndexFunc(rows, func(w winner) bool { return w.By == who.By && w.Paper == who.Paper })
		if i < 0 {
			i, rows = len(rows), append(rows, who)
		}
		who.Prizes, who.Total = map[string]int{pattern: 1}, rows[i].Total+1
		for name, count := range rows[i].Prizes {
			who.Prizes[name] += count
		}
		rows[i] = who
	}
	for _, won := range m.Won {
		for _, id := range won.Players {
			credit(winner{By: id, Name: m.Names[id]}, won.Pattern)
		}
		for _, id := range won.Paper {
			credit(winner{Paper: id}, won.Pattern)
		}
	}
	slices.SortStableFunc(rows, func(a, b winner) int { return cmp.Compare(b.Total, a.Total) })
	return evening{e.Games + 1, rows[:min(len(rows), maxWinners)]}
}

func (e evening) rename(id room.MemberID, name string) {
	for i := range e.Winners {
		if e.Winners[i].By == id {
			e.Winners[i].Name = name
		}
	}
}

func clearWinners(in room.Input) ([]room.Event, error) {
	if !in.Table.Manages(in.By) {
		return nil, errOwnersJob
	}
	return []room.Event{eveningEvent.New(evening{}).Unrecorded()}, nil
}
