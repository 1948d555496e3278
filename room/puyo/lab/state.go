package lab

import (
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
	attemptStatus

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
	// AutoMoved is set once Auto has placed a pair on this position.
	AutoMoved bool `json:"auto_moved,omitempty"`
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

// origin is the field whose chain the room plays back.
func (g *game) origin() puyo.Field {
	if g.BeforeChain != nil {
		return *g.BeforeChain
	}
	return g.Shown.Field
}

type view struct {
	playbackSet
	setup
	attemptStatus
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
		playbackSet: playbackSet{g.describe(g.Shown, t), g.Paused}, setup: g.Setup, Steps: stepsOf(g.origin()),
		Resolving: g.Resolving, CanRewind: g.BeforeChain != nil,
		CanUndo: len(g.History.Past) > 0, CanRedo: len(g.History.Future) > 0, Locked: g.Locked,
		attemptStatus: g.attemptStatus, Auto: g.Auto, Aim: g.Aim, Thinking: g.Thinking, Hint: g.Hint, Speed: g.Speed,
	}
}
