package versus

import (
	"slices"

	"popline/room"
)

// without returns the players, less some.
func without(players, some []room.MemberID) []room.MemberID {
	return slices.DeleteFunc(slices.Clone(players), func(id room.MemberID) bool { return slices.Contains(some, id) })
}

// remaining returns those who have not left the match.
func (m *match) remaining() []room.MemberID { return without(m.Order, m.Left) }

// survivors returns those who are still in the round.
func (m *match) survivors() []room.MemberID {
	return slices.DeleteFunc(slices.Clone(m.Order), m.hasLost)
}

func (m *match) rivals(id room.MemberID) []room.MemberID {
	return without(m.survivors(), []room.MemberID{id})
}

func (m *match) hasLost(id room.MemberID) bool { return m.Boards[id].State == defeated }

// leader returns the remaining player with the most rounds, or nobody if that is shared.
func (m *match) leader(wins map[room.MemberID]int) []room.MemberID {
	players := m.remaining()
	slices.SortFunc(players, func(a, b room.MemberID) int { return wins[b] - wins[a] })
	if wins[players[0]] == wins[players[1]] {
		return nil
	}
	return players[:1]
}

// places ranks by rounds won, then by who lasted longer in the last round. Those who left come last, the earliest lowest.
func (m *match) places(f finished) map[room.MemberID]int {
	merit := func(id room.MemberID) []int {
		if slices.Contains(f.Left, id) {
			return []int{0, slices.Index(f.Left, id)}
		}
		lasted := slices.Index(m.Out, id)
		if lasted < 0 {
			lasted = len(m.Order)
		}
		return []int{1, f.Wins[id], lasted}
	}
	places := map[room.MemberID]int{}
	for _, id := range m.Order {
		places[id] = 1
		for _, other := range m.Order {
			if slices.Compare(merit(other), merit(id)) > 0 {
				places[id]++
			}
		}
	}
	return places
}

// forfeit puts players out of the match, which goes on while two remain.
func (g *game) forfeit(t room.Table, gone ...room.MemberID) (events []room.Event) {
	if others := without(g.remaining(), gone); len(others) < 2 {
		return []room.Event{g.finish(t, finished{Winners: others, Wins: g.Wins, Reason: reasonForfeit}, gone...)}
	}
	all := g.queues()
	for _, id := range gone {
		if !g.hasLost(id) {
			events = append(events, lostEvent.New(lost{id}))
		}
		all.release(id)
		events = append(events, forfeitedEvent.New(forfeited{id, all}))
	}
	return events
}

func (g *game) finish(t room.Table, f finished, leaving ...room.MemberID) room.Event {
	f.Match, f.Winners, f.challengers = g.ID, orEmpty(f.Winners), g.afterMatch(t, g.Order, f.Winners)
	if g.Solo != nil {
		f.Score = g.Boards[g.Order[0]].Total
	}
	if len(g.Order) > 2 {
		f.Left = slices.Concat(g.Left, leaving)
		if len(f.Winners) > 0 {
			f.Places = g.places(f)
		}
	}
	return finishedEvent.New(f)
}
