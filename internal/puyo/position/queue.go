package position

import "popline/room/puyo"

// queueFormat spells a pair in one character, and its move in the next.
type queueFormat struct {
	alphabet alphabet
	pair     func(axis, child int) int // Colours count from 0.
	move     func(puyo.Move) int
	// unplaced is written for a pair with no move, and isUnplaced tells every number that means so.
	unplaced   int
	isUnplaced func(int) bool
}

const (
	colours   = 5
	rotations = 4
)

func (q queueFormat) read(code string) (pairs []puyo.Pair, moves []puyo.Move, err error) {
	numbers, err := q.alphabet.read(code)
	if err != nil {
		return nil, nil, err
	}
	if len(numbers)%2 != 0 {
		return nil, nil, errDamagedLink
	}
	for i := range len(numbers) / 2 {
		pair, ok := q.findPair(numbers[2*i])
		if !ok {
			return nil, nil, errPair(i)
		}
		pairs = append(pairs, pair)
		if q.isUnplaced(numbers[2*i+1]) {
			continue
		}
		move, ok := q.findMove(numbers[2*i+1])
		if !ok {
			return nil, nil, errMove(i)
		}
		if len(moves) < i {
			return nil, nil, errMoveGap(i)
		}
		moves = append(moves, move)
	}
	return pairs, moves, nil
}

func (q queueFormat) findPair(number int) (puyo.Pair, bool) {
	for i := range colours * colours {
		if axis, child := i/colours, i%colours; q.pair(axis, child) == number {
			return puyo.Pair{Axis: puyo.Red + puyo.Cell(axis), Child: puyo.Red + puyo.Cell(child)}, true
		}
	}
	return puyo.Pair{}, false
}

func (q queueFormat) findMove(number int) (puyo.Move, bool) {
	for i := range puyo.Columns * rotations {
		if move := (puyo.Move{Column: i / rotations, Rotation: i % rotations}); q.move(move) == number {
			return move, true
		}
	}
	return puyo.Move{}, false
}

func (q queueFormat) write(p Position) string {
	var numbers []int
	for i, pair := range p.Pairs {
		move := q.unplaced
		if i < len(p.Moves) {
			move = q.move(p.Moves[i])
		}
		numbers = append(numbers, q.pair(int(pair.Axis-puyo.Red), int(pair.Child-puyo.Red)), move)
	}
	return q.alphabet.write(numbers...)
}
