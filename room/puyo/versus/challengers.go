package versus

import (
	"cmp"
	"maps"
	"slices"

	"popline/room"
)

// maxWinners is how many people's wins a room keeps before it forgets those who have no seat.
const maxWinners = 256

// challengers is what orders the queue of challengers.
type challengers struct {
	// Champion won the last match, and stays.
	Champion room.MemberID `json:"champion"`
	// Played lists the seated who have had a match, longest ago first.
	Played []room.MemberID `json:"played"`
	// MatchesWon counts each member's wins in this room.
	MatchesWon map[room.MemberID]int `json:"matches_won"`
}

// inOrder returns the players in the order of their right to the next match.
func (c *challengers) inOrder(t room.Table) []room.Player {
	rank := func(p room.Player) int {
		place := slices.Index(c.Played, p.ID) // -1 for a newcomer
		if p.ID == c.Champion {
			place = -2
		}
		if !p.Present() {
			place += len(c.Played) + 2
		}
		return place
	}
	return slices.SortedStableFunc(slices.Values(t.Players), func(a, b room.Player) int { return cmp.Compare(rank(a), rank(b)) })
}

// Lineup is those at the head of the line who are present.
func (g *game) Lineup(t room.Table) (next room.Lineup) {
	size := t.Options.(options).Players
	for _, p := range g.inOrder(t) {
		if p.Present() && len(next.Players) < size {
			next.Players = append(next.Players, p.ID)
			next.NewChallenger = next.NewChallenger || len(g.Winners) > 0 && !slices.Contains(g.Order, p.ID)
		}
	}
	next.Full = len(next.Players) == size
	return next
}

// afterMatch sends a match's players to the back, and forgets those who have left.
func (c *challengers) afterMatch(t room.Table, players, winners []room.MemberID) (next challengers) {
	next.Played = append(slices.DeleteFunc(slices.Clone(c.Played), func(id room.MemberID) bool {
		_, seated := t.Player(id)
		return !seated || slices.Contains(players, id)
	}), players...)
	next.MatchesWon = map[room.MemberID]int{}
	maps.Copy(next.MatchesWon, c.MatchesWon)
	if len(next.MatchesWon) >= maxWinners {
		maps.DeleteFunc(next.MatchesWon, func(id room.MemberID, _ int) bool {
			_, seated := t.Player(id)
			return !seated
		})
	}
	if len(winners) > 0 {
		next.Champion = winners[0]
		next.MatchesWon[next.Champion]++
	}
	return next
}
