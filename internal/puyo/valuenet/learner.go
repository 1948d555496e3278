package valuenet

import "math/rand/v2"

// Learner fits a network to targets, by gradient descent.
//
// It keeps 16 more bits of each weight than the network does, since most steps are smaller than the network's unit.
// They are integers so that one addition moves two.
type Learner struct {
	// Network is the weights as of the last call to Publish.
	Network *Network
	rows    [rowCount]fineRow
}

// fineRow holds two 32-bit weights in a word, in the manner of packedRow.
type fineRow [hidden / 2]uint64

const fineOne = One << 16

func join(even, odd int32) uint64 { return uint64(even) + uint64(odd)<<32 }

func split(word uint64) (even, odd int32) { return int32(word), int32((word + 1<<31) >> 32) }

// Random returns a network that knows nothing.
func Random(rng *rand.Rand) *Network {
	n := new(Network)
	for i := range n.rows {
		var weights [hidden]int16
		for j := range weights {
			weights[j] = int16(rng.IntN(25) - 12)
		}
		n.rows[i] = pack(&weights)
	}
	return n
}

// NewLearner returns a learner that starts from a copy of a network.
func NewLearner(from *Network) *Learner {
	l := &Learner{Network: new(Network)}
	for i := range l.rows {
		weights := from.rows[i].unpack()
		for j := range l.rows[i] {
			l.rows[i][j] = join(int32(weights[2*j])<<16, int32(weights[2*j+1])<<16)
		}
	}
	l.Publish()
	return l
}

// Learn moves the value of some features towards a target, by about a share of the difference.
func (l *Learner) Learn(f *Features, target, share float64) {
	var sum fineRow
	for _, feature := range f.rows() {
		sum.add(&l.rows[feature])
	}
	var value int64
	for _, word := range sum {
		even, odd := split(word)
		value += int64(max(even, 0)) - int64(max(odd, 0))
	}

	// About half of the units are positive, and only those move.
	size := int32(share * (target - float64(value)/fineOne) * fineOne / float64(featureCount*hidden/2))
	var step fineRow
	for i, word := range sum {
		even, odd := split(word)
		step[i] = join(size*min(max(even, 0), 1), -size*min(max(odd, 0), 1))
	}
	for _, feature := range f.rows() {
		l.rows[feature].add(&step)
	}
}

func (row *fineRow) add(other *fineRow) {
	for i := 0; i < len(row); i += 4 {
		to, from := (*[4]uint64)(row[i:]), (*[4]uint64)(other[i:])
		to[0], to[1], to[2], to[3] = to[0]+from[0], to[1]+from[1], to[2]+from[2], to[3]+from[3]
	}
}

// Publish rounds the weights into the network.
func (l *Learner) Publish() {
	round := func(w int32) uint64 { return uint64((w + 1<<15) >> 16) }
	for i := range l.rows {
		for j := range l.Network.rows[i] {
			a, b := split(l.rows[i][2*j])
			c, d := split(l.rows[i][2*j+1])
			l.Network.rows[i][j] = round(a) + round(b)<<16 + round(c)<<32 + round(d)<<48
		}
	}
}
