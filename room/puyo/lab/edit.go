package lab

import (
	"fmt"

	"popline/internal/puyo/position"
	"popline/room"
	"popline/room/puyo"
)

// show announces a setup, with the field that its moves have reached. The last move's chain is left ready to study.
func (g *game) show(f fieldSet) []room.Event {
	landed, _ := f.replay(f.Played)
	result := landed.Resolve()
	if f.Played == 0 || result.Chains == 0 {
		return g.showField(landed, f)
	}
	f.Landed, f.Chain, f.Score = &landed, result.Chains, result.Score
	return g.showField(result.Final, f)
}

func (g *game) showField(field puyo.Field, f fieldSet) []room.Event {
	f.Field, f.analysis, f.attemptStatus = field, analyse(field), f.judge()
	if f.Landed != nil {
		f.Steps = stepsOf(*f.Landed)
	}
	if f.Played == 0 {
		f.Start = nil
	}
	h := g.historyAfter(f)
	f.CanUndo, f.CanRedo = len(h.Past) > 0, len(h.Future) > 0
	return only(fieldEvent.New(f))
}

// edit announces a setup that can be undone. It drops any recorded moves that no longer fit.
func (g *game) edit(s setup, stroke string) []room.Event {
	_, legal := s.replay(len(s.Moves))
	f := fieldSet{setup: s, History: edited, Stroke: stroke, Dropped: len(s.Moves) - legal}
	f.Moves, f.Played = s.Moves[:legal], min(s.Played, legal)
	if g.continuesDrag(stroke) {
		f.History = joined
	}
	return g.show(f)
}

// from returns the room's setup started anew on a field, with the pairs that are still to play.
func (g *game) from(field puyo.Field) setup {
	s := g.Setup
	return setup{Start: &field, Pairs: s.Pairs[s.Played:], Moves: s.Moves[s.Played:], Goal: s.Goal}
}

func (g *game) setField(in room.Input) ([]room.Event, error) {
	var args struct{ Text string }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	p, err := position.Read([]byte(args.Text))
	if err != nil {
		return nil, err
	}
	if p.At == nil {
		return g.edit(setupOf(p), ""), nil
	}
	return g.openAtMoment(p, in.Table), nil
}

// openAtMoment loads a position as it stood on the screen that it was shared from.
func (g *game) openAtMoment(p position.Position, t room.Table) []room.Event {
	s := setupOf(p)
	_, s.Played = p.Latest()
	events := g.edit(s, "")
	shown, over := p.Shown()
	if over && s.Played > 0 || p.At.Snapshot == 0 && s.Played == 0 {
		return events // That is where a position opens anyway.
	}
	if over {
		shown.Phase, shown.Falls = "", nil
	}
	return append(events, playbackEvent.New(playbackSet{g.describe(shown, t), !over}))
}

var errNoSuchCell = room.Refuse(position.BadField, "A cell is [row, column], with rows 0 to %d and columns 0 to %d.", puyo.Rows-1, puyo.Columns-1)

func onField(cell []int) bool { return len(cell) == 2 && puyo.Pos(cell).Valid() }

// paint changes only the cells that it names, so that two people painting at
// once both keep theirs.
func (g *game) paint(in room.Input) ([]room.Event, error) {
	var args struct {
		Cells  [][]int
		Colour *puyo.Cell
		Stroke int64
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Colour == nil || len(args.Cells) == 0 || len(args.Cells) > puyo.Rows*puyo.Columns {
		return nil, room.Refuse(room.BadMessage, `Painting needs a "colour" and 1 to %d "cells".`, puyo.Rows*puyo.Columns)
	}
	field := g.Shown.Field
	for _, cell := range args.Cells {
		if !onField(cell) {
			return nil, errNoSuchCell
		}
		field.Set(puyo.Pos(cell), *args.Colour)
	}
	var stroke string
	if args.Stroke != 0 {
		stroke = fmt.Sprintf("%s/%d", in.By, args.Stroke)
	}
	return g.edit(g.from(field), stroke), nil
}

// insert pushes a column up to make room for a puyo. Inserting an empty cell takes one out, and the column comes down.
func (g *game) insert(in room.Input) ([]room.Event, error) {
	var args struct {
		Cell   []int
		Colour *puyo.Cell
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Colour == nil {
		return nil, room.Refuse(room.BadMessage, `Inserting needs a "cell" and a "colour".`)
	}
	if !onField(args.Cell) {
		return nil, errNoSuchCell
	}
	field, column, carried := g.Shown.Field, args.Cell[1], *args.Colour
	for row := args.Cell[0]; row >= 0; row-- {
		at := puyo.Pos{row, column}
		if *args.Colour == puyo.Empty {
			field.Set(at, field.At(puyo.Pos{row - 1, column}))
		} else if carried != puyo.Empty {
			field.Set(at, carried)
			carried = g.Shown.Field.At(at)
		}
	}
	if carried != puyo.Empty {
		return nil, room.Refuse(room.BadMessage, "That column is full.").Because("column_full", nil)
	}
	return g.edit(g.from(field), ""), nil
}

func (g *game) mirror(room.Input) ([]room.Event, error) {
	const last = puyo.Columns - 1
	var field puyo.Field
	for row := range puyo.Rows {
		for column := range puyo.Columns {
			field.Set(puyo.Pos{row, last - column}, g.Shown.Field.At(puyo.Pos{row, column}))
		}
	}
	s := g.from(field)
	moves := make([]puyo.Move, len(s.Moves))
	for i, m := range s.Moves {
		moves[i] = puyo.Move{Column: last - m.Column, Rotation: (4 - m.Rotation) % 4}
	}
	s.Moves = moves
	return g.edit(s, ""), nil
}

func (g *game) clear(room.Input) ([]room.Event, error) { return g.edit(setup{}, ""), nil }
