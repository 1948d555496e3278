package jetstream

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/room"
)

// Usage measures one copy of the journal.
func (j *Journal) Usage(ctx context.Context) (journal.Usage, error) {
	rooms, err := j.rooms.state(ctx)
	if err != nil {
		return journal.Usage{}, err
	}
	matches, err := j.matches.state(ctx)
	if err != nil {
		return journal.Usage{}, err
	}
	return journal.Usage{Rooms: int64(rooms.NumSubjects), Bytes: int64(rooms.Bytes + matches.Bytes)}, nil
}

// Expire deletes the rooms and matches that have outlived their limits by now.
// Several nodes may run it at once.
func (j *Journal) Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error) {
	idleSince := now.Add(-j.limits.RoomLife)
	err = eachOlder(ctx, j.rooms, roomPrefix+">", idleSince, func(old *jetstream.RawStreamMsg) error {
		last, _, err := lastRecord(ctx, j.rooms, old.Subject)
		if err != nil || !last.Time.Before(idleSince) {
			return err
		}
		// A purge cannot be fenced, so a fenced message first ends the room.
		if _, err := j.publish(ctx, old.Subject, record{Expired: true}, jetstream.WithExpectLastSequencePerSubject(last.Sequence)); err != nil {
			return err
		}
		rooms++
		return j.rooms.Purge(ctx, jetstream.WithPurgeSubject(old.Subject))
	})
	if err != nil || j.limits.MatchLife == 0 {
		return rooms, 0, err
	}
	err = eachOlder(ctx, j.matches, matchPrefix+">", now.Add(-j.limits.MatchLife), func(old *jetstream.RawStreamMsg) error {
		matches++
		return j.matches.Purge(ctx, jetstream.WithPurgeSubject(old.Subject))
	})
	return rooms, matches, err
}

// eachOlder visits a stream's messages from before a time. It passes over one
// that someone else deletes or writes after in the meantime.
func eachOlder(ctx context.Context, stream jetstream.Stream, subjects string, than time.Time, visit func(*jetstream.RawStreamMsg) error) error {
	for sequence := uint64(1); ; {
		message, err := stream.GetMsg(ctx, sequence, jetstream.WithGetMsgSubject(subjects))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		if err != nil || !message.Time.Before(than) {
			return err
		}
		if err := visit(message); err != nil && !errors.Is(err, room.ErrNotFound) && !errors.Is(err, room.ErrConflict) {
			return err
		}
		sequence = message.Sequence + 1
	}
}

// within checks the journal's usage against a limit.
func (j *Journal) within(ctx context.Context, limit func(journal.Usage) error) error {
	usage, err := j.Usage(ctx)
	if err != nil {
		return err
	}
	return limit(usage)
}
