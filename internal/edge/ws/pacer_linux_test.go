package ws

import (
	"testing"
	"time"

	"popline/internal/roomtest"
)

func TestOnlyInputThatStaysBusyIsReadInBursts(t *testing.T) {
	p, now := new(pacer), time.Unix(1, 0)
	for _, step := range []struct {
		name          string
		times, events int
		every, want   time.Duration
	}{
		{"a quiet server", 10, 1, time.Second, 0},
		{"many pongs at once", 1, 100, time.Second, 0},
		{"a little under the rate", 500, 19, 10 * time.Millisecond, 0},
		{"a little over it", 21, 21, 10 * time.Millisecond, burstGap},
		{"the bursts themselves", 500, 30, burstGap, burstGap},
		{"a look that finds nothing", 1, 0, burstGap, 0},
		{"the first input after a lull", 1, 1, time.Second, 0},
	} {
		var pause time.Duration
		for range step.times {
			now = now.Add(step.every)
			pause = p.pause(step.events, now)
		}
		roomtest.Want(t, step.name, pause, step.want)
	}
}
