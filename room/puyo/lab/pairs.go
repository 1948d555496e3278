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

// replay plays up to n of the moves, and returns the field as the last of them lands and how many were legal.
func (s setup) replay(n int) (field puyo.Field, legal int) {
	if s.Start != nil {
		field = *s.Start
	}
	for rest := field; legal < min(n, len(s.Pairs)); legal++ {
		if legal > 0 {
			rest = field.Resolve().Final
		}
		landed, ok := rest.Place(s.Pairs[legal], s.Moves[legal])
		if !ok {
			break
		}
		field = landed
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
	return g.land(placed{Move: args.Move, By: in.By})
}

// land completes and announces a placement.
func (g *game) land(p placed) ([]room.Event, error) {
	if len(g.coming()) == 0 {
		return nil, errNoPairs
	}
	landingField, s := g.landingField(), g.Setup
	field, ok := landingField.Place(g.coming()[0], p.Move)
	if !ok {
		return nil, room.Refuse(badMove, "The pair cannot get there.").Because("unreachable", nil)
	}
	p.Field, p.Cells, p.analysis = field, added(landingField.Settled(), field), analyse(field)
	p.Recorded = s.Played < len(s.Moves) && s.Moves[s.Played] == p.Move && !g.poppedStart()
	p.attemptStatus = g.afterMove(p.Move, p.Recorded).judge()
	return only(placedEvent.New(p)), nil
}

// poppedStart reports whether playback has changed the field that the first of the moves was recorded on.
func (g *game) poppedStart() bool {
	return g.Setup.Played == 0 && g.Shown.Field.Settled() != g.origin().Settled()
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
	args := struct{ Played, By int }{Played: -1}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	s := g.Setup
	if args.By != 0 {
		args.Played = stepBy(s.Played, args.By, len(s.Moves))
	}
	if err := room.CheckRange("played", args.Played, 0, len(s.Moves)); err != nil {
		return nil, err
	}
	s.Played = args.Played
	return g.show(fieldSet{setup: s}), nil
}

// stepBy moves along from 0 to last, and stops at either end. A command that says "by" counts however quickly it follows
// another, where one that names its target would be worked out from an old screen.
func stepBy(from, by, last int) int { return from + min(max(by, -from), last-from) }

// nextMove plays one recorded move as it was played: the pair drops, and its chain pops.
func (g *game) nextMove(room.Input) ([]room.Event, error) {
	s := g.Setup
	if s.Played == len(s.Moves) {
		return nil, nil // A quick press too many.
	}
	var events []room.Event
	next := *g
	if g.poppedStart() {
		events, next.Shown.Field = g.show(fieldSet{setup: s}), g.origin()
	}
	landing, err := next.land(placed{Move: s.Moves[s.Played], Stepped: true})
	if err != nil {
		return nil, err
	}
	return append(events, landing...), nil
}

func (g *game) playMoves(room.Input) ([]room.Event, error) {
	if g.Setup.Played == len(g.Setup.Moves) {
		return nil, room.Refuse(room.BadState, "There are no more moves to play.").Because("no_moves", nil)
	}
	return g.startAuto(recordedMoves), nil
}

func (g *game) nextRecordedMove() []room.Event {
	if s := g.Setup; s.Played < len(s.Moves) {
		if events, err := g.land(placed{Move: s.Moves[s.Played]}); err == nil {
			return events
		}
	}
	return only(autoEvent.New(autoSet{}))
}
