package bingo

import (
	"time"

	"popline/room"
)

// A replay has no use for a pause, so both events are left out of it.
var (
	pausedEvent  = room.Declare(&eventList, "paused", room.ToEveryone, (*game).applyPaused)
	resumedEvent = room.Declare(&eventList, "resumed", room.ToEveryone, (*game).applyResumed)
)

var errPaused = room.Refuse(room.BadState, "The match is paused.").Because("paused", nil)

func (g *game) applyPaused(_ byPlayer, at time.Time) { g.PausedAt = at.UnixMilli() }

func (g *game) applyResumed(_ clock, at time.Time) {
	g.TurnBegan, g.ClockBegan, g.PausedAt = g.beganIfResumed(at).UnixMilli(), at.UnixMilli(), 0
}

func (m *match) paused() bool { return m.PausedAt != 0 }

// beganIfResumed moves the start of the turn on, so that it has the time that it had at the pause.
// A stage that began during the pause has used none.
func (m *match) beganIfResumed(now time.Time) time.Time {
	return time.UnixMilli(now.UnixMilli() - max(0, m.PausedAt-m.TurnBegan))
}

// decidePause stops or starts the clocks. Asking for what is so already does nothing, as two hosts may both ask.
func (g *game) decidePause(in room.Input, pause bool) ([]room.Event, error) {
	switch {
	case in.By != in.Table.Host && !in.Table.Manages(in.By):
		return nil, room.Refuse(room.NotHost, "Only the host can do that.")
	case !g.running():
		return nil, errNoMatch
	case pause == g.paused():
		return nil, nil
	case pause:
		return []room.Event{pausedEvent.New(byPlayer{in.By}).Unrecorded()}, nil
	}
	after := g.match
	after.PausedAt = 0
	return []room.Event{resumedEvent.New(clock{after.ends(g.beganIfResumed(in.Now))}).Unrecorded()}, nil
}
