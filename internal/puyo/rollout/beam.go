package rollout

import (
	"popline/internal/puyo/bitboard"
	"popline/internal/puyo/valuenet"
)

// realChain is the length from which a chain ends a line of play. Shorter pops only tidy the board.
const realChain = 4

// node is a board at rest that some line of play reaches.
type node struct {
	board bitboard.Board
	value int32
}

// beam holds the best nodes at one depth, best first.
type beam struct {
	nodes []node
	width int
}

// offer keeps a board if it is among the best, and not there already.
func (b *beam) offer(board *bitboard.Board, value int32) {
	at := len(b.nodes)
	if at == b.width && value <= b.nodes[at-1].value {
		return
	}
	for ; at > 0 && b.nodes[at-1].value <= value; at-- {
		if b.nodes[at-1].value == value && b.nodes[at-1].board == *board {
			return
		}
	}
	if len(b.nodes) < b.width {
		b.nodes = append(b.nodes, node{})
	}
	copy(b.nodes[at+1:], b.nodes[at:])
	b.nodes[at] = node{*board, value}
}

// expander finds and values the children of boards. It holds its buffers, so that a search barely allocates.
type expander struct {
	judge  valuenet.Judge
	landed [valuenet.Batch]bitboard.Probe
	boards [valuenet.Batch]bitboard.Board
	values [valuenet.Batch]int32
	beams  [2]beam
}

// expand offers a beam each child of a board whose line of play goes on, and returns the best chain of any.
func (e *expander) expand(parent *bitboard.Board, p pair, into *beam) (best chain) {
	moves, n := parent.Moves(p.axis, p.child), 0
	for set := moves; set != 0; set &= set - 1 {
		e.landed[n].Board = *parent
		e.landed[n].Board.Land(p.axis, p.child, set.First())
		n++
	}
	bitboard.Fire(e.landed[:n])

	living := 0
	for i := 0; i < n; i, moves = i+1, moves&(moves-1) {
		child := &e.landed[i]
		if child.Board.Dead() {
			continue
		}
		if child.Chains < realChain {
			e.boards[living] = child.Board
			living++
		}
		if child.Chains > 1 { // A probe's points leave out the bonuses, so it is played again.
			board := *parent
			board.Land(p.axis, p.child, moves.First())
			if steps, score := board.Resolve(); score > best.score {
				best = chain{steps, score}
			}
		}
	}
	e.judge.Values(e.boards[:living], e.values[:])
	for i := range living {
		into.offer(&e.boards[i], e.values[i])
	}
	return best
}

// advance fills a beam with the best children of some nodes, and returns the best chain that they can fire.
func (e *expander) advance(parents []node, p pair, into *beam) (best chain) {
	into.nodes = into.nodes[:0]
	for i := range parents {
		if fired := e.expand(&parents[i].board, p, into); fired.score > best.score {
			best = fired
		}
	}
	return best
}

// outcome is the best that a beam found along one sequence.
type outcome struct {
	// worth is that of the best chain fired on the way, or else of the best board at the end.
	worth float64
	// fired is the best chain on the way, and firedWorth is its worth.
	fired      chain
	firedWorth float64
	// last is the beam at the end, until the expander's next use.
	last []node
}

// follow plays a sequence from some nodes, which it leaves as they are.
func (e *expander) follow(from []node, pairs []pair, width int, a aim) (o outcome) {
	// With no chain in sight, as on a board full of nuisance, living longer is still better.
	const perPairLived = 1e-6
	kept := 1.0
	for i := 0; i < len(pairs) && len(from) > 0; i++ {
		into := &e.beams[i%2]
		into.width = width
		fired := e.advance(from, pairs[i], into)
		if worth := kept * a.worth(fired); worth > o.firedWorth {
			o.fired, o.firedWorth = fired, worth
		}
		from, kept, o.worth = into.nodes, kept*a.patience, o.worth+perPairLived
	}
	o.last, o.worth = from, max(o.worth, o.firedWorth)
	if len(from) > 0 && !a.mustFire {
		o.worth = max(o.worth, kept*float64(from[0].value)/valuenet.One)
	}
	return o
}
