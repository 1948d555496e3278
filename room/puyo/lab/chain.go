package lab

import (
	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

func (g *game) stepMS(t room.Table) int {
	option := t.Options.(options).StepMS
	if g.Speed != nil && g.Speed.Option == option {
		return g.Speed.StepMS
	}
	return option
}

func (g *game) setSpeed(in room.Input) ([]room.Event, error) {
	args := options{StepMS: -1}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := room.CheckRange("step_ms", args.StepMS, 0, maxStepMS); err != nil {
		return nil, err
	}
	return only(speedEvent.New(speed{args.StepMS, in.Table.Options.(options).StepMS})), nil
}

func (g *game) describe(s playback.Snapshot, t room.Table) snapshotShown {
	s.Cells = append([]puyo.Pos{}, s.Cells...)
	return snapshotShown{s, g.stepMS(t), popOrder(s)}
}

// resolve starts a chain, or goes on with one that is paused.
func (g *game) resolve(in room.Input) ([]room.Event, error) {
	if g.Paused {
		return g.advanceChain(g.Shown, in.Table), nil
	}
	return g.advanceChain(playback.Snapshot{Field: g.Shown.Field}, in.Table), nil
}

// advanceChain shows what comes after a snapshot: the next one, or the chain's end.
func (g *game) advanceChain(from playback.Snapshot, t room.Table) []room.Event {
	if next, ok := from.Next(); ok {
		return only(snapshotEvent.New(g.describe(next, t)))
	}
	return only(resolvedEvent.New(resolved{from.Chain, from.Score, from.Field}))
}

func (g *game) rewind(room.Input) ([]room.Event, error) {
	if g.BeforeChain == nil {
		return nil, room.Refuse(room.BadState, "There is no chain to go back before.")
	}
	return g.showField(*g.BeforeChain, fieldSet{setup: g.Setup}), nil
}

func (g *game) pause(in room.Input) ([]room.Event, error) {
	if !g.Resolving {
		return nil, nil // The chain ended, or someone else paused it, while this was on its way.
	}
	return only(playbackEvent.New(playbackSet{g.describe(g.Shown, in.Table), true})), nil
}

// step is where playback is, as seek counts.
func (g *game) step() int {
	if g.Shown.Chain > 0 && !g.Paused && !g.Resolving {
		return g.Shown.Chain + 1
	}
	return g.Shown.Chain
}

// seek holds the chain as a step is about to pop. Step 0 is the start, and the one after the last is the end.
func (g *game) seek(in room.Input) ([]room.Event, error) {
	args := struct{ Step, By int }{Step: -1}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	at := playback.Snapshot{Field: g.origin()}
	result := at.Field.Resolve()
	if result.Chains == 0 {
		return nil, room.Refuse(room.BadState, "Nothing pops on this field.").Because("no_chain", nil)
	}
	if args.By != 0 {
		args.Step = stepBy(g.step(), args.By, result.Chains+1)
	}
	if err := room.CheckRange("step", args.Step, 0, result.Chains+1); err != nil {
		return nil, err
	}
	if args.Step > result.Chains {
		end := playback.Snapshot{Chain: result.Chains, Score: result.Score, Field: result.Final}
		return only(playbackEvent.New(playbackSet{g.describe(end, in.Table), false})), nil
	}
	for at.Chain < args.Step {
		at, _ = at.Next()
	}
	return only(playbackEvent.New(playbackSet{g.describe(at, in.Table), true})), nil
}
