// Package sqlite is the journal of a single server.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"popline/internal/journal"
	"popline/room"
)

const (
	fileName = "popline.db"
	lockName = "popline.lock"
	// readers bounds how many loads run at once.
	readers = 4
)

// Journal is a [journal.Store] in one file, for one server.
type Journal struct {
	// MigratedFrom is the older format that the journal was found in, or 0.
	MigratedFrom int
	// MigrationBackup is the file that keeps the journal in that format, if any.
	MigrationBackup string

	limits journal.Limits
	lock   *flock.Flock
	reads  *sql.DB
	writer *writer
	games  journal.Games
	// editing is held from reading a match until it is replaced.
	editing sync.Mutex
	// stopVerifying ends any search for damage, and waits for it.
	stopVerifying func()
}

// Create implements [room.Journal].
func (s *Journal) Create(ctx context.Context, id, code string, checkpoint []byte) error {
	return s.writer.do(ctx, func(b *batch) error {
		if err := b.within(s.limits.Admit); err != nil {
			return err
		}
		b.growth.add(len(checkpoint))
		if b.exec(insertRoom, id, code, time.Now().UnixMilli(), checkpoint) == 0 {
			return room.ErrCodeTaken
		}
		return nil
	})
}

// Append implements [room.Journal].
func (s *Journal) Append(ctx context.Context, w room.Write) error {
	return s.writer.do(ctx, func(b *batch) error {
		if w.StartsMatch {
			if err := b.admitMatch(s.limits); err != nil {
				return err
			}
		}
		return b.append(w)
	})
}

// Load implements [room.Journal].
func (s *Journal) Load(ctx context.Context, code string) (stored room.Stored, err error) {
	if err := s.readOne(ctx, &stored.ID, selectRoomID, code); err != nil {
		return stored, err
	}
	var rowIDs string
	err = s.writer.withRecent(ctx, func(recent *recentIndex) error {
		rowIDs = recent.pendingOf(stored.ID).rowIDsJSON()
		return nil
	})
	if err != nil {
		return stored, err
	}
	// Any of those rows that are gone by now have been flushed or replaced.
	rows, err := s.reads.QueryContext(ctx, selectRoom, stored.ID, rowIDs)
	if err != nil {
		return stored, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	if !rows.Next() {
		if err := rows.Err(); err != nil {
			return stored, err
		}
		return stored, room.ErrNotFound
	}
	if err := rows.Scan(&stored.Version, &stored.Checkpoint); err != nil {
		return stored, err
	}
	for rows.Next() {
		var entry []byte
		if err := rows.Scan(&stored.Version, &entry); err != nil {
			return stored, err
		}
		stored.Entries = append(stored.Entries, entry)
	}
	return stored, rows.Err()
}

// Match implements [room.Journal].
func (s *Journal) Match(ctx context.Context, id string) (record []byte, err error) {
	err = s.readOne(ctx, &record, selectMatch, id)
	return record, err
}

func (s *Journal) readOne(ctx context.Context, into any, query, key string) error {
	return notFound(s.reads.QueryRowContext(ctx, query, key).Scan(into))
}

// eachRow visits a query's rows, for as long as visit asks for more.
func (s *Journal) eachRow(ctx context.Context, visit func(*sql.Rows) (more bool, err error), query string, args ...any) error {
	rows, err := s.reads.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	for more := true; more && err == nil && rows.Next(); {
		more, err = visit(rows)
	}
	return errors.Join(err, rows.Err(), rows.Close())
}
