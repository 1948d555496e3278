// Package lab is the puyo room: players share one position, edit it, play its
// pairs or let a bot do so, and everyone watches its chains at the server's pace.
package lab

import (
	"encoding/json"
	"slices"
	"time"

	"popline/room"
)

const defaultStepMS, maxStepMS = 500, 5000

// Kind is the puyo room's entry in a server's catalogue. A worker's task is a [position.Position] with what a player
// would see. [Solver] is one worker. The others are chain builders named after their levels, and answer with a "move"
// and the "chains" and "score" that they hope for.
func Kind(workers ...room.Bot) room.Kind {
	fresh := func() room.Game { return &game{workers: workers} }
	return room.Kind{Name: "puyo", New: fresh, Options: parseOptions, Continuous: true, Workers: workers, Fallback: fallback}
}

type options struct {
	StepMS int `json:"step_ms"`
}

func parseOptions(current any, change json.RawMessage) (any, error) {
	o, ok := current.(options)
	if !ok {
		o = options{StepMS: defaultStepMS}
	}
	if err := room.DecodeOptions(change, &o); err != nil {
		return nil, err
	}
	return o, room.CheckRange("step_ms", o.StepMS, 0, maxStepMS)
}

func (g *game) hasWorker(name string) bool {
	return slices.ContainsFunc(g.workers, func(b room.Bot) bool { return b.Name == name })
}

// Deadline is when the next snapshot is due, or the next move that needs no thought.
func (g *game) Deadline(t room.Table) (time.Time, bool) {
	switch {
	case g.Resolving:
		return time.UnixMilli(g.ShownAt + int64(g.stepMS(t))), true
	case g.Paused || g.Auto == "":
		return time.Time{}, false
	case g.Auto == recordedMoves:
		return g.afterMoveIntervals(t, 1), true
	case g.finishedBuilding():
		return time.UnixMilli(g.ShownAt), true
	}
	return g.afterMoveIntervals(t, restartDelay), g.needsDeal()
}

func (g *game) Decide(in room.Input) ([]room.Event, error) {
	switch {
	case in.Cause == room.Commanded:
		return g.command(in)
	case in.Cause == room.JobDone:
		return g.jobDone(in.Command)
	case in.Cause == room.Tick && g.Resolving:
		return g.advanceChain(g.Shown, in.Table), nil
	case in.Cause == room.Tick && g.Auto == recordedMoves:
		return g.nextRecordedMove(), nil
	case in.Cause == room.Tick && g.finishedBuilding():
		return g.stop(in)
	case in.Cause == room.Tick:
		return g.dealToBot(in.Rand), nil
	case in.Cause == room.Resumed && (g.Resolving || g.Auto != ""):
		return only(resumedEvent.New(struct{}{})), nil
	}
	return nil, nil
}

// needs is what must hold for a player's command to be accepted.
type needs int

const (
	unlocked needs = 1 << iota
	noChain
	noBot
	// mayInterrupt lets a command that asks to do so end a running chain. If it is refused, the chain goes on.
	mayInterrupt

	nothing needs = 0
	editing       = unlocked | noChain
)

var commands = map[string]struct {
	needs needs
	run   func(*game, room.Input) ([]room.Event, error)
}{
	"set_field":   {editing | mayInterrupt, (*game).setField},
	"paint":       {editing, (*game).paint},
	"insert":      {editing, (*game).insert},
	"mirror":      {editing, (*game).mirror},
	"clear":       {editing, (*game).clear},
	"undo":        {editing | mayInterrupt, (*game).undo},
	"redo":        {editing | mayInterrupt, (*game).redo},
	"set_pairs":   {editing, (*game).setPairs},
	"deal":        {editing, (*game).deal},
	"go_to":       {editing | mayInterrupt, (*game).goTo},
	"next_move":   {unlocked | noBot, (*game).nextMove},
	"place":       {editing | noBot, (*game).place},
	"hint":        {editing | noBot, (*game).hint},
	"set_goal":    {editing, (*game).setGoal},
	"open_puzzle": {editing, (*game).openPuzzle},
	"solve":       {editing | noBot, (*game).solve},
	"play_moves":  {editing, (*game).playMoves},
	"build":       {unlocked, (*game).build},
	"stop":        {unlocked, (*game).stop},
	"resolve":     {noChain, (*game).resolve},
	"rewind":      {noChain, (*game).rewind},
	"pause":       {nothing, (*game).pause},
	"seek":        {nothing, (*game).seek},
	"set_speed":   {nothing, (*game).setSpeed},
}

func (g *game) command(in room.Input) ([]room.Event, error) {
	if in.Command.Type == "lock" {
		return lock(in)
	}
	c, known := commands[in.Command.Type]
	_, seated := in.Table.Player(in.By)
	switch {
	case !known:
		return nil, in.Command.Unknown()
	case !seated:
		return nil, room.Refuse(room.NotPlayer, "Spectators watch. Take a seat to edit.")
	case c.needs&unlocked != 0 && g.Locked && !holdsLock(in):
		return nil, room.Refuse(room.NotHost, "The host has locked editing.").Because("locked", nil)
	case c.needs&noChain != 0 && g.Resolving && (c.needs&mayInterrupt == 0 || !interrupts(in.Command)):
		return nil, room.Refuse(room.BadState, "Wait for the chain to end.").Because("chain_running", nil)
	case c.needs&noBot != 0 && g.Auto != "":
		return nil, room.Refuse(room.BadState, "The pairs are being played. Stop that first.").Because("auto_running", nil)
	}
	return c.run(g, in)
}

func interrupts(c room.Command) bool {
	var args struct{ Interrupt bool }
	return c.Decode(&args) == nil && args.Interrupt
}

// holdsLock includes an acting host once the owner has left, or editing could stay locked for good.
func holdsLock(in room.Input) bool {
	return in.Table.Manages(in.By) || in.Table.Ownerless && in.By == in.Table.Host
}

func lock(in room.Input) ([]room.Event, error) {
	if !holdsLock(in) {
		return nil, room.Refuse(room.NotHost, "Only the host can do that.")
	}
	args := lockSet{Locked: true}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	return only(lockEvent.New(args)), nil
}

// only makes one event the whole of a decision.
func only(e room.Event) []room.Event { return []room.Event{e} }
