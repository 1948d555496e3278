package lab

import (
	"fmt"

	"popline/internal/puyo/playback"
	"popline/internal/puyo/position"
	"popline/room"
	"popline/room/puyo"
)

type game struct {
	workers []room.Bot

	Setup   setup   `json:"setup"`
	History history `json:"history"`
	Locked  bool    `json:"locked"`
	standing

	// Shown is what the room sees now, and ShownAt since when, in Unix milliseconds.
	Shown     playback.Snapshot `json:"shown"`
	ShownAt   int64             `json:"shown_at"`
	Resolving bool              `json:"resolving"`
	Paused    bool              `json:"paused"`
	Speed     *speed            `json:"speed"`
	// BeforeChain is the field that the last chain began from, until the next edit or pair.
	BeforeChain *puyo.Field `json:"before_chain"`

	// Auto is who plays the pairs, if not people: a builder's level, or recordedMoves.
	Auto string `json:"auto"`
	Aim  *aim   `json:"aim"`
	// Thinking is the question that a worker has been asked.
	Thinking string `json:"thinking"`
	Hint     *hint  `json:"hint"`
	// Revision tells one job from the next.
	Revision int `json:"revision"`
}

// setup is a position, and how far its pairs have been played.
type setup struct {
	// Start is the field before the first pair. It is nil in an event whose own field is that.
	Start *puyo.Field `json:"start,omitempty"`
	Pairs []puyo.Pair `json:"pairs,omitempty"`
	// Moves place the first of the pairs. Those beyond Played are a record of what could follow.
	Moves  []puyo.Move    `json:"moves,omitempty"`
	Played int            `json:"played"`
	Goal   *position.Goal `json:"goal,omitempty"`
	// Puzzle names the puzzle of the course that this is, until it is edited.
	Puzzle string `json:"puzzle,omitempty"`
}

func setupOf(p position.Position) setup {
	return setup{Start: &p.Field, Pairs: p.Pairs, Moves: p.Moves, Goal: p.Goal}
}

func (g *game) Checkpoint() any { return g }

func (g *game) Apply(e room.Event) error {
	switch e.Type {
	case "lock":
		return room.Apply(e, func(l lockSet) { g.Locked = l.Locked })
	case "speed":
		return room.Apply(e, func(s speed) { g.Speed = &s })
	case "auto":
		return room.Apply(e, g.applyAuto)
	case "thinking":
		g.Revision++
		return room.Apply(e, func(t thinkingSet) { g.Thinking = t.Thinking })
	case "solution":
		g.Thinking = ""
		return nil
	case "hint":
		return room.Apply(e, func(h hint) { g.Thinking, g.Hint = "", &h })
	}
	g.ShownAt = e.At.UnixMilli()
	switch e.Type {
	case "field":
		return room.Apply(e, g.applyField)
	case "placed":
		return room.Apply(e, g.applyPlaced)
	case "snapshot":
		return room.Apply(e, func(s snapshotShown) { g.showChain(s.Snapshot, true, false) })
	case "playback":
		return room.Apply(e, func(s sought) { g.showChain(s.Snapshot, false, s.Paused) })
	case "resolved":
		return room.Apply(e, func(r resolved) {
			g.Shown, g.Resolving, g.Paused = playback.Snapshot{Chain: r.Chains, Score: r.Score, Field: r.Field}, false, false
		})
	case "resumed":
		return nil
	}
	return fmt.Errorf("unknown puyo event %q", e.Type)
}

func (g *game) applyField(f fieldSet) {
	g.History = g.History.after(f.History, f.Stroke, g.Setup)
	g.Setup, g.Auto, g.standing = f.setup, f.Auto, f.standing
	if f.Start == nil {
		g.Setup.Start = &f.Field
	}
	g.showAfresh(f.Field)
}

func (g *game) applyPlaced(p placed) {
	if g.Auto == "" {
		g.History = g.History.after(edited, "", g.Setup)
	}
	g.Setup = g.afterMove(p.Move, p.Recorded)
	g.showAfresh(p.Field)
	g.Resolving, g.Aim, g.standing = len(p.Steps) > 0, p.Aim, p.standing
}

// applyAuto makes all that a bot goes on to do one step of the history.
func (g *game) applyAuto(a autoSet) {
	if g.Auto == "" && a.Auto != "" {
		g.History = g.History.after(edited, "", g.Setup)
	}
	g.Auto, g.Aim, g.Thinking, g.Hint = a.Auto, nil, "", nil
	g.Revision++
}

// showAfresh forgets all that belonged to the field before.
func (g *game) showAfresh(field puyo.Field) {
	g.Shown, g.BeforeChain, g.Paused = playback.Snapshot{Field: field}, nil, false
	g.Aim, g.Thinking, g.Hint = nil, "", nil
	g.Revision++
}

func (g *game) showChain(s playback.Snapshot, resolving, paused bool) {
	g.BeforeChain = new(g.origin())
	g.Shown, g.Resolving, g.Paused = s, resolving, paused
	g.Thinking, g.Hint = "", nil
}

// origin is the field whose chain the room plays back.
func (g *game) origin() puyo.Field {
	if g.BeforeChain != nil {
		return *g.BeforeChain
	}
	return g.Shown.Field
}

type view struct {
	sought
	setup
	standing
	Steps     []step `json:"steps,omitempty"`
	Resolving bool   `json:"resolving"`
	CanRewind bool   `json:"can_rewind"`
	CanUndo   bool   `json:"can_undo"`
	CanRedo   bool   `json:"can_redo"`
	Locked    bool   `json:"locked"`
	Auto      string `json:"auto,omitempty"`
	Aim       *aim   `json:"aim,omitempty"`
	Thinking  string `json:"thinking,omitempty"`
	Hint      *hint  `json:"hint,omitempty"`
	Speed     *speed `json:"speed,omitempty"`
}

func (g *game) View(t room.Table, _ room.MemberID) any {
	return view{
		sought: sought{g.describe(g.Shown, t), g.Paused}, setup: g.Setup, Steps: stepsOf(g.origin()),
		Resolving: g.Resolving, CanRewind: g.BeforeChain != nil,
		CanUndo: len(g.History.Past) > 0, CanRedo: len(g.History.Future) > 0, Locked: g.Locked,
		standing: g.standing, Auto: g.Auto, Aim: g.Aim, Thinking: g.Thinking, Hint: g.Hint, Speed: g.Speed,
	}
}
