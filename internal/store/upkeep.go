package store

import (
	"context"
	"time"
)

// These bound the rooms or matches that one transaction deletes, and the rooms
// that it files, so that play goes on between them.
const expireBatch, fileBatch = 200, 16

// fileAfter is the age at which upkeep files recent entries. A room in play
// reaches a checkpoint sooner, and so is left alone.
const fileAfter = 10 * time.Minute

// Usage measures the journal. Space that it will reuse does not count.
func (s *SQLite) Usage(ctx context.Context) (u Usage, err error) {
	err = s.reads.QueryRowContext(ctx, selectUsage).Scan(&u.Rooms, &u.Bytes)
	return u, err
}

// Check reports whether the journal takes writes. After a failure it has the
// writer try, so that it notices a recovery even while no room is writing.
func (s *SQLite) Check(ctx context.Context) error {
	if !s.writer.failing.Load() {
		return nil
	}
	return s.writer.do(ctx, func(*batch) error { return nil })
}

// Expire deletes the matches and rooms that have outlived their limits by now.
func (s *SQLite) Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error) {
	// Matches go first, as filing can reuse the pages that they free.
	if s.limits.MatchLife != 0 {
		matches, err = deleteAll(func() (int64, error) {
			return s.delete(ctx, deleteOldMatches, now.Add(-s.limits.MatchLife).UnixMilli(), expireBatch)
		})
	}
	if err == nil {
		err = s.fileBefore(ctx, now.Add(-min(fileAfter, s.limits.RoomLife)).UnixMilli())
	}
	if err != nil {
		return 0, matches, err
	}
	idleSince := now.Add(-s.limits.RoomLife).UnixMilli()
	rooms, err = deleteAll(func() (int64, error) {
		// The search reads every room, so it stays off the writer.
		var ids string
		if err := s.reads.QueryRowContext(ctx, selectIdleRooms, idleSince, expireBatch).Scan(&ids); err != nil {
			return 0, err
		}
		return s.delete(ctx, deleteIdleRooms, ids, idleSince)
	})
	return rooms, matches, err
}

// fileBefore clears the recent table of all that was written before a time.
func (s *SQLite) fileBefore(ctx context.Context, at int64) error {
	for {
		var done bool
		err := s.writer.do(ctx, func(b *batch) error {
			for rooms := fileBatch; rooms > 0 && b.recent.holdsAnyBefore(at); rooms-- {
				b.fileOldest()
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

func (s *SQLite) delete(ctx context.Context, query string, args ...any) (int64, error) {
	var count int64
	err := s.writer.do(ctx, func(b *batch) error {
		count = b.exec(query, args...)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return count, nil
}
