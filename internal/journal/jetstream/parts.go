package jetstream

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

// maxBody leaves room for headers, which NATS counts towards its limit.
const maxBody = leastPayload - 4<<10

// encodeToFit returns a record's message. One that is too large, such as a long
// match of many players, is first stored in parts, and the message names those.
// Until that message is stored the parts count for nothing, so it is still one write.
func (j *Journal) encodeToFit(ctx context.Context, subject string, r record) ([]byte, error) {
	data, err := r.encode()
	if err != nil || len(data) <= maxBody {
		return data, err
	}
	// The feed reads the offset without the rest.
	index := record{Offset: r.Offset}
	for part := range slices.Chunk(data, chunkSize) {
		sequence, err := j.publish(ctx, partPrefix+uuid.NewString(), record{Value: part, Owner: subject}, jetstream.WithExpectLastSequencePerSubject(0))
		if err != nil {
			return nil, err
		}
		index.Parts = append(index.Parts, sequence)
	}
	return index.encode()
}

// decodeWhole reads a message, with any parts that it names.
func (j *Journal) decodeWhole(ctx context.Context, data []byte) (record, error) {
	r, err := decode(data)
	if err != nil {
		return record{}, fmt.Errorf("%w: %w", errUndecodable, err)
	}
	if r.Parts == nil {
		return r, nil
	}
	whole, err := joinValues(ctx, j.parts, r.Parts)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		err = fmt.Errorf("%w: a part of it is missing", errUndecodable)
	}
	if err != nil {
		return record{}, err
	}
	return j.decodeWhole(ctx, whole)
}

// expireParts deletes the parts whose message was replaced, or never stored.
func (j *Journal) expireParts(ctx context.Context, now time.Time) error {
	return eachOlder(ctx, j.parts, partPrefix+">", 0, now.Add(-orphanAfter), func(old *jetstream.RawStreamMsg) error {
		part, err := decode(old.Data)
		if err != nil {
			return err
		}
		if named, err := j.namesPart(ctx, part.Owner, old.Sequence); err != nil || named {
			return err
		}
		// Unlike deleting, this cannot fail because another node got there first.
		return j.parts.Purge(ctx, jetstream.WithPurgeSubject(old.Subject))
	})
}

// namesPart reports whether any message of a room or a match needs a part.
func (j *Journal) namesPart(ctx context.Context, subject string, part uint64) (bool, error) {
	for after := uint64(0); ; {
		message, err := nextMessage(ctx, j.streamOf(subject), subject, after)
		if err != nil || message == nil {
			return false, err
		}
		if r, err := decode(message.Data); err == nil && slices.Contains(r.Parts, part) {
			return true, nil
		}
		after = message.Sequence
	}
}
