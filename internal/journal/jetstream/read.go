package jetstream

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// batchSize bounds the messages asked for at once, and batchWait the wait for each.
	batchSize = 1000
	batchWait = 500 * time.Millisecond
)

// read joins a room's messages into one record.
func (j *Journal) read(ctx context.Context, code string) (at head, whole record, err error) {
	at, last, err := j.last(ctx, roomPrefix+code+".*")
	if err != nil {
		return at, whole, err
	}
	if err := j.recoverMatch(ctx, last, time.Since(at.at)); err != nil {
		return at, whole, err
	}
	if last.Checkpoint != nil {
		err = whole.add(last)
		return at, whole, err
	}
	for read := uint64(0); read < at.sequence; {
		messages, err := j.following(ctx, at.subject, read)
		if err != nil {
			return at, whole, err
		}
		for _, message := range messages {
			next, err := j.decodeWhole(ctx, message.Data)
			if err == nil {
				err = whole.add(next)
			}
			if err != nil {
				return at, whole, fmt.Errorf("room %s: %w", code, err)
			}
			read = message.Sequence
		}
	}
	return at, whole, nil
}

// add takes in the record that follows.
func (r *record) add(next record) error {
	switch {
	case next.Checkpoint != nil:
		*r = record{Version: next.Version, Checkpoint: next.Checkpoint, Entries: next.Entries}
	case r.Checkpoint != nil && next.Version == r.Version+1:
		r.Version, r.Entries = next.Version, append(r.Entries, next.Entries...)
	default:
		return fmt.Errorf("version %d follows %d", next.Version, r.Version)
	}
	return nil
}

// following returns at least one of a subject's messages after a sequence. Any
// replica may send a batch: one that is behind only sends fewer, and if it has
// none the leader is asked.
func (j *Journal) following(ctx context.Context, subject string, after uint64) ([]*jetstream.RawStreamMsg, error) {
	if messages := j.batch(subject, after); len(messages) > 0 {
		return messages, ctx.Err()
	}
	message, err := j.rooms.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subject))
	return []*jetstream.RawStreamMsg{message}, err
}

// batch is NATS's batched direct get, which the library has no call for.
func (j *Journal) batch(subject string, after uint64) (messages []*jetstream.RawStreamMsg) {
	nc := j.js.Conn()
	answers, err := nc.SubscribeSync(nc.NewInbox())
	if err != nil {
		return nil
	}
	defer func() { _ = answers.Unsubscribe() }()
	request := fmt.Appendf(nil, `{"seq":%d,"next_by_subj":%q,"batch":%d}`, after+1, subject, batchSize)
	if nc.PublishRequest("$JS.API.DIRECT.GET."+j.rooms.name, answers.Subject, request) != nil {
		return nil
	}
	for {
		answer, err := answers.NextMsg(batchWait)
		if err != nil {
			return messages
		}
		// The status that ends a batch has no sequence.
		sequence, err := strconv.ParseUint(answer.Header.Get(jetstream.SequenceHeader), 10, 64)
		if err != nil {
			return messages
		}
		messages = append(messages, &jetstream.RawStreamMsg{Sequence: sequence, Data: answer.Data})
	}
}
