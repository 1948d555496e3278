package sqlite

import (
	"context"
	"time"

	"popline/internal/journal"
)

// These bound the rooms or matches that one transaction deletes, and the rooms
// that it flushes, so that play goes on between them.
const expireBatch, flushBatch = 200, 16

// flushAfter is the age at which expiry flushes recent entries. A room in play
// reaches a checkpoint sooner, and so is left alone.
const flushAfter = 10 * time.Minute

// Usage measures the journal. Space that it will reuse does not count.
func (s *Journal) Usage(ctx context.Context) (u journal.Usage, err error) {
	err = s.reads.QueryRowContext(ctx, selectUsage).Scan(&u.Rooms, &u.Bytes)
	return u, err
}

// Expire deletes the matches and rooms that have outlived their limits by now.
func (s *Journal) Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error) {
	// Matches go first, as flushing can reuse the pages that they free.
	if s.limits.MatchLife != 0 {
		before := now.Add(-s.limits.MatchLife)
		matches, err = deleteAll(func() (int64, error) { return s.expireMatches(ctx, before.UnixMilli()) })
		if err == nil {
			err = s.expireResults(ctx, before.Add(-journal.ResultGrace).UnixMilli())
		}
	}
	if err != nil {
		return 0, matches, err
	}
	// So do the rooms that need no flushing, which on a full disk may not fit until they are gone.
	idleSince := now.Add(-s.limits.RoomLife).UnixMilli()
	if rooms, err = s.expireRooms(ctx, idleSince); err != nil {
		return rooms, matches, err
	}
	if err = s.flushBefore(ctx, now.Add(-min(flushAfter, s.limits.RoomLife)).UnixMilli()); err != nil {
		return rooms, matches, err
	}
	flushed, err := s.expireRooms(ctx, idleSince)
	return rooms + flushed, matches, err
}

func (s *Journal) expireRooms(ctx context.Context, idleSince int64) (int64, error) {
	return deleteAll(func() (int64, error) {
		// The search reads every room, so it stays off the writer.
		var ids string
		if err := s.reads.QueryRowContext(ctx, selectIdleRooms, idleSince, expireBatch).Scan(&ids); err != nil {
			return 0, err
		}
		return s.delete(ctx, deleteIdleRooms, ids, idleSince)
	})
}

// flushBefore clears the recent table of all that was written before a time.
func (s *Journal) flushBefore(ctx context.Context, at int64) error {
	for {
		var done bool
		err := s.writer.reclaim(ctx, func(b *batch) error {
			for rooms := flushBatch; rooms > 0 && b.recent.holdsAnyBefore(at); rooms-- {
				b.flushOldest()
			}
			b.trim(1)
			done = !b.recent.holdsAnyBefore(at) && b.recent.first == b.recent.neededFrom()
			return nil
		})
		if err != nil || done {
			return err
		}
	}
}

func deleteAll(deleteSome func() (int64, error)) (total int64, err error) {
	for {
		count, err := deleteSome()
		if total += count; err != nil || count < expireBatch {
			return total, err
		}
	}
}

func (s *Journal) delete(ctx context.Context, query string, args ...any) (int64, error) {
	var count int64
	err := s.writer.reclaim(ctx, func(b *batch) error {
		count = b.exec(query, args...)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return count, nil
}
