package jetstream

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/room"
)

const (
	// compressAbove is the size from which a record is compressed.
	compressAbove = 32 << 10
	// ackWait is how long one attempt to publish waits, and retryWait the pause before the next.
	ackWait   = 1500 * time.Millisecond
	retryWait = 50 * time.Millisecond
	// duplicateInProcess answers a retry whose first attempt is still being replicated.
	duplicateInProcess jetstream.ErrorCode = 10158
)

var errUndecodable = errors.New("the message is damaged")

// record is the body of a message. One with a checkpoint replaces all before it.
type record struct {
	// Version is the room's, after Entries.
	Version    int64    `json:"version,omitempty"`
	Checkpoint []byte   `json:"checkpoint,omitempty"`
	Entries    [][]byte `json:"entries,omitempty"`
	MatchID    string   `json:"match_id,omitempty"`
	Match      []byte   `json:"match,omitempty"`
	Result     []byte   `json:"result,omitempty"`
	// Copied marks a room that came from SQLite and has not been opened since, or a
	// document that has not been changed since. Its Version is then its revision there.
	Copied bool `json:"copied,omitempty"`
	// Expired ends a room, just before its subject is purged.
	Expired bool `json:"expired,omitempty"`
	// Removed is the tombstone of a match or a document.
	Removed bool `json:"removed,omitempty"`

	// Source is, in the feed, the sequence of the match's message.
	Source uint64 `json:"source,omitempty"`
	// Offset turns a sequence of the feed into a cursor. A match from SQLite has the
	// one that would keep its cursor if it came first.
	Offset journal.Cursor `json:"offset,omitempty"`

	// Value is a document, unless it is in the messages with the sequences in Chunks.
	Value  []byte   `json:"value,omitempty"`
	Chunks []uint64 `json:"chunks,omitempty"`
	// Parts are the sequences of the messages that hold a record too large for one.
	Parts []uint64 `json:"parts,omitempty"`
	// Owner is the subject that a chunk or a part belongs to.
	Owner string `json:"owner,omitempty"`
	// Imported marks a document that first came from SQLite.
	Imported bool `json:"imported,omitempty"`
}

func (r record) encode() ([]byte, error) {
	plain, err := json.Marshal(r)
	if err != nil || len(plain) <= compressAbove {
		return plain, err
	}
	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	_, err = compressor.Write(plain)
	err = errors.Join(err, compressor.Close())
	return compressed.Bytes(), err
}

func decode(data []byte) (r record, err error) {
	var source io.Reader = bytes.NewReader(data)
	if !bytes.HasPrefix(data, []byte("{")) {
		if source, err = gzip.NewReader(source); err != nil {
			return r, err
		}
	}
	err = json.NewDecoder(source).Decode(&r)
	return r, err
}

func (j *Journal) lastRecord(ctx context.Context, stream jetstream.Stream, subject string) (*jetstream.RawStreamMsg, record, error) {
	message, err := stream.GetLastMsgForSubject(ctx, subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		err = room.ErrNotFound
	}
	if err != nil {
		return nil, record{}, err
	}
	last, err := j.decodeWhole(ctx, message.Data)
	return message, last, err
}

// publishOnce stores a record unless its subject has one.
func (j *Journal) publishOnce(ctx context.Context, subject string, r record) error {
	_, err := j.publish(ctx, subject, r, jetstream.WithExpectLastSequencePerSubject(0))
	if errors.Is(err, room.ErrConflict) {
		return nil
	}
	return err
}

// overwrite stores a record after a message, if that is still its subject's last.
func (j *Journal) overwrite(ctx context.Context, old *jetstream.RawStreamMsg, r record) error {
	_, err := j.publish(ctx, old.Subject, r, jetstream.WithExpectLastSequencePerSubject(old.Sequence))
	return err
}

// publish stores a record if the fence holds, and tries until ctx ends. An
// attempt that got no answer may have been stored, so all carry one id.
func (j *Journal) publish(ctx context.Context, subject string, r record, fence jetstream.PublishOpt) (sequence uint64, err error) {
	message := nats.NewMsg(subject)
	if message.Data, err = j.encodeToFit(ctx, subject, r); err != nil {
		return 0, err
	}
	if r.Checkpoint != nil {
		message.Header.Set(jetstream.MsgRollup, jetstream.MsgRollupSubject)
	}
	defer func() { j.noteWrite(subject, err) }()
	id := uuid.NewString()
	for first := true; ; first = false {
		attempt, cancel := context.WithTimeout(ctx, ackWait)
		ack, err := j.js.PublishMsg(attempt, message, jetstream.WithMsgID(id), fence, jetstream.WithRetryAttempts(0))
		cancel()
		refusal, refused := errors.AsType[*jetstream.APIError](err)
		switch {
		case err == nil:
			return ack.Sequence, nil
		case refused && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence:
			if first {
				return 0, room.ErrConflict
			}
			return j.findAttempt(ctx, subject, id)
		case refused && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant:
			// Another write to the subject is in flight: the next attempt learns who won.
		case refused && refusal.ErrorCode == duplicateInProcess:
			// This write may yet be stored: the next attempt gets its ack.
		case refused, errors.Is(err, nats.ErrMaxPayload), !j.js.Conn().IsConnected():
			return 0, err
		}
		select {
		case <-time.After(retryWait):
		case <-ctx.Done():
			return 0, err
		}
	}
}

// findAttempt tells a conflict from an earlier attempt of the same write. A stream with
// one copy checks the fence before the id, and so reports the one as the other.
func (j *Journal) findAttempt(ctx context.Context, subject, id string) (sequence uint64, err error) {
	last, err := j.streamOf(subject).GetLastMsgForSubject(ctx, subject)
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound), err == nil && last.Header.Get(jetstream.MsgIDHeader) != id:
		return 0, room.ErrConflict
	case err != nil:
		return 0, err
	}
	return last.Sequence, nil
}
