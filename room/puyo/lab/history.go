package lab

import (
	"slices"

	"popline/room"
	"popline/room/puyo"
)

// maxHistory bounds the steps that can be undone and redone, together.
const maxHistory = 50

// historyChange is what a new position does to the history. The zero value is nothing.
type historyChange string

const (
	edited historyChange = "edit"
	undone historyChange = "undo"
	redone historyChange = "redo"
	// joined is more of a drag that already has its step.
	joined historyChange = "join"
)

// history is shared: anyone's undo takes back the room's last change.
type history struct {
	Past   []packedSetup `json:"past"`
	Future []packedSetup `json:"future"`
	// Stroke names the drag that made the last change. The rest of that drag joins the same step.
	Stroke string `json:"stroke"`
}

// after returns the history once the room has moved on from a setup.
func (h history) after(change historyChange, stroke string, left setup) history {
	switch change {
	case edited:
		if stroke == "" || stroke != h.Stroke {
			h.Past = push(h.Past, left)
			h.Past[len(h.Past)-1].Drag = stroke
		}
		h.Future = nil
	case undone:
		h.Past, h.Future = h.Past[:len(h.Past)-1], push(h.Future, left)
	case redone:
		h.Past, h.Future = push(h.Past, left), h.Future[:len(h.Future)-1]
	}
	h.Stroke = stroke
	return h
}

func (g *game) historyAfter(f fieldSet) history {
	if f.History == joined {
		return g.History.join(f.Stroke, g.Shown.Field, f.Field)
	}
	return g.History.after(f.History, f.Stroke, g.Setup)
}

// continuesDrag reports whether a drag has a step, with nothing done since but other drags.
func (g *game) continuesDrag(stroke string) bool {
	return g.Setup.Played == 0 && g.BeforeChain == nil && g.History.stepOf(stroke) >= 0
}

func (h history) stepOf(stroke string) int {
	for i := len(h.Past) - 1; i >= 0 && h.Past[i].Drag != ""; i-- {
		if h.Past[i].Drag == stroke {
			return i
		}
	}
	return -1
}

// join adds painting to the steps that began after its drag did, so that of two drags at once, each undo takes back one.
func (h history) join(stroke string, before, after puyo.Field) history {
	h.Past, h.Future, h.Stroke = slices.Clone(h.Past), nil, stroke
	for i := h.stepOf(stroke) + 1; i < len(h.Past); i++ {
		if h.Past[i].Played > 0 {
			continue // Its moves need the field that they were played on.
		}
		field := *h.Past[i].Start
		for cell := range puyo.Rows * puyo.Columns {
			if at := (puyo.Pos{cell / puyo.Columns, cell % puyo.Columns}); before.At(at) != after.At(at) {
				field.Set(at, after.At(at))
			}
		}
		h.Past[i].Start = &field
	}
	return h
}

// push leaves the stack that it is given as it was.
func push(stack []packedSetup, s setup) []packedSetup {
	return append(slices.Clone(stack[max(0, len(stack)+1-maxHistory):]), pack(s))
}

// packedSetup is a setup with a byte for each pair and move, which keeps a long history small.
type packedSetup struct {
	setup
	PairBytes []byte `json:"p,omitempty"`
	MoveBytes []byte `json:"m,omitempty"`
	// Drag names the drag that came next, if one did.
	Drag string `json:"d,omitempty"`
}

func pack(s setup) packedSetup {
	f := packedSetup{setup: s}
	f.Pairs, f.Moves = nil, nil
	for _, p := range s.Pairs {
		f.PairBytes = append(f.PairBytes, byte(p.Axis<<4|p.Child))
	}
	for _, m := range s.Moves {
		f.MoveBytes = append(f.MoveBytes, byte(m.Column<<4|m.Rotation))
	}
	return f
}

func (f packedSetup) unpack() setup {
	s := f.setup
	for _, b := range f.PairBytes {
		s.Pairs = append(s.Pairs, puyo.Pair{Axis: puyo.Cell(b >> 4), Child: puyo.Cell(b & 15)})
	}
	for _, b := range f.MoveBytes {
		s.Moves = append(s.Moves, puyo.Move{Column: int(b >> 4), Rotation: int(b & 15)})
	}
	return s
}

func (g *game) undo(in room.Input) ([]room.Event, error) {
	if g.Setup.Played == 0 && (g.Resolving || g.Shown.Field != g.origin()) {
		return g.rewind(in) // The last thing to happen was a chain.
	}
	return g.restore(g.History.Past, undone)
}

func (g *game) redo(room.Input) ([]room.Event, error) { return g.restore(g.History.Future, redone) }

func (g *game) restore(stack []packedSetup, change historyChange) ([]room.Event, error) {
	if len(stack) == 0 {
		return nil, room.Refuse(room.BadState, "There is nothing to %s.", change).Because("history_end", nil)
	}
	return g.show(fieldSet{setup: stack[len(stack)-1].unpack(), History: change}), nil
}
