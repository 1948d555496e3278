package versus

import (
	"slices"
	"time"

	"popline/room"
)

// maxPauses bounds a replay, which keeps the countdown after each.
const maxPauses = 1000

// decidePause stops or resumes a match in which that keeps nobody else waiting. Asking for what is so already does nothing.
func (g *game) decidePause(in room.Input, pause bool) ([]room.Event, error) {
	if !g.Running {
		return nil, errNoMatch
	}
	people := slices.DeleteFunc(g.remaining(), func(id room.MemberID) bool {
		p, _ := in.Table.Player(id)
		return p.Bot != ""
	})
	switch {
	case !slices.Contains(people, in.By) && in.By != in.Table.Host && !in.Table.Manages(in.By):
		return nil, room.Refuse(room.NotHost, "Only the player or the host can pause and resume.")
	case len(people) > 1:
		return nil, room.Refuse(room.BadState, "A match between people cannot be paused.").Because("no_pause", nil)
	case pause == g.Paused:
		return nil, nil
	case !pause:
		return []room.Event{resumedEvent.New(byMember{in.By}), g.countdownToResume(in)}, nil
	case g.Pauses >= maxPauses:
		return nil, room.Refuse(room.BadState, "A match can be paused %d times.", maxPauses).Because("too_many_pauses", nil)
	}
	return []room.Event{pausedEvent.New(byMember{in.By})}, nil
}

func (g *game) countdownToResume(in room.Input) room.Event {
	return startCountdown(in, countdown{Round: g.Round, MS: int64(g.Rules.CountdownMS), Resumed: true})
}

func (g *game) applyPaused(_ byMember, at time.Time) {
	g.noteActivity(at)
	g.Paused, g.Pauses, g.GoAt = true, g.Pauses+1, 0
}

func (g *game) applyResumed(byMember, time.Time) { g.Paused = false }
