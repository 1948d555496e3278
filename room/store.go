package room

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.uber.org/zap"
)

const (
	// journalTimeout bounds how long a room waits on a stalled journal.
	journalTimeout = 5 * time.Second
	// checkpointAfter is how many bytes of entries a room gathers before a
	// checkpoint replaces them. A large room waits until they outweigh its last
	// checkpoint, which keeps the cost per entry constant.
	checkpointAfter = 16 << 10
)

var errStorageFull = Refuse(BadState, "This server's storage is full, so it starts no new matches.").Because("storage_full", nil)

// store is the commit path: it keeps a room's model and the journal in step.
type store struct {
	journal  Journal
	kinds    map[string]*Kind
	code     string
	log      *zap.Logger
	timeouts *writeTimeouts

	// model is nil until the first load.
	*model
	// stale means that the model may differ from the journal. Until it has been
	// loaded again, nothing in it may be decided on or shown.
	stale bool

	// id is the room's UUID.
	id      string
	version int64
	// bytesToCheckpoint is how much more may be appended before a checkpoint is due.
	bytesToCheckpoint int
	footprint         footprint
	// writtenAt is zero until the first write after loading.
	writtenAt time.Time
}

// append applies an entry and then stores it. In that order, an entry that
// cannot be applied never reaches the journal.
func (s *store) append(e entry) (cost writeCost, err error) {
	if s.stale {
		return cost, errUnavailable
	}
	e.Proved = true
	write := Write{Room: s.id, Version: s.version, Entry: mustEncode(e)}
	_, write.StartsMatch = e.gameEvent("started")
	if s.bytesToCheckpoint <= 0 {
		write.Checkpoint = s.checkpoint()
	}

	s.stale = true
	finished, err := s.applyEntry(e)
	if err == nil && finished != nil {
		err = s.addMatch(&write, finished, e)
	}
	if err != nil {
		return cost, s.invalidate(err)
	}

	if err := s.journal.Append(s.timeouts.next(), write); errors.Is(err, ErrAtCap) {
		s.log.Warn("refused a new match", zap.Error(err))
		return cost, errStorageFull
	} else if err != nil {
		return cost, s.outage(err)
	}

	s.stale, s.version, s.writtenAt = false, s.version+1, time.UnixMilli(e.At)
	if write.Checkpoint != nil {
		s.bytesToCheckpoint = max(checkpointAfter, len(write.Checkpoint))
	}
	s.bytesToCheckpoint -= len(write.Entry)
	return s.footprint.add(write), nil
}

// addMatch puts a finished match and its result in the write that finishes it.
func (s *store) addMatch(write *Write, match *recording, last entry) error {
	match.Lock = s.replayLock()
	result, err := match.result(s.kind, s.MatchID)
	result.Room, result.ReplayKey = s.code, s.replayKey()
	s.Entrants.complete(&result)
	for _, e := range last.Events {
		if e.FromGame && !e.Public && e.Type == "report" && s.OwnerProfile != "" {
			result.Report, result.Owner = e.Data, s.OwnerProfile
		}
	}
	write.MatchID, write.Match, write.Result = s.MatchID, mustEncode(match), mustEncode(result)
	return err
}

// load replaces the model with the journal's.
func (s *store) load(ctx context.Context) error {
	attempt, cancel := context.WithTimeout(ctx, journalTimeout)
	defer cancel()
	stored, err := s.journal.Load(attempt, s.code)
	switch {
	case errors.Is(err, ErrNotFound), err == nil && s.model != nil && stored.ID != s.id:
		return errNoRoom
	case err != nil && ctx.Err() != nil:
		return errUnavailable // The room is leaving; the journal is not at fault.
	case err != nil:
		return s.outage(err)
	}

	budget := max(checkpointAfter, len(stored.Checkpoint))
	for _, e := range stored.Entries {
		budget -= len(e)
	}
	loaded, err := restore(stored, s.kinds)
	if bad, ok := errors.AsType[*entryError](err); ok && !bad.proved && bad.index == len(stored.Entries)-1 {
		// An older server stored an entry before applying it, and told nobody of one
		// that failed. Nothing can follow such an entry. A checkpoint replaces it.
		s.log.Error("left out the room's last entry, which cannot be applied", zap.Error(err))
		stored.Entries, budget = stored.Entries[:bad.index], 0
		loaded, err = restore(stored, s.kinds)
	}
	if err != nil {
		const recovery = "nothing has been changed: the room opens again under the version that wrote it, or one that mends this fault"
		return s.invalidate(fmt.Errorf("cannot load: %w", err), zap.String("recovery", recovery))
	}
	s.model, s.stale, s.footprint = loaded, false, footprintOf(stored)
	s.id, s.version, s.bytesToCheckpoint, s.writtenAt = stored.ID, stored.Version, budget, time.Time{}
	return nil
}

// outage handles a journal failure. A failed write may have been stored, so
// the room reloads before it decides again.
func (s *store) outage(err error) error {
	s.log.Warn("the journal failed", zap.Error(err))
	s.stale = true
	return errUnavailable
}

// invalidate handles a bug, after which the model may be anything.
func (s *store) invalidate(err error, fields ...zap.Field) error {
	s.log.Error("the room failed and will reload", append(fields, zap.Error(err))...)
	s.stale = true
	return errServer
}
