// Package valuenet judges puyo boards for the expert: a small neural network estimates what a board's chain
// will be worth when it is finally fired.
package valuenet

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"
	"unsafe"
)

const (
	hidden       = 64
	featureCount = int(unsafe.Sizeof(Features{})) / 2

	// One is a value of 1. The network is in fixed point, so that every machine ranks boards alike.
	One = 1 << 14
)

// Network has one hidden layer, which is the sum of the rows that a board's features pick.
// The board's value is the sum of its positive even units, less that of its positive odd ones.
type Network struct{ rows [rowCount]packedRow }

func (f *Features) rows() *[featureCount]uint16 { return (*[featureCount]uint16)(unsafe.Pointer(f)) }

// packedRow holds four weights in a word, as the sum of each shifted by 16 bits more than the last.
// Adding words then adds four units at once, in plain Go too.
type packedRow [hidden / 4]uint64

// signs makes the four sums in a word unsigned, so that none borrows from the next.
const signs = 0x8000_8000_8000_8000

func pack(weights *[hidden]int16) (row packedRow) {
	for i, w := range weights {
		row[i/4] += uint64(w) << (16 * (i % 4))
	}
	return row
}

func (row *packedRow) unpack() (weights [hidden]int16) {
	for i, word := range row {
		word = (word + signs) ^ signs
		weights[4*i], weights[4*i+1], weights[4*i+2], weights[4*i+3] = int16(word), int16(word>>16), int16(word>>32), int16(word>>48)
	}
	return weights
}

func (n *Network) units(f *Features) [hidden]int16 {
	var sum packedRow
	for i := 0; i < len(sum); i += 4 { // Four sums stay in registers.
		var a, b, c, d uint64
		for _, feature := range f.rows() {
			words := (*[4]uint64)(n.rows[feature][i:])
			a, b, c, d = a+words[0], b+words[1], c+words[2], d+words[3]
		}
		sum[i], sum[i+1], sum[i+2], sum[i+3] = a, b, c, d
	}
	return sum.unpack()
}

func output(units *[hidden]int16) (value int32) {
	for i := 0; i < hidden; i += 2 {
		value += int32(max(units[i], 0)) - int32(max(units[i+1], 0))
	}
	return value
}

func valueGo(n *Network, f *Features) int32 {
	units := n.units(f)
	return output(&units)
}

//go:embed network.bin
var trainedFile []byte

// Trained returns the network that the expert plays with. It is shared, and must not be changed.
var Trained = sync.OnceValue(func() *Network {
	n := new(Network)
	if err := n.UnmarshalBinary(trainedFile); err != nil {
		panic("valuenet: network.bin: " + err.Error())
	}
	return n
})

// MarshalBinary writes the form of network.bin: each row's weights in turn, as little-endian 16-bit integers.
func (n *Network) MarshalBinary() ([]byte, error) {
	weights := make([]int16, 0, rowCount*hidden)
	for i := range n.rows {
		row := n.rows[i].unpack()
		weights = append(weights, row[:]...)
	}
	return binary.Append(nil, binary.LittleEndian, weights)
}

// UnmarshalBinary reads what MarshalBinary writes.
func (n *Network) UnmarshalBinary(data []byte) error {
	weights := make([]int16, rowCount*hidden)
	if size := binary.Size(weights); len(data) != size {
		return fmt.Errorf("a network takes %d bytes, not %d", size, len(data))
	}
	if _, err := binary.Decode(data, binary.LittleEndian, weights); err != nil {
		return err
	}
	for i := range n.rows {
		n.rows[i] = pack((*[hidden]int16)(weights[i*hidden:]))
	}
	return nil
}
