package profile

import (
	"context"
	"errors"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"popline/internal/journal"
	"popline/room"
)

const (
	cursorKey = "results"
	feedPage  = 200
	// parallelWrites lets the players of a large match share the journal's commits.
	parallelWrites = 64
)

// startFollowing stores the feed's end as the place to count from, the first
// time. No earlier match can have had a profile, and there may be millions.
func (s *Service) startFollowing(ctx context.Context) error {
	if s.following.Load() {
		return nil
	}
	_, err := update(ctx, s, progress, cursorKey, func(d *stored[journal.Cursor]) (err error) {
		if d.exists() {
			return errUnchanged
		}
		d.value, err = s.feedEnd(ctx)
		return err
	})
	s.following.Store(err == nil)
	return err
}

// feedEnd finds the last cursor by a galloping search.
func (s *Service) feedEnd(ctx context.Context) (end journal.Cursor, err error) {
	for step := journal.Cursor(1); step > 0; {
		next, err := s.config.Store.Results(ctx, end+step-1, 1)
		switch {
		case err != nil:
			return 0, s.outage(ctx, err)
		case len(next) > 0:
			end, step = next[0].Cursor, step*2
		default:
			step /= 2
		}
	}
	return end, nil
}

// countResults catches up with the feed. It takes one result at a time, so a
// player who has a later one counted proves that this one is counted for all.
func (s *Service) countResults(ctx context.Context) error {
	if err := s.startFollowing(ctx); err != nil {
		return err
	}
	for {
		cursor, err := read[journal.Cursor](ctx, s, progress, cursorKey)
		if err != nil {
			return err
		}
		entries, err := s.config.Store.Results(ctx, cursor.value, feedPage)
		if err != nil || len(entries) == 0 {
			return s.outage(ctx, err)
		}
		for _, entry := range entries {
			if err := s.countResult(ctx, entry); err != nil {
				return err
			}
		}
		cursor.value = entries[len(entries)-1].Cursor
		if err := write(ctx, s, progress, cursorKey, cursor); err != nil && !errors.Is(err, room.ErrConflict) {
			return err
		}
	}
}

func (s *Service) countResult(ctx context.Context, entry journal.FeedEntry) error {
	if entry.Err != nil {
		s.log.Warn("left a match out of the profiles", zap.Error(entry.Err))
		return nil
	}
	if err := s.keepReport(ctx, entry); err != nil {
		return err
	}
	if s.config.BotRatings[entry.Result.Game] == nil && entry.Result.Unrated == "" {
		entry.Result.Unrated = unratedGame
	}
	for {
		// A conflict means that another node has got further.
		if err := s.tryCounting(ctx, entry); !errors.Is(err, room.ErrConflict) {
			return err
		}
	}
}

// player is a seat whose profile exists.
type player struct {
	id     string
	listed bool
	career stored[career]
}

func (s *Service) tryCounting(ctx context.Context, entry journal.FeedEntry) error {
	players, err := s.readPlayers(ctx, entry.Result)
	if err != nil {
		return err
	}
	before := make([]skill, len(players))
	for i, p := range players {
		level, isBot := s.config.BotRatings[entry.Result.Game][entry.Result.Seats[i].Bot]
		switch {
		case isBot:
			before[i] = skill{Rating: level, Deviation: botDeviation}
		case p == nil:
			before[i] = newcomer
		case p.career.value.Cursor > entry.Cursor:
			return nil
		case p.career.value.Cursor == entry.Cursor:
			before[i] = p.career.value.Before
		default:
			before[i] = p.career.value.Games[entry.Result.Game].skillAt(entry.Result.StartedAt)
		}
	}

	var writes errgroup.Group
	writes.SetLimit(parallelWrites)
	var listed []string
	for i, p := range players {
		if p != nil && p.listed && entry.Result.Unrated == "" {
			listed = append(listed, p.id)
		}
		if p != nil && p.career.value.Cursor < entry.Cursor {
			writes.Go(func() error { return s.countSeat(ctx, p, entry, i, before) })
		}
	}
	if err := writes.Wait(); err != nil || len(listed) == 0 {
		return err
	}
	return s.refreshLeaderboard(ctx, entry.Result.Game, listed...)
}

// readPlayers has nil for a seat without a profile, and for a second seat of the same one.
func (s *Service) readPlayers(ctx context.Context, result room.Result) ([]*player, error) {
	players, seen := make([]*player, len(result.Seats)), map[string]bool{"": true}
	var reads errgroup.Group
	reads.SetLimit(parallelWrites)
	for i, seat := range result.Seats {
		if seen[seat.Profile] {
			continue
		}
		seen[seat.Profile] = true
		reads.Go(func() error {
			who, err := read[identity](ctx, s, identities, seat.Profile)
			if err != nil {
				return err
			}
			if !who.exists() {
				// It was deleted before this match reached its history.
				return s.outage(ctx, room.EraseProfile(ctx, s.config.Store, result.Match, seat.Profile))
			}
			players[i] = &player{id: seat.Profile, listed: who.value.Listed}
			players[i].career, err = read[career](ctx, s, careers, seat.Profile)
			return err
		})
	}
	return players, reads.Wait()
}

func (s *Service) countSeat(ctx context.Context, p *player, entry journal.FeedEntry, seat int, before []skill) error {
	if c := &p.career.value; len(c.Recent) == historyPage {
		// A page that is there already is the same page, from an attempt that got no further.
		err := write(ctx, s, histories, pageKey(p.id, c.Pages+1), stored[[]Match]{value: c.Recent})
		if err != nil && !errors.Is(err, room.ErrConflict) {
			return err
		}
		c.Pages, c.Recent = c.Pages+1, nil
	}
	p.career.value.count(entry, seat, before)
	return write(ctx, s, careers, p.id, p.career)
}
