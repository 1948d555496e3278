package lab

import (
	"time"

	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

func (g *game) Apply(e room.Event) error { return eventList.Apply(g, e) }

func (g *game) applyField(f fieldSet, at time.Time) {
	g.History = g.historyAfter(f)
	g.Setup, g.Auto, g.attemptStatus = f.setup, f.Auto, f.attemptStatus
	if f.Start == nil {
		g.Setup.Start = &f.Field
	}
	g.resetField(f.Field, at)
	g.BeforeChain, g.Shown.Chain, g.Shown.Score = f.Landed, f.Chain, f.Score
	g.Resolving, g.AutoMoved = false, false
}

func (g *game) applyPlaced(p placed, at time.Time) {
	if g.Auto == "" && !p.Stepped {
		g.History = g.History.after(edited, "", g.Setup)
	}
	g.Setup = g.afterMove(p.Move, p.Recorded)
	g.resetField(p.Field, at)
	g.Resolving, g.Aim, g.attemptStatus = len(p.Steps) > 0, p.Aim, p.attemptStatus
	g.AutoMoved = g.Auto != ""
}

func (g *game) applySnapshot(s snapshotShown, at time.Time) {
	g.showChain(s.Snapshot, at)
	g.Resolving, g.Paused = true, false
}

func (g *game) applyPlayback(s playbackSet, at time.Time) {
	g.showChain(s.Snapshot, at)
	g.Resolving, g.Paused = false, s.Paused
}

func (g *game) applyResolved(r resolved, at time.Time) {
	g.Shown, g.ShownAt = playback.Snapshot{Chain: r.Chains, Score: r.Score, Field: r.Field}, at.UnixMilli()
	g.Resolving, g.Paused = false, false
}

func (g *game) applyLock(l lockSet, _ time.Time) { g.Locked = l.Locked }

func (g *game) applySpeed(s speed, _ time.Time) { g.Speed = &s }

// applyAuto makes all that a bot goes on to do one step of the history.
func (g *game) applyAuto(a autoSet, _ time.Time) {
	if g.Auto == "" && a.Auto != "" {
		g.History = g.History.after(edited, "", g.Setup)
		g.AutoMoved = false
	}
	g.Auto, g.Aim, g.Thinking, g.Hint = a.Auto, nil, "", nil
	g.Revision++
}

func (g *game) applyThinking(t thinkingSet, _ time.Time) {
	g.Thinking = t.Thinking
	g.Revision++
}

func (g *game) applySolution(solution, time.Time) { g.Thinking = "" }

func (g *game) applyHint(h hint, _ time.Time) { g.Thinking, g.Hint = "", &h }

func (g *game) applyResumed(_ struct{}, at time.Time) { g.ShownAt = at.UnixMilli() }

// resetField forgets all that belonged to the field before.
func (g *game) resetField(field puyo.Field, at time.Time) {
	g.Shown, g.ShownAt, g.BeforeChain, g.Paused = playback.Snapshot{Field: field}, at.UnixMilli(), nil, false
	g.Aim, g.Thinking, g.Hint = nil, "", nil
	g.Revision++
}

func (g *game) showChain(s playback.Snapshot, at time.Time) {
	g.BeforeChain = new(g.origin())
	g.Shown, g.ShownAt = s, at.UnixMilli()
	g.Thinking, g.Hint = "", nil
}
