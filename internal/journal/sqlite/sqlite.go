// Package sqlite is the journal of a single server.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

	limits journal.Limits
	lock   *flock.Flock
	reads  *sql.DB
	writer *writer
	games  journal.Games
	// editing is held from reading a match until it is replaced.
	editing sync.Mutex
}

// Open opens the journal in a directory, and creates both if need be. It
// changes nothing in a journal that is in use, damaged or from a later version.
// The games sum up matches that were stored without a result.
func Open(dir string, limits journal.Limits, games ...room.Kind) (*Journal, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot create the data directory: %w", err)
	}
	s := &Journal{limits: limits, games: games, lock: flock.New(filepath.Join(dir, lockName))}
	locked, err := s.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot write in the data directory %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another Popline server is already using %s: stop it, or give this one its own -data directory", dir)
	}
	if err := s.open(filepath.Join(dir, fileName)); err != nil {
		return nil, errors.Join(err, s.lock.Unlock())
	}
	return s, nil
}

func (s *Journal) open(path string) error {
	if err := createIfMissing(path); err != nil {
		return err
	}
	version, err := inspect(path)
	if err != nil {
		return err
	}
	if s.writer, err = startWriter(path, version); err != nil {
		return fmt.Errorf("cannot open %s for writing: %w", path, err)
	}
	if version < journal.Format {
		s.MigratedFrom = version
	}
	if s.reads, err = connect(path, readers, "mode=ro"); err != nil {
		return errors.Join(err, s.writer.close())
	}
	return nil
}

// Close finishes the write in progress and releases the directory.
func (s *Journal) Close() error {
	// The last connection to close checkpoints the write-ahead log into the file,
	// which a read-only one cannot do.
	return errors.Join(s.reads.Close(), s.writer.close(), s.lock.Unlock())
}

// Create implements [room.Journal].
func (s *Journal) Create(ctx context.Context, id, code string, checkpoint []byte) error {
	return s.writer.do(ctx, func(b *batch) error {
		if err := b.within(s.limits.Admit); err != nil {
			return err
		}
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
			if err := b.within(s.limits.AdmitMatch); err != nil {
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
