package valuenet

import "popline/internal/puyo/bitboard"

// Batch is the most boards that a Judge takes at once. It is the most ways that a pair can land.
const Batch = 22

// Judge values boards with a network. It holds its buffers, so each goroutine needs its own.
type Judge struct {
	Network  *Network
	triggers [Batch * bitboard.MaxTriggers]bitboard.Probe
	features [Batch]Features
}

// describe returns the features of some boards at rest, which last until the next call.
func (j *Judge) describe(boards []bitboard.Board) []Features {
	var starts [Batch + 1]int
	for i := range boards {
		room := (*[bitboard.MaxTriggers]bitboard.Probe)(j.triggers[starts[i]:])
		starts[i+1] = starts[i] + boards[i].Triggers(room, false)
	}
	bitboard.Fire(j.triggers[:starts[len(boards)]])
	for i := range boards {
		j.features[i].describe(&boards[i], j.triggers[starts[i]:starts[i+1]])
	}
	return j.features[:len(boards)]
}

// Values sets the value of each of some boards at rest.
func (j *Judge) Values(boards []bitboard.Board, values []int32) {
	features := j.describe(boards)
	for i := range features {
		values[i] = value(j.Network, &features[i])
	}
}

// Features returns the features of one board at rest.
func (j *Judge) Features(board bitboard.Board) Features {
	return j.describe([]bitboard.Board{board})[0]
}

// Value returns the value of one board at rest.
func (j *Judge) Value(board bitboard.Board) int32 {
	features := j.Features(board)
	return value(j.Network, &features)
}
