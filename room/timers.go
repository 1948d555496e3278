package room

import (
	"errors"
	"time"

	"go.uber.org/zap"
)

const (
	// seatGrace is how long a player may be offline outside a match.
	seatGrace = 5 * time.Minute
	// unloadAfter is how long an empty room stays in memory.
	unloadAfter = 2 * time.Minute
	// touchEvery keeps a room that is only being watched from expiring.
	touchEvery = 24 * time.Hour
	// maxFired bounds the timers between two requests, so that a game that is
	// always due cannot shut out its players.
	maxFired = 64

	firstRetry = 250 * time.Millisecond
	lastRetry  = 4 * time.Second
)

// timers is what a room does by itself. None is stored or set: each follows
// from the state and from presence, so a restart loses none.
type timers struct {
	room  *room
	retry backoff
	stall stallWatch
}

// timer is an action and when it is due.
type timer struct {
	due  time.Time
	fire func(*room) error
}

// sooner keeps the earlier timer, or of two that are due together the first.
func (t *timer) sooner(due time.Time, fire func(*room) error) {
	if due.Before(t.due) {
		*t = timer{due, fire}
	}
}

// backoff holds timers and jobs back after a failure, for longer each time.
type backoff struct {
	until time.Time
	delay time.Duration
}

func (b *backoff) fail(now time.Time) {
	if now.Sub(b.until) > lastRetry {
		b.delay = 0
	}
	b.delay = min(max(2*b.delay, firstRetry), lastRetry)
	b.until = now.Add(b.delay)
}

// fireDue runs the timers that are due, and returns when the next one is.
func (t *timers) fireDue() (due time.Time) {
	r := t.room
	for range maxFired {
		err := r.guard(func() error {
			next := t.nextUnlessStalled()
			if due = t.stall.watch(next.due, r.now); due.After(r.now) {
				r.jobs.sync()
				return nil
			}
			return next.fire(r)
		})
		r.flush()
		if err != nil {
			t.retry.fail(time.Now())
			t.stall.expect(t.retry.until)
			return t.retry.until
		}
		if due.After(r.now) || r.stopped != nil {
			break
		}
	}
	return due
}

// nextUnlessStalled makes the game restart its timers after a stall, so that it costs nobody a turn.
func (t *timers) nextUnlessStalled() timer {
	r := t.room
	t.stall.clockRuns = false
	next := t.next()
	late, stalled := t.stall.stalled(r.now)
	if !stalled {
		return next
	}
	r.hub.log.Warn("a room was stalled, and restarts its game's timers", zap.String("room", r.code), zap.Duration("late", late))
	r.paused = true
	return t.next()
}

func (t *timers) next() timer {
	r := t.room
	if r.presence.empty() {
		next := timer{r.presence.emptySince.Add(unloadAfter), unload}
		if !r.stale && len(r.Redactions) > 0 && r.now.After(t.retry.until) {
			next.sooner(r.writtenAt.Add(redactEvery), redactNext)
		}
		return next
	}
	next := t.nextWrite()
	if r.now.Before(t.retry.until) {
		// Even if the next write is later: jobs wait for the backoff too, and start when the room wakes.
		next.due = t.retry.until
	}
	if due, ok := r.presence.count.due(r.presence.spectators(&r.roster)); ok {
		next.sooner(due, tellSpectatorCount)
	}
	if !r.stale && r.waiting() != r.toldWaiting {
		next.sooner(r.now, tellWaiting)
	}
	if !r.stale && !r.upNext().equal(r.toldUpNext) {
		next.sooner(r.now, tellUpNext)
	}
	return next
}

// nextWrite returns the earliest of the timers that need the journal.
func (t *timers) nextWrite() timer {
	r := t.room
	if r.stale || r.paused {
		return timer{r.now, resume}
	}
	next := timer{r.writtenAt.Add(touchEvery), touch}
	if due, ok := r.game.Deadline(r.liveTable()); ok {
		next.sooner(due, tick)
		t.stall.clockRuns = true
	}
	if due, starts := r.policyStart(); starts {
		next.sooner(due, startByPolicy)
	}
	if host, due, moves := r.hostChange(); moves {
		next.sooner(due, func(r *room) error { return r.commit(origin{}, hostEvent.New(hostChanged{host, r.ownerID()})) })
	}
	if len(r.Redactions) > 0 {
		next.sooner(r.writtenAt.Add(redactEvery), redactNext)
	}
	if p := r.presence.longestOffline(&r.roster); p != nil && !r.inMatch() {
		next.sooner(r.presence.offlineSince(p.ID).Add(seatGrace), func(r *room) error { return unseat(r, origin{}, p, departAway) })
	}
	return next
}

func unload(r *room) error {
	r.stop(errUnloaded)
	return nil
}

func touch(r *room) error { return r.write(entry{At: r.now.UnixMilli()}) }

func tellSpectatorCount(r *room) error {
	r.presence.count.tell(r.presence.spectators(&r.roster), r.now, &r.presence, &r.outbox)
	return nil
}

func tick(r *room) error {
	events, err := r.decide(Input{Cause: Tick})
	if err == nil && len(events) == 0 {
		err = errors.New("the game did nothing at its deadline")
	}
	if err != nil {
		return r.invalidate(err)
	}
	return r.commit(origin{}, events...)
}
