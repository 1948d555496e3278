package jetstream

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// chunkSize keeps a message, in base64, under the 1 MiB that NATS takes by default.
	chunkSize = 512 << 10
	// orphanAfter is far longer than a write takes from its first chunk to its end.
	orphanAfter = time.Hour
)

// splitChunks stores a large value in messages of its own, and returns the record that names them.
func (d documents) splitChunks(ctx context.Context, owner string, r record) (record, error) {
	if len(r.Value) <= chunkSize {
		return r, nil
	}
	for part := range slices.Chunk(r.Value, chunkSize) {
		chunk := record{Value: part, Owner: owner}
		sequence, err := d.publish(ctx, chunkPrefix+uuid.NewString(), chunk, jetstream.WithExpectLastSequencePerSubject(0))
		if err != nil {
			return r, err
		}
		r.Chunks = append(r.Chunks, sequence)
	}
	r.Value = nil
	return r, nil
}

func (d documents) joinChunks(ctx context.Context, r record) ([]byte, error) {
	if r.Chunks == nil {
		return r.Value, nil
	}
	return joinValues(ctx, d.documents, r.Chunks)
}

// joinValues reads the values of some messages as one.
func joinValues(ctx context.Context, stream jetstream.Stream, sequences []uint64) (value []byte, err error) {
	for _, sequence := range sequences {
		message, err := stream.GetMsg(ctx, sequence)
		if err != nil {
			return nil, err
		}
		chunk, err := decode(message.Data)
		if err != nil {
			return nil, err
		}
		value = append(value, chunk.Value...)
	}
	return value, nil
}

// discard deletes messages that nothing refers to. A failure only wastes space:
// expiry collects a chunk, and the key's next write replaces a tombstone.
func (d documents) discard(ctx context.Context, sequences ...uint64) {
	for _, sequence := range sequences {
		_ = d.documents.DeleteMsg(ctx, sequence)
	}
}

// expireChunks deletes the chunks that an interrupted write left behind.
func (d documents) expireChunks(ctx context.Context, now time.Time) error {
	return eachOlder(ctx, d.documents, chunkPrefix+">", 0, now.Add(-orphanAfter), func(old *jetstream.RawStreamMsg) error {
		chunk, err := decode(old.Data)
		if err != nil {
			return err
		}
		owner, err := d.current(ctx, chunk.Owner)
		if err == nil && !slices.Contains(owner.Chunks, old.Sequence) {
			d.discard(ctx, old.Sequence)
		}
		return err
	})
}
