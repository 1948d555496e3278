package jetstream

import (
	"context"
	"errors"

	"popline/internal/journal/sqlite"
	"popline/room"
)

// Copied says what [Journal.CopyFrom] did.
type Copied struct {
	// Rooms were written, and Kept were already in the cluster.
	Rooms, Kept, Matches int
	// Clashes are codes that a different room has in the cluster.
	Clashes []string
}

// CopyFrom brings the SQLite journal in a directory into the cluster. It may be
// run again: a room that has been opened in the cluster is never overwritten.
func (j *Journal) CopyFrom(ctx context.Context, dir string) (done Copied, err error) {
	source, err := sqlite.OpenExisting(dir)
	if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()

	err = source.EachMatch(ctx, func(ctx context.Context, id string, match []byte) error {
		done.Matches++
		return j.publishMatch(ctx, id, match)
	})
	if err != nil {
		return done, err
	}
	err = source.EachRoom(ctx, func(ctx context.Context, code string, stored room.Stored) error {
		return j.copyRoom(ctx, code, stored, &done)
	})
	return done, err
}

func (j *Journal) copyRoom(ctx context.Context, code string, stored room.Stored, done *Copied) error {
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
