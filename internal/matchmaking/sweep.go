package matchmaking

import (
	"context"
	"time"

	"popline/room"
)

const (
	sweepEvery = 250 * time.Millisecond
	// strandedAfter is how long a waiter stays put, since an opponent is often on the way.
	strandedAfter = 2500 * time.Millisecond
	// moveTime is how long a room is kept for a waiter who has been moved to it.
	moveTime = 3 * time.Second

	// How many displaced waiters one server sends on, a second and at once.
	displacedRate  = 1
	displacedBurst = 20
)

// Run brings this server's waiters together with any others, until ctx ends.
func (m *Matchmaker) Run(ctx context.Context) {
	var since map[room.Waiter]time.Time
	for ticks := time.Tick(sweepEvery); ; {
		select {
		case <-ticks:
			since = m.sweep(ctx, since)
		case <-ctx.Done():
			return
		}
	}
}

// sweep takes and returns when each waiter was first seen. What fails is tried again by the next.
func (m *Matchmaker) sweep(ctx context.Context, before map[room.Waiter]time.Time) map[room.Waiter]time.Time {
	since := map[room.Waiter]time.Time{}
	for _, w := range m.rooms.Waiters() {
		if since[w] = before[w]; since[w].IsZero() {
			since[w] = time.Now()
		}
		if w.Displaced {
			m.sendOn(ctx, w)
		} else {
			m.place(ctx, w, time.Since(since[w]) >= strandedAfter)
		}
	}
	return since
}

// sendOn treats a waiter whose place was taken as someone who has just asked.
func (m *Matchmaker) sendOn(ctx context.Context, w room.Waiter) {
	if !m.displaced.Allow() {
		return
	}
	if found, err := m.findAutomatic(ctx, w.Game); err == nil {
		m.rooms.Move(w, found.Code, found.Token)
	}
}

// place moves a stranded waiter to another, or else offers their room.
func (m *Matchmaker) place(ctx context.Context, w room.Waiter, stranded bool) {
	var destination string
	err := m.updateBoard(ctx, w.Game, func(_ context.Context, b *board) error {
		destination = ""
		if b.expecting(w.Code) {
			return nil
		}
		if stranded && b.Stranded != w.Code {
			if m.stillOffered(ticket{Code: b.Stranded}) {
				destination = b.Stranded
				b.expect(destination)
				b.withdraw(w.Code)
				return nil
			}
			b.Stranded = w.Code
		}
		if !b.promised(w.Code) && b.Offered.Code != w.Code && !m.stillOffered(b.Offered) {
			b.Offered = ticket{Code: w.Code}
		}
		return nil
	})
	if err == nil && destination != "" {
		m.rooms.Move(w, destination, "")
	}
}
