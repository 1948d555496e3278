// Package jetstream is the journal of a cluster, in NATS JetStream.
package jetstream

import (
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/singleflight"

	"popline/internal/journal"
	"popline/room"
)

const (
	// A room is the subject roomPrefix + CODE.UUID, so that either finds it. The
	// UUID keeps a writer of an expired room out of a new one with its code.
	roomPrefix     = "popline.rooms."
	matchPrefix    = "popline.matches."
	feedPrefix     = "popline.feed."
	documentPrefix = "popline.documents."
	chunkPrefix    = "popline.chunks."
	partPrefix     = "popline.parts."

	// headLife is how long an unwritten room's head is remembered. A room in use
	// writes at least daily, so an owner never has to take another's head on trust.
	headLife = 48 * time.Hour
	// claimAttempts bounds a load's race with a former owner that is still writing.
	claimAttempts = 5
)

// Journal is a [journal.Store] that the nodes of a cluster share.
type Journal struct {
	js                                     jetstream.JetStream
	rooms, matches, feed, documents, parts leaderStream
	limits                                 journal.Limits
	games                                  journal.Games

	// indexedTo and expiredTo are sequences of the matches' stream that this node
	// has dealt with. They only save it reading the same messages again.
	indexedTo, expiredTo atomic.Uint64

	// failing is set from a failed write to a room until the next good one.
	failing atomic.Bool
	probing singleflight.Group

	mu      sync.Mutex
	heads   map[string]head
	sweptAt time.Time
}

// head is a room's last message as this node knows it. A write that expects
// its sequence fails if anyone else has written since: that is the fence.
type head struct {
	subject  string
	version  int64
	sequence uint64
	at       time.Time
}

// Open finds the journal's streams, or creates them with that many copies.
// The games sum up matches that were stored without a result.
func Open(ctx context.Context, js jetstream.JetStream, replicas int, limits journal.Limits, games ...room.Kind) (*Journal, error) {
	if err := checkServer(js.Conn().ConnectedServerVersion(), js.Conn().MaxPayload()); err != nil {
		return nil, err
	}
	j := &Journal{js: js, limits: limits, games: games, heads: map[string]head{}}
	for _, s := range []struct {
		stream *leaderStream
		config jetstream.StreamConfig
	}{
		{&j.rooms, jetstream.StreamConfig{Name: "POPLINE_ROOMS", Subjects: []string{roomPrefix + "*.*"}, AllowRollup: true, AllowDirect: true}},
		{&j.matches, jetstream.StreamConfig{Name: "POPLINE_MATCHES", Subjects: []string{matchPrefix + "*"}, MaxMsgsPerSubject: 1}},
		{&j.feed, jetstream.StreamConfig{Name: "POPLINE_FEED", Subjects: []string{feedPrefix + "*"}}},
		{&j.documents, jetstream.StreamConfig{Name: "POPLINE_DOCUMENTS", Subjects: []string{documentPrefix + ">", chunkPrefix + "*"}, MaxMsgsPerSubject: 1}},
		{&j.parts, jetstream.StreamConfig{Name: "POPLINE_PARTS", Subjects: []string{partPrefix + "*"}}},
	} {
		s.config.Replicas = replicas
		stream, err := openStream(ctx, js, s.config)
		if err != nil {
			return nil, err
		}
		// A stream that an upgrade adds gets as many copies as those before it.
		*s.stream, replicas = stream, stream.CachedInfo().Config.Replicas
	}
	return j, nil
}

func (j *Journal) streamOf(subject string) leaderStream {
	switch {
	case strings.HasPrefix(subject, roomPrefix):
		return j.rooms
	case strings.HasPrefix(subject, matchPrefix):
		return j.matches
	case strings.HasPrefix(subject, feedPrefix):
		return j.feed
	case strings.HasPrefix(subject, partPrefix):
		return j.parts
	}
	return j.documents
}

// Create implements [room.Journal].
func (j *Journal) Create(ctx context.Context, id, code string, checkpoint []byte) error {
	if err := j.within(ctx, j.limits.Admit); err != nil {
		return err
	}
	return j.begin(ctx, id, code, record{Checkpoint: checkpoint})
}

// begin writes a room's first message, unless any room has its code.
func (j *Journal) begin(ctx context.Context, id, code string, first record) error {
	codeIsFree := jetstream.WithExpectLastSequenceForSubject(0, roomPrefix+code+".*")
	_, err := j.publish(ctx, roomPrefix+code+"."+id, first, codeIsFree)
	if errors.Is(err, room.ErrConflict) {
		return room.ErrCodeTaken
	}
	return err
}

// Append implements [room.Journal].
func (j *Journal) Append(ctx context.Context, w room.Write) error {
	if w.StartsMatch {
		if err := j.within(ctx, j.limits.AdmitMatch); err != nil {
			return err
		}
	}
	j.mu.Lock()
	at, known := j.heads[w.Room]
	j.mu.Unlock()
	if !known || at.version != w.Version {
		var err error
		at, _, err = j.last(ctx, roomPrefix+"*."+w.Room)
		if errors.Is(err, room.ErrNotFound) || err == nil && at.version != w.Version {
			return room.ErrConflict
		}
		if err != nil {
			return err
		}
	}
	// The match is in the entry's message, which makes the two one write. If
	// publishing it then fails, the next load does so.
	next := record{Version: w.Version + 1, Checkpoint: w.Checkpoint, Entries: [][]byte{w.Entry}, MatchID: w.MatchID, Match: w.Match, Result: w.Result}
	if err := j.extend(ctx, at, next); err != nil {
		return err
	}
	return j.publishMatch(ctx, next)
}

// extend writes the message after a head.
func (j *Journal) extend(ctx context.Context, at head, next record) error {
	sequence, err := j.publish(ctx, at.subject, next, jetstream.WithExpectLastSequencePerSubject(at.sequence))
	if err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if time.Since(j.sweptAt) > headLife {
		j.sweptAt = time.Now()
		maps.DeleteFunc(j.heads, func(_ string, h head) bool { return time.Since(h.at) > headLife })
	}
	j.heads[at.id()] = head{at.subject, next.Version, sequence, time.Now()}
	return nil
}

func (h head) id() string { return h.subject[strings.LastIndex(h.subject, ".")+1:] }

// Load implements [room.Journal]. It also claims the room, by writing it back
// as one fenced message. That proves that the read was current, and fails the
// next write of whoever had the room before.
func (j *Journal) Load(ctx context.Context, code string) (stored room.Stored, err error) {
	for range claimAttempts {
		var at head
		var whole record
		if at, whole, err = j.read(ctx, code); err != nil {
			break
		}
		if err = j.extend(ctx, at, whole); !errors.Is(err, room.ErrConflict) {
			return room.Stored{ID: at.id(), Version: whole.Version, Checkpoint: whole.Checkpoint, Entries: whole.Entries}, err
		}
	}
	return stored, err
}

// last reads the newest message of the room that a subject pattern names.
func (j *Journal) last(ctx context.Context, pattern string) (head, record, error) {
	message, last, err := j.lastRecord(ctx, j.rooms, pattern)
	if err == nil && last.Expired {
		err = room.ErrNotFound
	}
	if err != nil {
		return head{}, last, err
	}
	return head{message.Subject, last.Version, message.Sequence, message.Time}, last, nil
}
