package valuenet

import "popline/internal/puyo/bitboard"

// rank orders fired triggers, and 0 stands for none. The trigger's details ride in its low bits,
// so that finding the best takes no branch.
type rank uint64

// rankOf goes by length and points. Each further puyo that is needed costs about a third of a step.
func rankOf(t *bitboard.Probe, index int) rank {
	chains, needed := rank(t.Chains), rank(t.Needed)
	merit := 256*chains + rank(t.Points)/4 + (3-needed)*(64+12*chains)
	return merit<<40 | rank(index)<<32 | needed<<24 | rank(t.Column)<<16 | rank(t.Colour)<<8 | chains
}

func (r rank) chains() int { return int(uint8(r)) }
func (r rank) colour() int { return int(r >> 8 & 7) }
func (r rank) column() int { return int(r >> 16 & 7) }
func (r rank) needed() int { return int(r >> 24 & 3) }
func (r rank) index() int  { return int(uint8(r >> 32)) }
