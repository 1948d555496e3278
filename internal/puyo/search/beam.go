package search

import (
	"context"
	"math/bits"
	"slices"

	"popline/room/puyo"
)

// realChain is the length from which a chain ends a line of play. Shorter pops only tidy the field.
const realChain = 4

// moveSet has one bit for each first move, by its index in the list of legal moves.
type moveSet uint32

func (s moveSet) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// node is a field at rest that some line of play reaches.
type node struct {
	field puyo.Field
	score int32
	// wasted counts the coloured puyos that small pops have used up on the way.
	wasted int32
	firsts moveSet
}

// beam holds the best nodes at one depth, best first.
type beam struct {
	nodes []node
	width int
}

// offer keeps a node if it is among the best. Lines of play that meet in one field become one node.
func (b *beam) offer(n *node) {
	if len(b.nodes) == b.width && n.score < b.nodes[b.width-1].score {
		return
	}
	at, end := 0, len(b.nodes)
	for at < end { // slices.BinarySearchFunc would copy a node for each comparison.
		if middle := (at + end) / 2; b.nodes[middle].score > n.score {
			at = middle + 1
		} else {
			end = middle
		}
	}
	for ; at < len(b.nodes) && b.nodes[at].score == n.score; at++ {
		if b.nodes[at].field == n.field {
			b.nodes[at].firsts |= n.firsts
			return
		}
	}
	if at < b.width {
		b.nodes = slices.Insert(b.nodes[:min(len(b.nodes), b.width-1)], at, *n)
	}
}

// expander turns a node into its scored children. It reuses its buffers, so that a search barely allocates.
type expander struct {
	weights blend
	// fired hears of each chain that a child sets off, and of how many places were still empty.
	fired func(firsts moveSet, room int, result puyo.Result)

	moves    []puyo.Move
	children []child
	triggers []puyo.Trigger
}

type child struct {
	node
	// triggersEnd is where the child's triggers end in the expander's list.
	triggersEnd int
}

// advance fills a beam with the best children of some nodes, and stops early if the context ends.
func (e *expander) advance(ctx context.Context, parents []node, pair puyo.Pair, into *beam) {
	into.nodes = into.nodes[:0]
	for i := 0; i < len(parents) && ctx.Err() == nil; i++ {
		e.expand(&parents[i], pair, into)
	}
}

// expand offers a beam every child of a node that lives and has not fired a real chain.
// The root, which has no first move yet, gives each child its own.
func (e *expander) expand(parent *node, pair puyo.Pair, into *beam) {
	e.moves = parent.field.Moves(e.moves[:0], pair)
	e.children, e.triggers = e.children[:0], e.triggers[:0]
	for i, move := range e.moves {
		n := *parent
		if n.firsts == 0 {
			n.firsts = 1 << i
		}
		if e.play(&n, pair, move) {
			e.triggers = n.field.Triggers(e.triggers)
			e.children = append(e.children, child{n, len(e.triggers)})
		}
	}
	puyo.Fire(e.triggers)

	start := 0
	for i := range e.children {
		c := &e.children[i]
		c.score = e.weights.evaluate(&c.node, e.triggers[start:c.triggersEnd])
		into.offer(&c.node)
		start = c.triggersEnd
	}
}

// play makes a move on a node, and reports whether its line of play goes on.
func (e *expander) play(n *node, pair puyo.Pair, move puyo.Move) bool {
	placed, _ := n.field.Place(pair, move)
	result := placed.Resolve()
	if result.Final.Dead() {
		return false
	}
	if result.Chains > 0 {
		e.fired(n.firsts, placed.Count(puyo.Empty), result)
		n.wasted += int32(coloured(placed) - coloured(result.Final))
	}
	n.field = result.Final
	return result.Chains < realChain
}

func coloured(f puyo.Field) int { return fieldCells - f.Count(puyo.Empty) - f.Count(puyo.Nuisance) }
