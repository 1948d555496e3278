package roomtest

import (
	"context"
	"errors"
	"slices"
	"sync"

	"popline/internal/journal"
	"popline/room"
)

// Fault is a way for a [Journal] to fail.
type Fault int

const (
	// Healthy is no fault.
	Healthy Fault = iota
	// RefusesWrites fails writes and stores nothing, as a full disk does.
	RefusesWrites
	// LosesAcks stores writes and reports that they failed.
	LosesAcks
)

var errFault = errors.New("the test journal is failing")

// Journal is a [journal.Store] in memory, which can be made to fail.
type Journal struct {
	mu      sync.Mutex
	fault   Fault
	rooms   map[string]*room.Stored
	appends int

	games   journal.Games
	matches map[string]room.StoredMatch
	// feed has the id of every match, removed or not.
	feed []string

	collections map[string]map[string]journal.Document
	revision    journal.Revision
}

// NewJournal returns an empty journal. The games sum up matches that come without a result.
func NewJournal(games ...room.Kind) *Journal {
	return &Journal{
		rooms: map[string]*room.Stored{}, games: games, matches: map[string]room.StoredMatch{},
		collections: map[string]map[string]journal.Document{},
	}
}

// write makes a change under the lock, as the fault allows.
func (j *Journal) write(change func() error) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.fault == RefusesWrites {
		return errFault
	}
	if err := change(); err != nil || j.fault == Healthy {
		return err
	}
	return errFault
}

// Fail sets the journal's fault.
func (j *Journal) Fail(fault Fault) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.fault = fault
}

// Appends counts the attempts to append.
func (j *Journal) Appends() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.appends
}

// Create implements [room.Journal].
func (j *Journal) Create(_ context.Context, id, code string, checkpoint []byte) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.fault != Healthy {
		return errFault
	}
	if j.rooms[code] != nil {
		return room.ErrCodeTaken
	}
	j.rooms[code] = &room.Stored{ID: id, Checkpoint: checkpoint}
	return nil
}

// Append implements [room.Journal].
func (j *Journal) Append(_ context.Context, w room.Write) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.appends++
	if j.fault == RefusesWrites {
		return errFault
	}
	for _, stored := range j.rooms {
		if stored.ID != w.Room || stored.Version != w.Version {
			continue
		}
		if w.Checkpoint != nil {
			stored.Checkpoint, stored.Entries = w.Checkpoint, nil
		}
		j.addMatch(w)
		stored.Version, stored.Entries = w.Version+1, append(stored.Entries, w.Entry)
		if j.fault == LosesAcks {
			return errFault
		}
		return nil
	}
	return room.ErrConflict
}

// Load implements [room.Journal].
func (j *Journal) Load(_ context.Context, code string) (room.Stored, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.rooms[code] == nil {
		return room.Stored{}, room.ErrNotFound
	}
	stored := *j.rooms[code]
	stored.Entries = slices.Clone(stored.Entries)
	return stored, nil
}
