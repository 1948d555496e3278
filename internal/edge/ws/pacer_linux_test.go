package ws

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"popline/internal/roomtest"
)

func TestOnlyACrowdThatTakesTurnsIsReadInBursts(t *testing.T) {
	p, now := pacer{lastInput: map[int32]time.Time{}}, time.Unix(1, 0)
	for _, step := range []struct {
		name       string
		after      time.Duration
		first, end int32
		want       time.Duration
	}{
		{"one socket", 0, 0, 1, 0},
		{"a few", time.Second, 0, 4, 2 * time.Millisecond},
		{"a crowd", time.Second, 0, 100, maxPause},
		{"the same crowd, sending poses", 66 * time.Millisecond, 0, 100, 0},
		{"a few poses in another crowd", 66 * time.Millisecond, 90, 200, maxPause},
	} {
		var events []unix.EpollEvent
		for fd := step.first; fd < step.end; fd++ {
			events = append(events, unix.EpollEvent{Fd: fd})
		}
		now = now.Add(step.after)
		roomtest.Want(t, step.name, p.pause(events, now), step.want)
	}
}
