package jetstream

import (
	"context"
	"errors"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/room"
)

// The feed is a stream with one small message for each match, which fixes the
// match's position however often it is rewritten. Readers extend it from the
// stream of matches, so it also takes in what an older version has stored, or is
// still storing during a rolling upgrade.

// Results implements [journal.Feed].
func (j *Journal) Results(ctx context.Context, after journal.Cursor, limit int) (entries []journal.FeedEntry, err error) {
	limit = journal.PageSize(limit)
	for len(entries) == 0 {
		indexed, err := j.indexMatches(ctx, limit)
		if err != nil {
			return nil, err
		}
		if entries, err = j.readFeed(ctx, after, limit); err != nil || indexed < limit {
			return entries, err
		}
	}
	return entries, nil
}

func (j *Journal) readFeed(ctx context.Context, after journal.Cursor, limit int) (entries []journal.FeedEntry, err error) {
	end, err := j.feedEnd(ctx)
	if err != nil {
		return nil, err
	}
	for sequence := uint64(max(after-end.Offset, 0)); len(entries) < limit; {
		message, err := nextMessage(ctx, j.feed, feedPrefix+">", sequence)
		if err != nil || message == nil {
			return entries, err
		}
		sequence = message.Sequence
		id := strings.TrimPrefix(message.Subject, feedPrefix)
		switch _, stored, err := j.lastOfMatch(ctx, id); {
		case errors.Is(err, room.ErrNotFound):
		case err == nil, errors.Is(err, errUndecodable):
			entries = append(entries, j.games.Entry(end.Offset+journal.Cursor(sequence), id, stored.storedMatch()))
		default:
			return nil, err
		}
	}
	return entries, nil
}

// feedEnd reads the feed's last message, which never expires. It is zero if there is none.
func (j *Journal) feedEnd(ctx context.Context) (record, error) {
	_, end, err := j.lastRecord(ctx, j.feed, feedPrefix+">")
	if errors.Is(err, room.ErrNotFound) {
		err = nil
	}
	return end, err
}

// indexMatches takes up to limit further messages of the matches' stream into the
// feed. Nodes may do so at once: each goes in order, and a match is taken only once.
func (j *Journal) indexMatches(ctx context.Context, limit int) (count int, err error) {
	end, err := j.feedEnd(ctx)
	if err != nil {
		return 0, err
	}
	for after := max(end.Source, j.indexedTo.Load()); count < limit; count++ {
		message, err := nextMessage(ctx, j.matches, matchPrefix+">", after)
		if err != nil || message == nil {
			return count, err
		}
		if end.Source == 0 {
			// A feed that starts with a copy from SQLite goes on with its numbers. A
			// message that cannot be decoded is indexed too, and reported to readers.
			first, _ := decode(message.Data)
			end.Offset = first.Offset
		}
		after, end.Source = message.Sequence, message.Sequence
		if err := j.publishOnce(ctx, feedPrefix+strings.TrimPrefix(message.Subject, matchPrefix), end); err != nil {
			return count, err
		}
		j.indexedTo.Store(after)
	}
	return count, nil
}

func (j *Journal) indexAllMatches(ctx context.Context) error {
	for {
		if count, err := j.indexMatches(ctx, journal.MaxPage); err != nil || count < journal.MaxPage {
			return err
		}
	}
}

// nextMessage returns the first message on some subjects after a sequence, or nil.
func nextMessage(ctx context.Context, stream jetstream.Stream, subjects string, after uint64) (*jetstream.RawStreamMsg, error) {
	message, err := stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subjects))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, nil
	}
	return message, err
}
