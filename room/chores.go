package room

import (
	"errors"
	"time"
)

const (
	// hostGrace is how long the host may be offline before the place passes on.
	hostGrace = 60 * time.Second
	// seatGrace is how long a player may be offline outside a match.
	seatGrace = 5 * time.Minute
	// unloadAfter is how long an empty room stays in memory.
	unloadAfter = 2 * time.Minute
	// touchEvery keeps a room that is only being watched from expiring.
	touchEvery = 24 * time.Hour
	// maxCatchUp bounds the chores between two letters, so that a game that is
	// always due cannot shut out its players.
	maxCatchUp = 64

	firstRetry = 250 * time.Millisecond
	lastRetry  = 4 * time.Second
)

// chore is something that a room does by itself when its time comes.
type chore struct {
	due time.Time
	do  func() error
}

// backoff holds chores and jobs back after a failure, for longer each time.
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

// catchUp does the chores that are due, and returns when the next one is.
func (r *room) catchUp() (next time.Time) {
	for range maxCatchUp {
		err := r.guard(func() error {
			c := r.nextChore()
			if next = c.due; next.After(r.now) {
				r.syncJobs()
				return nil
			}
			return c.do()
		})
		r.flush()
		if err != nil {
			r.retry.fail(time.Now())
			return r.retry.until
		}
		if next.After(r.now) || r.stopped != nil {
			break
		}
	}
	return next
}

func (r *room) nextChore() chore {
	if r.presence.count() == 0 {
		return chore{r.presence.emptySince.Add(unloadAfter), func() error { r.stop(errUnloaded); return nil }}
	}
	next := r.nextWrite()
	if next.due.Before(r.retry.until) {
		next.due = r.retry.until
	}
	if due, ok := r.countDue(); ok && due.Before(next.due) {
		next = chore{due, r.announceCount}
	}
	return next
}

// nextWrite returns the earliest of the chores that need the journal.
func (r *room) nextWrite() chore {
	if r.stale || r.paused {
		return chore{r.now, r.prepare}
	}
	next := chore{r.ledger.writtenAt.Add(touchEvery), func() error { return r.store(entry{At: r.now.UnixMilli()}) }}
	consider := func(due time.Time, do func() error) {
		if due.Before(next.due) {
			next = chore{due, do}
		}
	}
	if due, ok := r.game.Deadline(r.liveTable()); ok {
		consider(due, r.tick)
	}
	if heir, due := r.nextHost(); heir != nil {
		consider(due, func() error { return r.commit(origin{}, []Event{hostEvent(heir.ID)}) })
	}
	if p := r.longestAbsent(); p != nil && !r.inMatch() {
		consider(r.presence.offlineSince(p.ID).Add(seatGrace), func() error { return r.unseatPerson(origin{}, p, departAway) })
	}
	return next
}

func (r *room) tick() error {
	events, err := r.decide(Input{Cause: Tick})
	if err == nil && len(events) == 0 {
		err = errors.New("the game did nothing at its deadline")
	}
	if err != nil {
		return r.distrust(err)
	}
	return r.commit(origin{}, events)
}

func (r *room) longestAbsent() (absent *person) {
	for _, p := range r.People {
		if !p.Seated || p.Bot != "" || r.presence.online(p.ID) {
			continue
		}
		if absent == nil || r.presence.offlineSince(p.ID).Before(r.presence.offlineSince(absent.ID)) {
			absent = p
		}
	}
	return absent
}

// nextHost returns who is to take over as host, if anyone, and when.
func (r *room) nextHost() (heir *person, due time.Time) {
	if creator := r.holder(r.CreatorHash); creator != nil && creator.ID != r.Host && r.presence.online(creator.ID) {
		return creator, r.now
	}
	switch {
	case r.presence.online(r.Host):
		return nil, due
	case r.Host == "" && r.HadHost:
		return r.heir(), r.now
	default:
		return r.heir(), r.presence.offlineSince(r.Host).Add(hostGrace)
	}
}

// heir is the first in line after the host: the earliest player who is online,
// or else a former player who is watching.
func (r *room) heir() *person {
	present := func(p *person) bool { return p.ID != r.Host && r.presence.online(p.ID) }
	if player := r.find(func(p *person) bool { return p.Seated && present(p) }); player != nil {
		return player
	}
	return r.find(present)
}

func hostEvent(id MemberID) Event { return Public("host", hostChanged{id}) }
