package ws

import "time"

const (
	// Input that arrives at busyRate a second, for a whole rateWindow, is read in bursts.
	busyRate, rateWindow = 2000, 100 * time.Millisecond
	// burstGap is longer than the journal's delay, so that a burst finds it ready to commit.
	burstGap = 13 * time.Millisecond
)

// pacer has the poller of a busy server read in bursts, which wakes fewer threads and keeps rooms in the cache.
// Read one at a time, a message in the bingo benchmark takes 5 to 12% more CPU. A nil pacer never pauses.
type pacer struct {
	windowBegan time.Time
	events      int
	busy        bool
}

// pause returns how long after some events to look for more.
func (p *pacer) pause(events int, now time.Time) time.Duration {
	if p == nil {
		return 0
	}
	if elapsed := now.Sub(p.windowBegan); elapsed >= rateWindow {
		*p = pacer{windowBegan: now, busy: float64(p.events) >= busyRate*elapsed.Seconds()}
	}
	if p.events += events; !p.busy || events == 0 {
		return 0
	}
	return burstGap
}
