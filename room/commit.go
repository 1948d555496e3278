package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

// ledger is where a room stands in the journal.
type ledger struct {
	id              string
	version         int64
	checkpointBytes int
	entryBytes      int
	// writtenAt is zero until the first write after loading.
	writtenAt time.Time
}

// commit makes events true: it stores them, applies them and tells the room,
// in that order. On an error nobody has been told anything.
func (r *room) commit(from origin, events []Event) error {
	e := newEntry(r.now, from, events)
	seq := r.Seq
	// A command with no events is stored too: its id must survive a restart.
	if len(e.Events) > 0 || r.person(from.by) != nil {
		if err := r.store(e); err != nil {
			return err
		}
	}
	r.announce(events, seq)
	return nil
}

func (r *room) store(e entry) error {
	match, err := r.finishedMatch(e)
	if err != nil {
		return r.distrust(err)
	}
	write := Write{Room: r.ledger.id, Version: r.ledger.version, Entry: mustEncode(e)}
	_, write.StartsMatch = e.gameEvent("started")
	if match != nil {
		write.MatchID, write.Match = r.MatchID, match
		result, err := r.kind.ResultOf(r.MatchID, match)
		if err != nil {
			return r.distrust(err)
		}
		write.Result = mustEncode(result)
	}
	if r.ledger.entryBytes >= max(checkpointAfter, r.ledger.checkpointBytes) {
		write.Checkpoint = r.checkpoint()
	}

	ctx, cancel := context.WithTimeout(context.Background(), journalTimeout)
	defer cancel()
	if err := r.hub.journal.Append(ctx, write); errors.Is(err, ErrAtCap) {
		r.log.Warn("refused a new match", zap.Error(err))
		return Refuse(BadState, "This server's storage is full, so it starts no new matches.").Because("storage_full", nil)
	} else if err != nil {
		return r.outage(err)
	}
	if err := r.applyEntry(e); err != nil {
		return r.distrust(err)
	}

	r.ledger.version++
	r.ledger.writtenAt = r.now
	if write.Checkpoint != nil {
		r.ledger.checkpointBytes, r.ledger.entryBytes = len(write.Checkpoint), 0
	}
	r.ledger.entryBytes += len(write.Entry)
	return nil
}

// outage handles a journal failure. A failed write may have been stored, so
// the room reloads before it decides again.
func (r *room) outage(err error) error {
	r.log.Warn("the journal failed", zap.Error(err))
	r.stale, r.paused = true, true
	return errUnavailable
}

// distrust handles a bug, after which the state in memory may be anything.
func (r *room) distrust(err error, fields ...zap.Field) error {
	r.log.Error("the room failed and will reload", append(fields, zap.Error(err))...)
	r.stale = true
	return errServer
}

// reload replaces the room's state with the journal's.
func (r *room) reload() error {
	ctx, cancel := context.WithTimeout(r.ctx, journalTimeout)
	defer cancel()
	stored, err := r.hub.journal.Load(ctx, r.code)
	if errors.Is(err, ErrNotFound) || err == nil && r.model != nil && stored.ID != r.ledger.id {
		r.stop(errNoRoom)
		return errNoRoom
	}
	if err != nil && r.ctx.Err() != nil {
		r.stop(errUnavailable) // The room is leaving; the journal is not at fault.
		return errUnavailable
	}
	if err != nil {
		return r.outage(err)
	}
	loaded, err := restore(stored, r.hub.kinds)
	if err != nil {
		return r.distrust(fmt.Errorf("cannot load: %w", err))
	}
	if stored.Version != r.ledger.version {
		// Something was stored that nobody was told. Clients return for a fresh view.
		r.dismissAll(CloseRestarting, "resynchronising")
	}
	r.model, r.stale = loaded, false
	r.ledger = ledger{id: stored.ID, version: stored.Version, checkpointBytes: len(stored.Checkpoint)}
	for _, e := range stored.Entries {
		r.ledger.entryBytes += len(e)
	}
	r.cancelJobs()
	return nil
}

// prepare makes the room fit to decide: reloaded if in doubt, and with the
// game's timers restarted if it has been waiting.
func (r *room) prepare() error {
	if r.stale {
		if err := r.reload(); err != nil {
			return err
		}
	}
	if r.paused {
		r.cancelJobs()
		if err := r.play(origin{}, Input{Cause: Resumed}); err != nil {
			return err
		}
		r.paused = false
	}
	return nil
}

// decide asks the game, filling in what every input carries.
func (r *room) decide(in Input) ([]Event, error) {
	in.Now, in.Rand, in.Table = r.now, r.rand, r.liveTable()
	events, err := r.game.Decide(in)
	for i := range events {
		events[i].fromGame = true
	}
	return events, err
}

// play asks the game and commits its answer.
func (r *room) play(from origin, in Input) error {
	events, err := r.decide(in)
	if err != nil {
		r.announce(slices.DeleteFunc(events, Event.stored), r.Seq)
		return err
	}
	return r.commit(from, events)
}
