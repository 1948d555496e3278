// Package profile keeps who people are between visits: their devices, rooms,
// results and ratings. All of it is in the journal's documents, so any node can serve it.
package profile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"popline/internal/journal"
	"popline/room"
)

// The collections of documents.
const (
	identities   = "profiles"
	careers      = "profile_careers"
	histories    = "profile_history"
	deletions    = "profile_deletions"
	leaderboards = "leaderboards"
	progress     = "profile_progress"
)

// The error codes that profiles add.
const (
	BadProfile room.ErrorCode = "bad_profile"
	NoProfile  room.ErrorCode = "no_profile"
)

var (
	errBadToken    = room.Refuse(BadProfile, "That profile's token is wrong, or has been revoked.")
	errNoProfile   = room.Refuse(NoProfile, "There is no such profile.")
	errUnavailable = room.Refuse(room.Unavailable, "The server cannot reach its profiles just now. Try again.")
)

// Rooms is the hub as profiles use it.
type Rooms interface {
	Lookup(code string) (room.Summary, error)
	ChangeProfile(code string, change room.ProfileChange) error
}

// Config is what profiles are kept in and derived from.
type Config struct {
	Store journal.Store
	Rooms Rooms
	Log   *zap.Logger
	// BotRatings has each rated game, and the fixed rating of each of its bots.
	BotRatings map[string]map[string]float64
	// Owned names other collections that have a profile's documents under "ID/".
	// They keep it from expiring, and are downloaded and deleted with it.
	Owned []string
	// Rude, if set, reports the names that a leaderboard does not show.
	Rude func(name string) bool
	// RoomLife is how long an idle room is kept, or zero for ever.
	RoomLife time.Duration
}

// Service reads and changes profiles. Its methods fail with a [*room.Error], or else with a bug.
type Service struct {
	config      Config
	documents   journal.Documents
	log         *zap.Logger
	memberships [membershipWriters]chan room.Membership
	// deleted wakes the task that finishes deletions.
	deleted chan struct{}
	// following means that the feed's cursor is known to be stored.
	following atomic.Bool
}

// New returns a service, which [Service.Run] keeps up to date.
func New(config Config) *Service {
	s := &Service{config: config, documents: config.Store.Documents(), log: config.Log, deleted: make(chan struct{}, 1)}
	for i := range s.memberships {
		s.memberships[i] = make(chan room.Membership, maxQueuedMemberships/membershipWriters)
	}
	return s
}

// stored is a document's value, and the revision that it was read at, which is zero if there is none.
type stored[T any] struct {
	value    T
	revision journal.Revision
}

func (d stored[T]) exists() bool { return d.revision != 0 }

func read[T any](ctx context.Context, s *Service, collection, key string) (stored[T], error) {
	document, err := s.documents.Get(ctx, collection, key)
	if errors.Is(err, room.ErrNotFound) {
		return stored[T]{}, nil
	}
	if err != nil {
		return stored[T]{}, s.outage(ctx, err)
	}
	return decode[T](document)
}

func decode[T any](document journal.Document) (stored[T], error) {
	found := stored[T]{revision: document.Revision}
	if err := json.Unmarshal(document.Value, &found.value); err != nil {
		return found, fmt.Errorf("the document %s: %w", document.Key, err)
	}
	return found, nil
}

// write fails with [room.ErrConflict] if the document has changed since it was read.
func write[T any](ctx context.Context, s *Service, collection, key string, d stored[T]) error {
	value, err := json.Marshal(d.value)
	if err != nil {
		return err
	}
	_, err = s.documents.Put(ctx, collection, key, value, d.revision)
	return s.outage(ctx, err)
}

// errUnchanged ends an [update] without a write.
var errUnchanged = errors.New("nothing to change")

// maxAttempts bounds how often a write is tried again after losing to another.
const maxAttempts = 50

// update changes a document, and starts again if someone else has meanwhile.
func update[T any](ctx context.Context, s *Service, collection, key string, change func(*stored[T]) error) (T, error) {
	var none T
	for range maxAttempts {
		d, err := read[T](ctx, s, collection, key)
		if err == nil {
			err = change(&d)
		}
		if err == nil {
			err = write(ctx, s, collection, key, d)
		}
		if err == nil || errors.Is(err, errUnchanged) {
			return d.value, nil
		}
		if !errors.Is(err, room.ErrConflict) {
			return none, err
		}
	}
	return none, errUnavailable
}

// each visits the documents under a prefix in key order.
func (s *Service) each(ctx context.Context, collection, prefix string, visit func(journal.Document) error) error {
	for query := (journal.Query{Prefix: prefix, Limit: journal.MaxPage}); ; {
		page, err := s.documents.List(ctx, collection, query)
		if err != nil || len(page) == 0 {
			return s.outage(ctx, err)
		}
		for _, document := range page {
			if err := visit(document); err != nil {
				return err
			}
		}
		query.After = page[len(page)-1].Key
	}
}

// outage logs a failure of the store, and returns what a client may be told of it.
func (s *Service) outage(ctx context.Context, err error) error {
	if err == nil || errors.Is(err, room.ErrConflict) {
		return err
	}
	if ctx.Err() == nil {
		s.log.Warn("cannot reach the profiles", zap.Error(err))
	}
	return errUnavailable
}
