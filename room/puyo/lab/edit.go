package lab

import (
	"errors"

	"popline/room"
	"popline/room/puyo"
)

const badField room.ErrorCode = "bad_field"

// ReadField reads a field as people type it. A failure is a bad_field [*room.Error].
func ReadField(text []byte) (puyo.Field, error) {
	field, err := puyo.Parse(text)
	if fault, ok := errors.AsType[*puyo.ParseError](err); ok {
		details := map[string]any{"line": fault.Line, "column": fault.Column, "found": fault.Found}
		return field, room.Refuse(badField, "%s", fault).Because(fault.Reason, details)
	}
	return field, err
}

func showField(field puyo.Field) []room.Event {
	return []room.Event{room.Public("field", fieldSet{field})}
}

func (g *game) setField(in room.Input) ([]room.Event, error) {
	var args struct{ Text string }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	field, err := ReadField([]byte(args.Text))
	if err != nil {
		return nil, err
	}
	return showField(field), nil
}

// paint changes only the cells that it names, so that two people painting at
// once both keep theirs.
func (g *game) paint(in room.Input) ([]room.Event, error) {
	var args struct {
		Cells  [][]int
		Colour *puyo.Cell
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Colour == nil || len(args.Cells) == 0 || len(args.Cells) > puyo.Rows*puyo.Columns {
		return nil, room.Refuse(room.BadMessage, `Painting needs a "colour" and 1 to %d "cells".`, puyo.Rows*puyo.Columns)
	}
	field := g.Shown.Field
	for _, cell := range args.Cells {
		if len(cell) != 2 || !puyo.Pos(cell).Valid() {
			return nil, room.Refuse(badField, "A cell is [row, column], with rows 0 to %d and columns 0 to %d.", puyo.Rows-1, puyo.Columns-1)
		}
		field.Set(puyo.Pos(cell), *args.Colour)
	}
	return showField(field), nil
}

func (g *game) rewind(room.Input) ([]room.Event, error) {
	if g.BeforeChain == nil {
		return nil, room.Refuse(room.BadState, "There is no chain to go back before.")
	}
	return showField(*g.BeforeChain), nil
}
