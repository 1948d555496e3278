package room

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

// Bot does a game's jobs outside the room's goroutine: a move, a hint, a solution.
type Bot struct {
	// Name is what a [Job] asks for, and the level of a bot that takes a seat.
	Name string
	// Heavy bots think for more than a few milliseconds. They queue apart from
	// the others, and leave a core free for people.
	Heavy bool
	// Think should return soon after ctx is cancelled.
	Think func(ctx context.Context, task Task) (Command, error)
}

// Task is all that a bot is given.
type Task struct {
	// View is the job's: for a move, what a person in that seat would see.
	View any
	Rand *rand.Rand
	// Backlog is how many jobs are queueing for each worker. A bot should
	// search less as it grows.
	Backlog int
}

// Job is work that a game is waiting for. The room runs it once, and cancels
// it as soon as the game stops listing it.
type Job struct {
	// Key tells jobs apart. It names the turn or the piece, so that a late
	// answer cannot land on another.
	Key string
	// Bot names one of the kind's bots or workers.
	Bot string
	// View must share nothing with the game that Apply may change.
	View any
	// Seat, if set, makes the result an ordinary command from that member.
	// Otherwise the game gets it as [JobDone].
	Seat MemberID
	// NotBefore holds a quick result back, to keep a pace that people can follow.
	NotBefore time.Time
	// Timeout is how long the job may queue and run, or a minute if it is zero.
	// It never ends before NotBefore.
	Timeout time.Duration
}

func findBot(bots []Bot, name string) (Bot, bool) {
	i := slices.IndexFunc(bots, func(b Bot) bool { return b.Name == name })
	if i < 0 {
		return Bot{}, false
	}
	return bots[i], true
}

func botNames(bots []Bot) []string {
	names := make([]string, len(bots))
	for i, bot := range bots {
		names[i] = bot.Name
	}
	return names
}

// pool is a semaphore that bounds how many bots think at once. Its queue is bounded by the jobs
// that the rooms in memory list.
type pool struct {
	slots   chan struct{}
	waiting atomic.Int64
}

// newPool leaves one core for people, where there is more than one.
func newPool() *pool {
	return &pool{slots: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
}

func (p *pool) run(ctx context.Context, think func(backlog int) error) error {
	p.waiting.Add(1)
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
	}
	backlog := int(p.waiting.Add(-1)) / cap(p.slots)
	if err := ctx.Err(); err != nil {
		return err
	}
	return think(backlog)
}
