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

	"popline/room"
)

const (
	// compressAbove is the size from which a record is compressed. That keeps a long
	// match far below the 1 MiB that NATS takes by default.
	compressAbove = 32 << 10
	// ackWait is how long one attempt to publish waits, and retryWait the pause before the next.
	ackWait   = 1500 * time.Millisecond
	retryWait = 50 * time.Millisecond
)

// record is the body of a message. One with a checkpoint replaces all before it.
type record struct {
	// Version is the room's, after Entries.
	Version    int64    `json:"version,omitempty"`
	Checkpoint []byte   `json:"checkpoint,omitempty"`
	Entries    [][]byte `json:"entries,omitempty"`
	MatchID    string   `json:"match_id,omitempty"`
	Match      []byte   `json:"match,omitempty"`
	// Copied marks a room that came from SQLite and has not been opened since.
	Copied bool `json:"copied,omitempty"`
	// Expired ends a room, just before its subject is purged.
	Expired bool `json:"expired,omitempty"`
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

func lastRecord(ctx context.Context, stream jetstream.Stream, subject string) (*jetstream.RawStreamMsg, record, error) {
	message, err := stream.GetLastMsgForSubject(ctx, subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		err = room.ErrNotFound
	}
	if err != nil {
		return nil, record{}, err
	}
	last, err := decode(message.Data)
	return message, last, err
}

// publish stores a record if the fence holds, and tries until ctx ends. An
// attempt that got no answer may have been stored, so all carry one id.
func (j *Journal) publish(ctx context.Context, subject string, r record, fence jetstream.PublishOpt) (sequence uint64, err error) {
	message := nats.NewMsg(subject)
	if message.Data, err = r.encode(); err != nil {
		return 0, err
	}
	if r.Checkpoint != nil {
		message.Header.Set(jetstream.MsgRollup, jetstream.MsgRollupSubject)
	}
	id := jetstream.WithMsgID(uuid.NewString())
	for {
		attempt, cancel := context.WithTimeout(ctx, ackWait)
		ack, err := j.js.PublishMsg(attempt, message, id, fence, jetstream.WithRetryAttempts(0))
		cancel()
		refusal, refused := errors.AsType[*jetstream.APIError](err)
		switch {
		case err == nil:
			return ack.Sequence, nil
		case refused && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence:
			return 0, room.ErrConflict
		case refused && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant:
			// Another write to the subject is in flight: the next attempt learns who won.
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
