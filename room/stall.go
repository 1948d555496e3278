package room

import "time"

const (
	// stallAfter is how late a room must be for that to count as a stall of the server.
	stallAfter = time.Second
	// watchEvery is the longest that a room sleeps while its game's clock runs, so
	// that it also notices a stall which ends just before a deadline.
	watchEvery = 2 * time.Second
)

// stallWatch notices time in which a room could not serve its players: a frozen
// process, a suspended machine, or a write that the disk sat on.
type stallWatch struct {
	// clockRuns means that the game has a deadline.
	clockRuns bool
	// expected is when the room should next look at the clock.
	expected time.Time
}

// expect drops the monotonic reading: that clock stops while a machine sleeps, and a game's does not.
func (w *stallWatch) expect(at time.Time) { w.expected = at.Round(0) }

// wake starts watching a room that had no deadline, since its next request may set one.
func (w *stallWatch) wake(now time.Time) {
	if !w.clockRuns {
		w.expect(now)
	}
}

// watch takes the time of the room's next timer, and returns when the room should wake.
func (w *stallWatch) watch(due, now time.Time) time.Time {
	if !w.clockRuns {
		w.expect(now)
		return due
	}
	due = now.Add(min(max(due.Sub(now), 0), watchEvery))
	w.expect(due)
	return due
}

// stalled returns how late the room is, and whether that is a stall.
func (w *stallWatch) stalled(now time.Time) (late time.Duration, stalled bool) {
	late = now.Sub(w.expected)
	return late, w.clockRuns && late > stallAfter
}
