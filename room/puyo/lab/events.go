package lab

import (
	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

var eventList room.EventList[*game]

var (
	fieldEvent    = room.Declare(&eventList, "field", room.ToEveryone, (*game).applyField)
	placedEvent   = room.Declare(&eventList, "placed", room.ToEveryone, (*game).applyPlaced)
	snapshotEvent = room.Declare(&eventList, "snapshot", room.ToEveryone, (*game).applySnapshot)
	playbackEvent = room.Declare(&eventList, "playback", room.ToEveryone, (*game).applyPlayback)
	resolvedEvent = room.Declare(&eventList, "resolved", room.ToEveryone, (*game).applyResolved)
	lockEvent     = room.Declare(&eventList, "lock", room.ToEveryone, (*game).applyLock)
	speedEvent    = room.Declare(&eventList, "speed", room.ToEveryone, (*game).applySpeed)
	autoEvent     = room.Declare(&eventList, "auto", room.ToEveryone, (*game).applyAuto)
	thinkingEvent = room.Declare(&eventList, "thinking", room.ToEveryone, (*game).applyThinking)
	solutionEvent = room.Declare(&eventList, "solution", room.ToEveryone, (*game).applySolution)
	hintEvent     = room.Declare(&eventList, "hint", room.ToEveryone, (*game).applyHint)
	resumedEvent  = room.Declare(&eventList, "resumed", room.ToNobody, (*game).applyResumed)
)

// The data of the room's events.
type (
	// fieldSet replaces the whole position, and stops whatever was playing or thinking about the last one.
	fieldSet struct {
		Field puyo.Field `json:"field"`
		setup
		analysis
		attemptStatus
		// Landed is the field as the last pair landed, if that set off a chain. Chain, Score and Steps are that chain's.
		Landed  *puyo.Field   `json:"landed,omitempty"`
		Chain   int           `json:"chain,omitempty"`
		Score   int           `json:"score,omitempty"`
		History historyChange `json:"history,omitempty"`
		Stroke  string        `json:"stroke,omitempty"`
		CanUndo bool          `json:"can_undo"`
		CanRedo bool          `json:"can_redo"`
		// Dropped counts the recorded moves that were lost because a pair could not get there.
		Dropped int `json:"dropped,omitempty"`
		// Auto is set when a builder starts over, or a solution is about to be played.
		Auto string `json:"auto,omitempty"`
	}
	placed struct {
		puyo.Move
		// Field holds the pair, landed on Cells, with nothing popped yet.
		Field puyo.Field `json:"field"`
		Cells []puyo.Pos `json:"cells"`
		analysis
		// Recorded means that this was the next of the position's moves, so that the rest still follow.
		Recorded bool `json:"recorded,omitempty"`
		// Stepped means that it was only a step through those moves, which is nothing to undo.
		Stepped bool `json:"stepped,omitempty"`
		// By is the person who chose the move.
		By  room.MemberID `json:"by,omitempty"`
		Aim *aim          `json:"aim,omitempty"`
		attemptStatus
	}
	snapshotShown struct {
		playback.Snapshot
		StepMS int      `json:"step_ms"`
		Order  []string `json:"order,omitempty"`
	}
	// playbackSet shows a moment of the chain, and holds it there.
	playbackSet struct {
		snapshotShown
		Paused bool `json:"paused"`
	}
	resolved struct {
		Chains int        `json:"chains"`
		Score  int        `json:"score"`
		Field  puyo.Field `json:"field"`
	}
	// speed is a player's choice of pace. It holds while the room's option stays at Option.
	speed struct {
		StepMS int `json:"step_ms"`
		Option int `json:"option"`
	}
	lockSet struct {
		Locked bool `json:"locked"`
	}
	autoSet struct {
		Auto string `json:"auto"`
	}
	thinkingSet struct {
		Thinking string `json:"thinking"`
	}
)
