package store

import (
	"context"
	"time"
)

// These bound the rooms or matches that one transaction deletes, and the rooms
// that it files, so that play goes on between them.
const expireBatch, fileBatch = 200, 16

// Usage measures the journal. Space that it will reuse does not count.
func (s *SQLite) Usage(ctx context.Context) (u Usage, err error) {
	err = s.reads.QueryRowContext(ctx, selectUsage).Scan(&u.Rooms, &u.Bytes)
	return u, err
}

// Check reports whether the journal takes writes. After a failure it tries one,
// so that it notices a recovery even while no room is writing.
func (s *SQLite) Check(ctx context.Context) error {
	if !s.writer.failing.Load() {
		return nil
	}
	return s.writer.do(ctx, func(b *batch) error {
		b.exec(updateProbe)
		return nil
	})
}

// Expire deletes the rooms and matches that have outlived their limits by now.
func (s *SQLite) Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error) {
	if err := s.fileAll(ctx); err != nil {
		return 0, 0, err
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
	if err != nil || s.limits.MatchLife == 0 {
		return rooms, 0, err
	}
	matches, err = deleteAll(func() (int64, error) {
		return s.delete(ctx, deleteOldMatches, now.Add(-s.limits.MatchLife).UnixMilli(), expireBatch)
	})
	return rooms, matches, err
}

// fileAll empties the recent table of all that it holds now, so that every
// room's last use can be read from its entries.
func (s *SQLite) fileAll(ctx context.Context) error {
	var end int64
	err := s.writer.withRecent(ctx, func(recent *recentIndex) error {
		end = recent.next
		return nil
	})
	for done := false; err == nil && !done; {
		err = s.writer.do(ctx, func(b *batch) error {
			// Places start afresh if the index is read from an empty table.
			end = min(end, b.recent.next)
			for rooms := fileBatch; rooms > 0 && b.recent.neededFrom() < end; rooms-- {
				b.fileOldest()
			}
			b.trim(1)
			done = b.recent.first >= end
			return nil
		})
	}
	return err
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
