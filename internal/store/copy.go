package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"popline/room"
)

// copyTimeout bounds the copying of one room or match.
const copyTimeout = 30 * time.Second

// Copied says what [JetStream.CopyFrom] did.
type Copied struct {
	// Rooms were written, and Kept were already in the cluster.
	Rooms, Kept, Matches int
	// Clashes are codes that a different room has in the cluster.
	Clashes []string
}

// CopyFrom brings the SQLite journal in a directory into the cluster. It may be
// run again: a room that has been opened in the cluster is never overwritten.
func (j *JetStream) CopyFrom(ctx context.Context, dir string) (done Copied, err error) {
	if _, err := existingJournal(dir); err != nil {
		return done, err
	}
	source, err := OpenSQLite(dir, Limits{})
	if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()

	err = source.each(ctx, `SELECT id FROM matches ORDER BY finished_at`, func(ctx context.Context, id string) error {
		match, err := source.Match(ctx, id)
		if err != nil {
			return err
		}
		done.Matches++
		return j.fileMatch(ctx, id, match)
	})
	if err != nil {
		return done, err
	}
	err = source.each(ctx, `SELECT code FROM rooms`, func(ctx context.Context, code string) error {
		stored, err := source.Load(ctx, code)
		if err != nil {
			return err
		}
		return j.copyRoom(ctx, code, stored, &done)
	})
	return done, err
}

func (j *JetStream) copyRoom(ctx context.Context, code string, stored room.Stored, done *Copied) error {
	whole := record{Version: stored.Version, Checkpoint: stored.Checkpoint, Entries: stored.Entries, Copied: true}
	switch at, last, err := j.last(ctx, roomPrefix+code+".*"); {
	case errors.Is(err, room.ErrNotFound):
		done.Rooms++
		return j.begin(ctx, stored.ID, code, whole)
	case err != nil:
		return err
	case at.id() != stored.ID:
		done.Clashes = append(done.Clashes, code)
	case last.Copied && last.Version < stored.Version:
		done.Rooms++
		return j.extend(ctx, at, whole)
	default:
		done.Kept++
	}
	return nil
}

// each visits the keys that a query selects.
func (s *SQLite) each(ctx context.Context, query string, visit func(context.Context, string) error) (err error) {
	rows, err := s.reads.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var key string
		if err := rows.Scan(&key); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, copyTimeout)
		err := visit(ctx, key)
		cancel()
		if err != nil {
			return fmt.Errorf("copying %s: %w", key, err)
		}
	}
	return rows.Err()
}
