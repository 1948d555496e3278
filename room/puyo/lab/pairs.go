package lab

import (
	"math/rand/v2"
	"slices"

	"popline/internal/puyo/position"
	"popline/room"
	"popline/room/puyo"
)

const (
	badMove room.ErrorCode = "bad_move"

	// recordedMoves stands in for a builder while the position's own moves are played.
	recordedMoves = "moves"
)

var errNoPairs = room.Refuse(room.BadState, "There is no pair to play. Add or deal some.").Because("no_pairs", nil)

// replay plays up to n of the moves, and returns the field at rest and how many of them were legal.
func (s setup) replay(n int) (field puyo.Field, legal int) {
	if s.Start != nil {
		field = *s.Start
	}
	for ; legal < min(n, len(s.Pairs)); legal++ {
		landed, ok := field.Place(s.Pairs[legal], s.Moves[legal])
		if !ok {
			break
		}
		field = landed.Resolve().Final
	}
	return field, legal
}

// landingField is the field that the next pair lands on, wherever playback has left the last pair's chain.
func (g *game) landingField() puyo.Field {
	if g.Setup.Played == 0 {
		return g.Shown.Field
	}
	return g.Shown.Field.Resolve().Final
}

func (g *game) coming() []puyo.Pair { return g.Setup.Pairs[g.Setup.Played:] }

// withPairs returns the room's setup with other pairs to come.
func (g *game) withPairs(pairs []puyo.Pair) setup {
	s := g.from(g.landingField())
	s.Pairs, s.Moves = pairs, nil
	return s
}

func (g *game) setPairs(in room.Input) ([]room.Event, error) {
	var args struct{ Pairs []puyo.Pair }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Pairs == nil {
		return nil, room.Refuse(room.BadMessage, `"pairs" must be a list, such as ["RG"].`)
	}
	if err := (position.Position{Pairs: args.Pairs}).Check(); err != nil {
		return nil, err
	}
	return g.edit(g.withPairs(args.Pairs), ""), nil
}

func shuffled(random *rand.Rand) []puyo.Pair {
	sequence := puyo.NewSequence(random.Uint64())
	return sequence[:]
}

func (g *game) deal(in room.Input) ([]room.Event, error) {
	return g.edit(g.withPairs(shuffled(in.Rand)), ""), nil
}

func (g *game) place(in room.Input) ([]room.Event, error) {
	args := struct {
		puyo.Move
		// Piece, if given, keeps two people who drop at once from placing two pairs.
		Piece int
	}{puyo.Move{Column: -1}, g.Setup.Played}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Piece != g.Setup.Played {
		return nil, room.Refuse(badMove, "That pair has been played already.").Because("pair_gone", nil)
	}
	return g.land(args.Move, nil)
}

func (g *game) land(move puyo.Move, aim *aim) ([]room.Event, error) {
	if len(g.coming()) == 0 {
		return nil, errNoPairs
	}
	landingField, s := g.landingField(), g.Setup
	field, ok := landingField.Place(g.coming()[0], move)
	if !ok {
		return nil, room.Refuse(badMove, "The pair cannot get there.").Because("unreachable", nil)
	}
	recorded := s.Played < len(s.Moves) && s.Moves[s.Played] == move
	return only(placedEvent.New(placed{
		Move: move, Field: field, Cells: added(landingField.Settled(), field), analysis: analyse(field), Aim: aim,
		Recorded: recorded, attemptStatus: g.afterMove(move, recorded).judge(),
	})), nil
}

// afterMove returns the setup with one more pair down. A move that is not the recorded one replaces the rest.
func (g *game) afterMove(move puyo.Move, recorded bool) setup {
	s := g.Setup
	if s.Played == 0 {
		s.Start = new(g.Shown.Field)
	}
	if !recorded {
		s.Moves = append(slices.Clone(s.Moves[:s.Played]), move)
	}
	s.Played++
	return s
}

// added lists the puyos that one settled field has on top of another.
func added(before, after puyo.Field) []puyo.Pos {
	cells, from := []puyo.Pos{}, before.Heights()
	for column, to := range after.Heights() {
		for height := from[column] + 1; height <= to; height++ {
			cells = append(cells, puyo.Pos{puyo.Rows - height, column})
		}
	}
	return cells
}

// goTo shows the position after some of its moves, and keeps the rest.
func (g *game) goTo(in room.Input) ([]room.Event, error) {
	args := struct{ Played int }{-1}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	s := g.Setup
	if err := room.CheckRange("played", args.Played, 0, len(s.Moves)); err != nil {
		return nil, err
	}
	s.Played = args.Played
	return g.show(fieldSet{setup: s}), nil
}

func (g *game) playMoves(room.Input) ([]room.Event, error) {
	if g.Setup.Played == len(g.Setup.Moves) {
		return nil, room.Refuse(room.BadState, "There are no more moves to play.").Because("no_moves", nil)
	}
	return g.startAuto(recordedMoves), nil
}

func (g *game) nextRecordedMove() []room.Event {
	if s := g.Setup; s.Played < len(s.Moves) {
		if events, err := g.land(s.Moves[s.Played], nil); err == nil {
			return events
		}
	}
	return only(autoEvent.New(autoSet{}))
}
