package versus

import (
	"cmp"
	"slices"

	"popline/room"
)

// standing is what orders the queue of challengers.
type standing struct {
	// Champion won the last match, and stays.
	Champion room.MemberID `json:"champion"`
	// Played lists the seated who have had a match, longest ago first.
	Played []room.MemberID `json:"played"`
}

// line returns the players in the order of their right to the next match.
func (s *standing) line(t room.Table) []room.Player {
	rank := func(p room.Player) int {
		place := slices.Index(s.Played, p.ID) // -1 for a newcomer
		if p.ID == s.Champion {
			place = -2
		}
		if !p.OfflineSince.IsZero() {
			place += len(s.Played) + 2
		}
		return place
	}
	return slices.SortedStableFunc(slices.Values(t.Players), func(a, b room.Player) int { return cmp.Compare(rank(a), rank(b)) })
}

// afterMatch sends a match's players to the back, and forgets those who have left.
func (s *standing) afterMatch(t room.Table, players, winners []room.MemberID) (next standing) {
	next.Played = append(slices.DeleteFunc(slices.Clone(s.Played), func(id room.MemberID) bool {
		_, seated := t.Player(id)
		return !seated || slices.Contains(players, id)
	}), players...)
	if len(winners) > 0 {
		next.Champion = winners[0]
	}
	return next
}
