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
	"golang.org/x/time/rate"
)

// inboxSize bounds a room's backlog. A sender waits when it is full.
const inboxSize = 64

// room is one goroutine with one inbox and one timer. It waits for the journal
// and for nothing else: never for a socket or a bot. It lends each step to one
// of the [runners] and waits for it, so the two count as one goroutine.
type room struct {
	hub  *Hub
	code string
	log  *zap.Logger
	// ctx ends when the room is evicted or the hub closes.
	ctx    context.Context
	cancel context.CancelFunc

	inbox   chan letter
	summary atomic.Pointer[Summary]
	// loaded closes once summary is set. done closes when the room has left
	// memory, and stopped then says why.
	loaded, done chan struct{}
	stopped      error

	// Everything below belongs to the room's goroutine.
	*model
	ledger   ledger
	presence presence
	outbox   outbox
	jobs     map[string]*runningJob
	rand     *rand.Rand
	// now is the time of the current step.
	now time.Time
	// stale means that the model may differ from the journal.
	stale bool
	// paused means that the game is owed a Resumed.
	paused bool
	retry  backoff
	// crowdChat limits all spectators' chat together, as each line goes to all.
	crowdChat *rate.Limiter
}

// letter is a message in a room's inbox.
type letter interface {
	// deliver acts on the letter, in the room's goroutine.
	deliver(r *room) error
	// answer tells the sender how that went, even after a panic.
	answer(r *room, err error)
}

// errUnloaded tells a visitor who raced with an idle room's exit to try again.
var errUnloaded = errors.New("the room left memory")

func newRoom(hub *Hub, code string) *room {
	ctx, cancel := context.WithCancel(hub.ctx)
	return &room{
		ctx:       ctx,
		cancel:    cancel,
		hub:       hub,
		code:      code,
		log:       hub.log.WithLazy(zap.String("room", code)),
		inbox:     make(chan letter, inboxSize),
		loaded:    make(chan struct{}),
		done:      make(chan struct{}),
		presence:  newPresence(time.Now()),
		jobs:      map[string]*runningJob{},
		rand:      newRand(),
		paused:    true,
		crowdChat: rate.NewLimiter(crowdChatRate, crowdChatBurst),
	}
}

// newRand returns a source that cannot be predicted from the cards it has dealt.
func newRand() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// post puts a letter in the inbox, unless the room has stopped.
func (r *room) post(l letter) {
	select {
	case r.inbox <- l:
	case <-r.done:
	}
}

func (r *room) run() {
	defer r.exit()
	if err := r.guard(r.reload); err != nil {
		r.stop(err)
		return
	}
	r.publishSummary()
	close(r.loaded)

	var (
		timer = time.NewTimer(0)
		due   time.Time
		next  letter
	)
	defer timer.Stop()
	// One closure serves every step, so that this goroutine allocates nothing.
	// It and the loop share next and due, and never run at the same time.
	step := func() { due = r.step(next, due) }
	for r.stopped == nil {
		select {
		case next = <-r.inbox:
		case <-timer.C:
		case <-r.ctx.Done():
			r.stop(errUnavailable)
			return
		}
		r.hub.runners.run(step)
		next = nil
		timer.Reset(time.Until(due))
	}
}

// step handles a letter, if there is one, and the chores. It takes and returns
// the time of the next chore.
func (r *room) step(l letter, due time.Time) time.Time {
	// What is due comes first, so the order in which the two arrive decides nothing.
	if l != nil && !time.Now().Before(due) {
		r.catchUp()
	}
	if l != nil && r.stopped == nil {
		err := r.guard(func() error { return l.deliver(r) })
		// Whoever is answered may look the room up at once.
		r.publishSummary()
		l.answer(r, err)
		r.flush()
	}
	due = r.catchUp()
	r.publishSummary()
	return due
}

// guard runs part of a step, and keeps a panic in a game from leaving this room.
func (r *room) guard(step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = r.distrust(fmt.Errorf("panic: %v", cause), zap.Stack("stack"))
		}
	}()
	r.now = time.Now()
	return step()
}

func (r *room) stop(why error) {
	if r.stopped == nil {
		r.stopped = why
	}
}

func (r *room) exit() {
	r.cancel()
	r.dismissAll(CloseRestarting, "restarting")
	r.hub.runners.retire()
	r.hub.forget(r)
	close(r.done)
}

func (r *room) publishSummary() {
	now := Summary{
		Code: r.code, Game: r.Game, Phase: string(r.Phase), Players: r.seatsTaken(), Spectators: r.spectators(),
		Password: r.PasswordHash != "", public: r.Public, Locked: r.Locked, Hosted: r.HadHost, Connected: r.presence.count(),
	}
	if before := r.summary.Load(); before == nil || *before != now {
		r.summary.Store(new(now))
	}
}
