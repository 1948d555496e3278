package jetstream

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/room"
)

// A match is one message, with its record and its result. Replacing, expiring or
// removing it writes another in its place. That leaves the subject in use, so
// that a room which still has the match in its last message cannot bring it back.

// Match implements [room.Journal].
func (j *Journal) Match(ctx context.Context, id string) ([]byte, error) {
	_, stored, err := j.lastOfMatch(ctx, id)
	if err == nil && stored.Match == nil {
		err = room.ErrNotFound
	}
	return stored.Match, err
}

// lastOfMatch reads a match that has not been removed.
func (j *Journal) lastOfMatch(ctx context.Context, id string) (*jetstream.RawStreamMsg, record, error) {
	// An id with a wildcard in it would find some other match.
	message, stored, err := j.lastRecord(ctx, j.matches, matchPrefix+escapeToken(id))
	if err == nil && stored.Removed {
		err = room.ErrNotFound
	}
	return message, stored, err
}

func (r record) storedMatch() room.StoredMatch {
	return room.StoredMatch{Record: r.Match, Result: r.Result}
}

// publishMatch stores the match that a room's message finishes, if any.
func (j *Journal) publishMatch(ctx context.Context, from record) error {
	if from.Match == nil {
		return nil
	}
	return j.publishOnce(ctx, matchPrefix+from.MatchID, record{Match: from.Match, Result: from.Result})
}

// recoverMatch publishes the match in a room's last message, in case its node
// died between the two writes. It leaves out what would have expired by now.
func (j *Journal) recoverMatch(ctx context.Context, last record, age time.Duration) error {
	switch life := j.limits.MatchLife; {
	case life == 0 || age < life:
		return j.publishMatch(ctx, last)
	case last.Result != nil && age-life < journal.ResultGrace:
		return j.publishOnce(ctx, matchPrefix+last.MatchID, record{Result: last.Result})
	}
	return nil
}

// ReplaceMatch implements [room.MatchEditor].
func (j *Journal) ReplaceMatch(ctx context.Context, id string, edit func(room.StoredMatch) (room.StoredMatch, error)) error {
	for {
		message, stored, err := j.lastOfMatch(ctx, id)
		if err != nil {
			return err
		}
		if stored.Match == nil {
			return room.ErrNotFound
		}
		match, err := edit(stored.storedMatch())
		if err != nil {
			return err
		}
		if err = j.overwrite(ctx, message, record{Match: match.Record, Result: match.Result}); !errors.Is(err, room.ErrConflict) {
			return err
		}
	}
}

// RemoveMatch implements [room.MatchEditor].
func (j *Journal) RemoveMatch(ctx context.Context, id string) error {
	for {
		message, _, err := j.lastOfMatch(ctx, id)
		if err != nil && !errors.Is(err, errUndecodable) {
			return err
		}
		if err = j.overwrite(ctx, message, record{Removed: true}); !errors.Is(err, room.ErrConflict) {
			return err
		}
	}
}
