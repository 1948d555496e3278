package room

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
)

// inboxSize bounds a room's backlog. A sender waits when it is full.
const inboxSize = 64

// room has one inbox and one timer, and does one thing at a time. It waits for the
// journal and for nothing else: never for a socket or a bot. Its goroutine is
// borrowed from the [goroutinePool] for as long as it has work.
type room struct {
	hub *Hub
	// ctx ends when the room is evicted or the hub closes.
	ctx    context.Context
	cancel context.CancelFunc

	inbox chan request
	// wakeups counts the steps that are owed. Whoever raises it from 0 starts the room's goroutine.
	wakeups atomic.Int64
	summary atomic.Pointer[Summary]
	// loaded closes once summary is set. done closes when the room has left
	// memory, and stopped then says why.
	loaded, done chan struct{}
	stopped      error

	// Everything below belongs to the room's goroutine.
	store
	presence       presence
	outbox         outbox
	timers         timers
	jobs           jobRunner
	chatLimits     chatLimits
	reactionLimits chatLimits
	payers         payers
	rand           *rand.Rand
	// alarm wakes the room when its next timer is due. It is nil until the room has loaded.
	alarm *time.Timer
	due   time.Time
	// now is when the room began on the current request or timer.
	now time.Time
	// paused means that the game is owed a Resumed.
	paused bool
	// toldWaiting is what clients last heard of whether the room waits for its owner.
	toldWaiting bool
	// toldUpNext is what they last heard of the next match.
	toldUpNext upNext
}

// request is a message in a room's inbox.
type request interface {
	// handle acts on the request, in the room's goroutine.
	handle() error
	// reply tells the sender how that went, even after a panic.
	reply(err error)
}

// errUnloaded tells a visitor who raced with an idle room's exit to try again.
var errUnloaded = errors.New("the room left memory")

func newRoom(hub *Hub, code string) *room {
	r := &room{
		hub:      hub,
		inbox:    make(chan request, inboxSize),
		loaded:   make(chan struct{}),
		done:     make(chan struct{}),
		store:    store{journal: hub.journal, kinds: hub.kinds, timeouts: &hub.timeouts, code: code, log: hub.log.WithLazy(zap.String("room", code))},
		presence: newPresence(time.Now()),
		rand:     newRand(),
		paused:   true,
	}
	r.ctx, r.cancel = context.WithCancel(hub.ctx)
	r.timers.room, r.jobs.room = r, r
	return r
}

// newRand returns a source that cannot be predicted from the cards it has dealt.
func newRand() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// post puts a request in the inbox, unless the room has stopped.
func (r *room) post(req request) {
	if r.tryPost(req) {
		return
	}
	select {
	case r.inbox <- req:
		r.wake()
	case <-r.done:
	}
}

// tryPost reports whether the inbox had space for a request.
func (r *room) tryPost(req request) bool {
	select {
	case r.inbox <- req:
		r.wake()
		return true
	default:
		return false
	}
}

// wake has the room take one more step.
func (r *room) wake() {
	if r.wakeups.Add(1) == 1 {
		r.hub.goroutines.start(r)
	}
}

// run takes the steps that are owed. The last of a room's life stays owed, so nothing starts it again.
func (r *room) run() {
	for {
		if r.step(); r.stopped != nil {
			r.exit()
			return
		}
		if r.wakeups.Add(-1) == 0 {
			return
		}
	}
}

// step takes at most one request, and then sets the alarm.
func (r *room) step() {
	if r.alarm == nil {
		r.open()
		return
	}
	if r.ctx.Err() != nil {
		r.stop(errUnavailable)
		return
	}
	var next request
	select {
	case next = <-r.inbox:
	default:
	}
	r.due = r.process(next, r.due)
	r.alarm.Reset(time.Until(r.due))
}

func (r *room) open() {
	if err := r.guard(r.reload); err != nil {
		r.stop(err)
		return
	}
	r.publishSummary()
	close(r.loaded)
	r.alarm = time.AfterFunc(0, r.wake)
	context.AfterFunc(r.ctx, r.wake)
}

// process handles a request, if there is one, and the timers. It takes and
// returns the time of the next timer.
func (r *room) process(req request, due time.Time) time.Time {
	now := time.Now()
	r.timers.stall.wake(now)
	// What is due comes first, so the order in which the two arrive decides nothing.
	if req != nil && !now.Before(due) {
		r.timers.fireDue()
	}
	if req != nil && r.stopped == nil {
		err := r.guard(req.handle)
		// Whoever is answered may look the room up at once.
		r.publishSummary()
		req.reply(err)
		r.flush()
	}
	due = r.timers.fireDue()
	r.publishSummary()
	return due
}

// guard keeps a panic in a game from leaving this room.
func (r *room) guard(action func() error) (err error) {
	version := r.version
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		err = r.invalidate(fmt.Errorf("panic: %v", cause), zap.Stack("stack"))
		if r.version != version {
			// Clients may not have heard all that was stored.
			r.dismissAll(CloseRestarting, "resynchronising")
		}
	}()
	r.now = time.Now()
	return action()
}

// flush hands the outbox to the connections.
func (r *room) flush() {
	for !r.outbox.empty() {
		if r.outbox.hasEvent {
			r.presence.count.tellCrowd(&r.outbox)
		}
		sent := r.outbox
		r.outbox = outbox{}
		sent.send(&r.presence, r.seated)
		if r.hub.Sent != nil {
			r.hub.Sent(r.code)
		}
		for _, c := range sent.closing {
			c.client.conn.Close(c.code, c.reason)
			r.drop(c.client)
		}
	}
}

// drop handles the end of a connection. Dropping is not leaving: the seat stays.
func (r *room) drop(c *client) {
	if !c.attached {
		return
	}
	r.presence.detach(c, r.now)
	if r.seated(c.id) {
		r.outbox.toAll(encode(presenceMessage.New(presenceChanged{c.id, false})))
	}
	r.paused = r.paused || r.presence.empty()
}

// dismissAll closes every connection, after what they are already owed.
func (r *room) dismissAll(code int, reason string) {
	r.flush()
	r.presence.closeAll(code, reason, r.now)
	r.paused = true
}

func (r *room) stop(why error) {
	if r.stopped == nil {
		r.stopped = why
	}
}

func (r *room) exit() {
	r.cancel()
	r.jobs.cancelAll()
	r.dismissAll(CloseRestarting, "restarting")
	if r.alarm != nil {
		r.alarm.Stop()
	}
	r.hub.goroutines.resize(-1)
	r.hub.forget(r)
	close(r.done)
	r.hub.running.Done()
}
