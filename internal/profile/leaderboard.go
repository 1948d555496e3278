package profile

import (
	"cmp"
	"context"
	"slices"

	"popline/room"
)

const (
	// A board keeps more places than it shows, so that someone is there to move up when a leader falls.
	placesShown = 100
	placesKept  = 300
	// MatchesToRank is how many rated matches a rating takes to mean something.
	MatchesToRank = 5
)

// Leader is one place on a leaderboard.
type Leader struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitempty"`
	Rating int    `json:"rating"`
	Rated  int    `json:"rated"`
}

// Leaderboard returns the best of those who have chosen to be listed, best first.
func (s *Service) Leaderboard(ctx context.Context, game string) ([]Leader, error) {
	if s.config.BotRatings[game] == nil {
		return nil, room.Refuse(room.BadMessage, "The game %.40q has no ratings.", game)
	}
	board, err := read[[]Leader](ctx, s, leaderboards, game)
	shown := append([]Leader{}, board.value[:min(len(board.value), placesShown)]...)
	// Filtering here, and not as a name is stored, lets a word that the operator adds count at once.
	for i, leader := range shown {
		if s.config.Rude != nil && s.config.Rude(leader.Name) {
			shown[i].Name = ""
		}
	}
	return shown, err
}

func (s *Service) refreshLeaderboards(ctx context.Context, ids ...string) error {
	for game := range s.config.BotRatings {
		if err := s.refreshLeaderboard(ctx, game, ids...); err != nil {
			return err
		}
	}
	return nil
}

// refreshLeaderboard brings some profiles' places up to date. It reads them after the
// board and always writes, so that a slower refresh cannot put back someone who has left.
func (s *Service) refreshLeaderboard(ctx context.Context, game string, ids ...string) error {
	_, err := update(ctx, s, leaderboards, game, func(d *stored[[]Leader]) error {
		board := slices.DeleteFunc(d.value, func(l Leader) bool { return slices.Contains(ids, l.ID) })
		for _, id := range ids {
			leader, ranked, err := s.leader(ctx, game, id)
			if err != nil {
				return err
			}
			if ranked {
				board = append(board, leader)
			}
		}
		slices.SortFunc(board, func(a, b Leader) int { return cmp.Or(b.Rating-a.Rating, b.Rated-a.Rated, cmp.Compare(a.ID, b.ID)) })
		d.value = board[:min(len(board), placesKept)]
		return nil
	})
	return err
}

func (s *Service) leader(ctx context.Context, game, id string) (leader Leader, ranked bool, err error) {
	who, err := read[identity](ctx, s, identities, id)
	if err != nil || !who.value.Listed {
		return leader, false, err
	}
	record, err := read[career](ctx, s, careers, id)
	totals := record.value.Games[game]
	return Leader{id, who.value.Name, who.value.Avatar, totals.Skill.rounded(), totals.Rated}, totals.Rated >= MatchesToRank, err
}
