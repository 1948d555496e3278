package jetstream

import (
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"popline/room"
)

// probePrefix has a code that no room can.
const probePrefix = roomPrefix + "-."

// noteWrite remembers whether the rooms' stream took a write. A conflict says nothing of that.
func (j *Journal) noteWrite(subject string, err error) {
	if strings.HasPrefix(subject, roomPrefix) && !errors.Is(err, room.ErrConflict) && !errors.Is(err, context.Canceled) {
		j.failing.Store(err != nil)
	}
}

// Check reports whether rooms can be written. Their stream can be full, or have no leader, while
// the rest of NATS is well. After a failure it tries a write, as no room may be left to do so.
func (j *Journal) Check(ctx context.Context) error {
	if !j.failing.Load() {
		return nil
	}
	_, err, _ := j.probing.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(ctx, ackWait)
		defer cancel()
		subject := probePrefix + uuid.NewString()
		if _, err := j.publish(ctx, subject, record{Expired: true}, jetstream.WithExpectLastSequencePerSubject(0)); err != nil {
			return nil, err
		}
		return nil, j.rooms.Purge(ctx, jetstream.WithPurgeSubject(subject))
	})
	return err
}
