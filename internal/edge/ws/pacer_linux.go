package ws

import (
	"time"

	"golang.org/x/sys/unix"
)

const (
	// It takes over 2,000 messages a second to keep the pause long. maxPause is longer
	// than the journal's delay, so that a burst finds it ready to commit.
	pausePerEvent, maxPause = 500 * time.Microsecond, 13 * time.Millisecond
	// A socket that has input again this soon is playing in real time.
	realTimeGap = 250 * time.Millisecond
)

// pacer has the poller of a busy server read in bursts, which wakes fewer threads and keeps rooms in the cache.
// Read one at a time, a message in the bingo benchmark takes 5 to 12% more CPU.
type pacer struct {
	// lastInput is by descriptor, so the limit on open files bounds it.
	lastInput map[int32]time.Time
}

// pause returns how long after some events to look for more. Real-time play does not wait, if it is half of them.
func (p *pacer) pause(events []unix.EpollEvent, now time.Time) time.Duration {
	realTime := 0
	for _, event := range events {
		if now.Sub(p.lastInput[event.Fd]) < realTimeGap {
			realTime++
		}
		p.lastInput[event.Fd] = now
	}
	if len(events) < 2 || 2*realTime >= len(events) {
		return 0
	}
	return min(time.Duration(len(events))*pausePerEvent, maxPause)
}
