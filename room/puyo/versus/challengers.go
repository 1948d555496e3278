package versus

import (
	"cmp"
	"slices"

	"popline/room"
)

// challengers is what orders the queue of challengers.
type challengers struct {
	// Champion won the last match, and stays.
	Champion room.MemberID `json:"champion"`
	// Played lists the seated who have had a match, longest ago first.
	Played []room.MemberID `json:"played"`
}

// inOrder returns the players in the order of their right to the next match.
func (c *challengers) inOrder(t room.Table) []room.Player {
	rank := func(p room.Player) int {
		place := slices.Index(c.Played, p.ID) // -1 for a newcomer
		if p.ID == c.Champion {
			place = -2
		}
		if !p.OfflineSince.IsZero() {
			place += len(c.Played) + 2
		}
		return place
	}
	return slices.SortedStableFunc(slices.Values(t.Players), func(a, b room.Player) int { return cmp.Compare(rank(a), rank(b)) })
}

// afterMatch sends a match's players to the back, and forgets those who have left.
func (c *challengers) afterMatch(t room.Table, players, winners []room.MemberID) (next challengers) {
	next.Played = append(slices.DeleteFunc(slices.Clone(c.Played), func(id room.MemberID) bool {
		_, seated := t.Player(id)
		return !seated || slices.Contains(players, id)
	}), players...)
	if len(winners) > 0 {
		next.Champion = winners[0]
	}
	return next
}
