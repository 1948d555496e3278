package jetstream

import (
	"context"
	"errors"
	"strings"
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
	usage := journal.Usage{Rooms: int64(rooms.NumSubjects), Bytes: int64(rooms.Bytes)}
	for _, stream := range []leaderStream{j.matches, j.feed, j.documents, j.parts} {
		state, err := stream.state(ctx)
		if err != nil {
			return journal.Usage{}, err
		}
		usage.Bytes += int64(state.Bytes)
	}
	return usage, nil
}

// Expire deletes the rooms and matches that have outlived their limits by now.
// Several nodes may run it at once.
func (j *Journal) Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error) {
	rooms, err = j.expireRooms(ctx, now.Add(-j.limits.RoomLife))
	if life := j.limits.MatchLife; err == nil && life != 0 {
		if matches, err = j.expireMatches(ctx, now.Add(-life)); err == nil {
			err = j.expireResults(ctx, now.Add(-life).Add(-journal.ResultGrace))
		}
	}
	if err == nil {
		err = documents{j}.expireChunks(ctx, now)
	}
	if err == nil {
		err = j.expireParts(ctx, now)
	}
	return rooms, matches, err
}

func (j *Journal) expireRooms(ctx context.Context, idleSince time.Time) (count int64, err error) {
	err = eachOlder(ctx, j.rooms, roomPrefix+">", 0, idleSince, func(old *jetstream.RawStreamMsg) error {
		message, last, err := j.lastRecord(ctx, j.rooms, old.Subject)
		if err != nil || !message.Time.Before(idleSince) {
			return err
		}
		if err := j.recoverMatch(ctx, last, time.Since(message.Time)); err != nil {
			return err
		}
		// A purge cannot be fenced, so a fenced message first ends the room.
		if err := j.overwrite(ctx, message, record{Expired: true}); err != nil {
			return err
		}
		count++
		return j.rooms.Purge(ctx, jetstream.WithPurgeSubject(old.Subject))
	})
	return count, err
}

// expireMatches deletes old records, and leaves their results for the feed.
func (j *Journal) expireMatches(ctx context.Context, before time.Time) (count int64, err error) {
	// Rewriting a match that is not in the feed yet would move it to the end.
	if err := j.indexAllMatches(ctx); err != nil {
		return 0, err
	}
	err = eachOlder(ctx, j.matches, matchPrefix+">", j.expiredTo.Load(), before, func(old *jetstream.RawStreamMsg) error {
		stored, err := j.decodeWhole(ctx, old.Data)
		if err != nil && !errors.Is(err, errUndecodable) {
			return err
		}
		if err != nil || stored.Match != nil {
			result := j.games.ResultJSON(strings.TrimPrefix(old.Subject, matchPrefix), stored.storedMatch())
			if err := j.overwrite(ctx, old, record{Result: result}); err != nil {
				return err
			}
			count++
		}
		j.expiredTo.Store(old.Sequence)
		return nil
	})
	return count, err
}

// expireResults deletes the start of the feed, and what is left of its matches.
func (j *Journal) expireResults(ctx context.Context, before time.Time) error {
	return eachOlder(ctx, j.feed, feedPrefix+">", 0, before, func(old *jetstream.RawStreamMsg) error {
		match := matchPrefix + strings.TrimPrefix(old.Subject, feedPrefix)
		if err := j.matches.Purge(ctx, jetstream.WithPurgeSubject(match)); err != nil {
			return err
		}
		// The last message stays, as it says how far the feed has got.
		if next, err := nextMessage(ctx, j.feed, feedPrefix+">", old.Sequence); err != nil || next == nil {
			return err
		}
		return j.feed.Purge(ctx, jetstream.WithPurgeSequence(old.Sequence+1))
	})
}

// eachOlder visits a stream's messages from after a sequence and before a time. It
// passes over one that someone else deletes or writes after in the meantime.
func eachOlder(ctx context.Context, stream jetstream.Stream, subjects string, after uint64, than time.Time, visit func(*jetstream.RawStreamMsg) error) error {
	for {
		message, err := nextMessage(ctx, stream, subjects, after)
		if err != nil || message == nil || !message.Time.Before(than) {
			return err
		}
		if err := visit(message); err != nil && !errors.Is(err, room.ErrNotFound) && !errors.Is(err, room.ErrConflict) {
			return err
		}
		after = message.Sequence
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
