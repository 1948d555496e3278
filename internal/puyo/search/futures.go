package search

import (
	"math/rand/v2"
	"slices"

	"popline/room/puyo"
)

// imagine returns sequences of pairs that might follow the known ones.
//
// So that a few of them cover the ground, every two pairs hold four different colours,
// and the first six sequences open with the six pairs that two of those colours can make.
func imagine(count, length int, known []puyo.Pair, rng *rand.Rand) [][]puyo.Pair {
	colours := Palette(known)
	shuffle := func() { rng.Shuffle(len(colours), func(i, j int) { colours[i], colours[j] = colours[j], colours[i] }) }
	shuffle()
	a, b, c, d := colours[0], colours[1], colours[2], colours[3]
	openings := [...][4]puyo.Cell{{a, b, c, d}, {c, d, a, b}, {a, c, b, d}, {b, d, a, c}, {a, d, b, c}, {b, c, a, d}}

	futures := make([][]puyo.Pair, count)
	for i := range futures {
		for bag := openings[i%len(openings)][:]; len(futures[i]) < length; bag = colours {
			futures[i] = append(futures[i], puyo.Pair{Axis: bag[0], Child: bag[1]}, puyo.Pair{Axis: bag[2], Child: bag[3]})
			shuffle()
		}
		futures[i] = futures[i][:max(length, 0)]
	}
	return futures
}

// Palette returns the colours to expect. Purple is among them only once it has been dealt,
// or a bot would wait for ever beside a purple puyo that someone painted.
func Palette(known []puyo.Pair) []puyo.Cell {
	colours := []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow}
	if slices.ContainsFunc(known, func(p puyo.Pair) bool { return p.Axis == puyo.Purple || p.Child == puyo.Purple }) {
		colours = append(colours, puyo.Purple)
	}
	return colours
}
