package bingo

import (
	"maps"
	"slices"

	"popline/room"
)

// maxScores bounds the running score. Past it, those who have left are dropped.
const maxScores = 128

// place is one rank of the podium.
type place struct {
	Players []room.MemberID `json:"players"`
	// Calls is how many calls had been made.
	Calls int `json:"calls"`
	// Beaten finished on the same call, and lost the tie to its caller.
	Beaten []room.MemberID `json:"beaten,omitempty"`
}

func (m *match) placed(id room.MemberID) bool {
	return slices.ContainsFunc(m.Podium, func(p place) bool { return slices.Contains(p.Players, id) })
}

// contends reports whether a card can still take a place.
func (m *match) contends(id room.MemberID) bool { return m.plays(id) && !m.placed(id) }

func (m *match) contenders() []room.MemberID {
	return slices.DeleteFunc(slices.Clone(m.Order), func(id room.MemberID) bool { return !m.contends(id) })
}

// abandon takes a card out of the running, and ends the match if no other can win.
func (g *game) abandon(id room.MemberID) []room.Event {
	events := []room.Event{abandonedEvent.New(byPlayer{id})}
	if slices.ContainsFunc(g.Order, func(other room.MemberID) bool { return other != id && g.contends(other) }) {
		return events
	}
	return append(events, g.finish(g.Podium, false))
}

// award gives the next place to those who have just finished, and ends the
// match or plays on. m is the match as the decision has left it so far.
func (g *game) award(in room.Input, m match, done []room.MemberID) []room.Event {
	won := m.placesFor(m.withTeammates(done...))
	// A match from before there were places has none in its rules.
	places := max(m.Rules.Places, 1)
	m.Podium = slices.Concat(m.Podium, won[:min(len(won), places-len(m.Podium))])
	if len(m.Podium) == places || len(won) > 0 && !m.hasRivals() || !m.canCall() {
		return []room.Event{g.finish(m.Podium, false)}
	}
	return []room.Event{m.enter(calling, in.Now)}
}

// placesFor returns the place that players share, or two if the caller wins the tie.
func (m *match) placesFor(done []room.MemberID) []place {
	if len(done) == 0 {
		return nil
	}
	if m.Rules.byTurns() && m.Rules.Ties == tiesCaller && slices.Contains(done, m.Last.By) {
		beaten := slices.DeleteFunc(slices.Clone(done), func(id room.MemberID) bool { return m.together(id, m.Last.By) })
		if len(beaten) > 0 {
			return []place{{m.withTeammates(m.Last.By), len(m.Called), beaten}, {Players: beaten, Calls: len(m.Called)}}
		}
	}
	return []place{{Players: done, Calls: len(m.Called)}}
}

func (g *game) finish(podium []place, ended bool) room.Event {
	winners := []room.MemberID{}
	if len(podium) > 0 {
		winners = podium[0].Players
	}
	return finishedEvent.New(finished{Match: g.ID, Winners: winners, Ended: ended, Cards: g.Cards, Wins: g.winsAfter(winners), Podium: podium, Written: g.Written})
}

func (g *game) winsAfter(winners []room.MemberID) map[room.MemberID]int {
	wins := map[room.MemberID]int{}
	maps.Copy(wins, g.Wins)
	if len(wins) > maxScores {
		maps.DeleteFunc(wins, func(id room.MemberID, _ int) bool { return g.Cards[id] == nil })
	}
	for _, id := range winners {
		wins[id]++
	}
	return wins
}
