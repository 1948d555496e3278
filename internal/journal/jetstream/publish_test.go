package jetstream_test

import (
	"bytes"
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal/journaltest"
	"popline/internal/roomtest"
	"popline/room"
)

// slowReplicas stores a message, but answers as a leader does while it replicates an earlier attempt.
type slowReplicas struct {
	jetstream.JetStream
	answered bool
}

func (s *slowReplicas) PublishMsg(ctx context.Context, message *nats.Msg, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	ack, err := s.JetStream.PublishMsg(ctx, message, options...)
	if s.answered = !s.answered; s.answered {
		return nil, &jetstream.APIError{Code: 409, ErrorCode: 10158, Description: "duplicate message id is in process"}
	}
	return ack, err
}

func TestAWriteThatIsStillInProcessIsAwaited(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id := journaltest.Create(t, j, "AAAAAA")
	slow := journaltest.OpenJetStream(t, &slowReplicas{JetStream: js}, journaltest.Roomy)
	journaltest.Must(t, slow.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
	journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
}

func TestRecordsBeyondThePayloadLimit(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id, match, noise := journaltest.Create(t, j, "AAAAAA"), uuid.NewString(), make([]byte, 1100<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	partsAfterExpiry := func() uint64 {
		_, _, err := j.Expire(t.Context(), time.Now().Add(journaltest.Day))
		journaltest.Must(t, err)
		parts, err := js.Stream(t.Context(), "POPLINE_PARTS")
		journaltest.Must(t, err)
		return parts.CachedInfo().State.Msgs
	}
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), Checkpoint: noise}))
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("b"), MatchID: match, Match: noise}))
	roomtest.Want(t, "parts of the checkpoint, the entry and the match", partsAfterExpiry(), 9)

	stored, err := j.Load(t.Context(), "AAAAAA")
	journaltest.Must(t, err)
	roomtest.Want(t, "room is whole", bytes.Equal(stored.Checkpoint, noise) && stored.Version == 2, true)
	record, err := j.Match(t.Context(), match)
	journaltest.Must(t, err)
	roomtest.Want(t, "match is whole", bytes.Equal(record, noise), true)

	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 2, Entry: []byte("c"), Checkpoint: []byte("small")}))
	journaltest.Must(t, j.RemoveMatch(t.Context(), match))
	roomtest.Want(t, "parts left", partsAfterExpiry(), 0)
}

func TestCheckFailsWhileRoomsCannotBeWritten(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id := journaltest.Create(t, j, "AAAAAA")
	limitRooms := func(messages int64) {
		stream, err := js.Stream(t.Context(), "POPLINE_ROOMS")
		journaltest.Must(t, err)
		config := stream.CachedInfo().Config
		config.MaxMsgs, config.Discard = messages, jetstream.DiscardNew
		_, err = js.UpdateStream(t.Context(), config)
		journaltest.Must(t, err)
	}
	limitRooms(1)
	roomtest.Want(t, "the write fails", j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}) != nil, true)
	roomtest.Want(t, "the check fails", j.Check(t.Context()) != nil, true)
	limitRooms(-1)
	journaltest.Must(t, j.Check(t.Context()))
	usage, err := j.Usage(t.Context())
	journaltest.Must(t, err)
	roomtest.Want(t, "rooms", usage.Rooms, 1)
}
