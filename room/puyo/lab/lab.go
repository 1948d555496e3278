// Package lab is the puyo room: players share one field, and everyone watches
// its chain pop at the server's pace.
package lab

import (
	"encoding/json"
	"fmt"

	"popline/internal/snapshot"
	"popline/room"
	"popline/room/puyo"
)

const defaultStepMS, maxStepMS = 500, 5000

// Kind is the puyo room's entry in a server's catalogue.
func Kind() room.Kind {
	return room.Kind{Name: "puyo", New: func() room.Game { return new(game) }, Options: parseOptions, Continuous: true}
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

func stepMS(t room.Table) int { return t.Options.(options).StepMS }

type game struct {
	// Shown is what the room sees now, and ShownAt since when, in Unix milliseconds.
	Shown     snapshot.Snapshot `json:"shown"`
	ShownAt   int64             `json:"shown_at"`
	Resolving bool              `json:"resolving"`
	// BeforeChain is the field that the last chain began from, until the next edit.
	BeforeChain *puyo.Field `json:"before_chain"`
}

// The data of the room's events.
type (
	fieldSet struct {
		Field puyo.Field `json:"field"`
	}
	snapshotShown struct {
		snapshot.Snapshot
		StepMS int `json:"step_ms"`
	}
	resolved struct {
		Chains int        `json:"chains"`
		Score  int        `json:"score"`
		Field  puyo.Field `json:"field"`
	}
)

func (g *game) Checkpoint() any { return g }

func (g *game) Apply(e room.Event) error {
	g.ShownAt = e.At.UnixMilli()
	switch e.Type {
	case "field":
		return room.Apply(e, func(f fieldSet) { g.Shown, g.BeforeChain = snapshot.Snapshot{Field: f.Field}, nil })
	case "snapshot":
		return room.Apply(e, func(s snapshotShown) {
			if !g.Resolving {
				g.BeforeChain = new(g.Shown.Field)
			}
			g.Shown, g.Resolving = s.Snapshot, true
		})
	case "resolved":
		return room.Apply(e, func(r resolved) {
			g.Shown, g.Resolving = snapshot.Snapshot{Chain: r.Chains, Score: r.Score, Field: r.Field}, false
		})
	case "resumed":
		return nil
	}
	return fmt.Errorf("unknown puyo event %q", e.Type)
}

type view struct {
	snapshotShown
	Resolving bool `json:"resolving"`
	CanRewind bool `json:"can_rewind"`
}

func (g *game) View(t room.Table, _ room.MemberID) any {
	v := view{snapshotShown: snapshotShown{g.Shown, stepMS(t)}, Resolving: g.Resolving, CanRewind: g.BeforeChain != nil}
	v.Cells = append([]puyo.Pos{}, v.Cells...)
	return v
}

func (g *game) Jobs(room.Table) []room.Job { return nil }

func (g *game) Decide(in room.Input) ([]room.Event, error) {
	switch {
	case in.Cause == room.Commanded:
		return g.command(in)
	case in.Cause == room.Tick:
		return advance(g.Shown, in.Table), nil
	case in.Cause == room.Resumed && g.Resolving:
		return []room.Event{room.Secret("resumed", struct{}{})}, nil
	}
	return nil, nil
}

func (g *game) command(in room.Input) ([]room.Event, error) {
	var run func(room.Input) ([]room.Event, error)
	switch in.Command.Type {
	case "set_field":
		run = g.setField
	case "paint":
		run = g.paint
	case "rewind":
		run = g.rewind
	case "resolve":
		run = g.resolve
	default:
		return nil, in.Command.Unknown()
	}
	if _, seated := in.Table.Player(in.By); !seated {
		return nil, room.Refuse(room.NotPlayer, "Spectators watch. Take a seat to edit.")
	}
	if g.Resolving {
		return nil, room.Refuse(room.BadState, "Wait for the chain to end.").Because("chain_running", nil)
	}
	return run(in)
}
