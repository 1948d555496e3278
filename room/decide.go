package room

import (
	"errors"
	"slices"
	"time"
)

// prepare makes the room fit to decide: reloaded if in doubt, and with the
// game's timers restarted if it has been waiting.
func (r *room) prepare() error {
	if err := r.refresh(); err != nil || !r.paused {
		return err
	}
	r.jobs.cancelAll()
	if err := r.play(origin{}, Input{Cause: Resumed}); err != nil {
		return err
	}
	r.paused = false
	r.tellLimited(false)
	// A slow write here is no stall, or a slow disk would do nothing but resume.
	r.timers.stall.expect(time.Now())
	return nil
}

// refresh reloads a room whose state may differ from the journal's.
func (r *room) refresh() error {
	if !r.stale {
		return nil
	}
	return r.reload()
}

func (r *room) reload() error {
	version := r.version
	switch err := r.load(r.ctx); {
	case errors.Is(err, errNoRoom), err != nil && r.ctx.Err() != nil:
		r.stop(err)
		return err
	case err != nil:
		r.paused = true
		return err
	}
	if r.version != version {
		// Something was stored that nobody was told. Clients return for a fresh view.
		r.dismissAll(CloseRestarting, "resynchronising")
	}
	r.jobs.cancelAll()
	return nil
}

// decide asks the game, filling in what every input carries.
func (r *room) decide(in Input) ([]Event, error) { return r.decideAt(r.liveTable(), in) }

func (r *room) decideAt(table Table, in Input) ([]Event, error) {
	in.Now, in.Rand, in.Table = r.now, r.rand, table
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
	return r.commit(from, events...)
}

// commit makes events true: it applies them, stores them and tells the room, in
// that order. On an error nobody has been told anything.
func (r *room) commit(from origin, events ...Event) error {
	e, seq := newEntry(r.now, from, events), r.Seq
	// A command with no events is stored too: its id must survive a restart.
	if len(e.Events) > 0 || r.person(from.by) != nil {
		if err := r.write(e); err != nil {
			return err
		}
	}
	r.announce(events, seq)
	return nil
}

// write stores an entry. An outage pauses the game, so that it costs nobody a turn.
func (r *room) write(e entry) error {
	var profiles map[string]bool
	if e.changesProfiles() {
		profiles = r.profiles()
	}
	cost, err := r.append(e)
	if err == nil && profiles != nil {
		r.reportMembershipsSince(profiles)
	}
	if err == nil {
		r.logMatch(e)
		r.charge(cost)
	}
	r.paused = r.paused || errors.Is(err, errUnavailable)
	return err
}

// announce queues committed events. seq is the number of the one before them.
func (r *room) announce(events []Event, seq int64) {
	r.outbox.addEvents(events, seq, &r.presence)
	for _, e := range events {
		if e.freshView {
			r.outbox.addViews(e.to, r.model, r.liveTable(), &r.presence)
		}
	}
}

// liveTable shows the room to its game, with who is offline.
func (r *room) liveTable() Table {
	t := r.table()
	if rude := r.hub.nameFilter.Load(); rude != nil && r.filtersNames(r.options) {
		t.rude = *rude
	}
	for i, p := range t.Players {
		if p.Bot == "" && !r.presence.online(p.ID) {
			t.Players[i].OfflineSince = r.presence.offlineSince(p.ID)
		}
	}
	return t
}
