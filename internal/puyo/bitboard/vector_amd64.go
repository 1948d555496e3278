//go:build !purego

package bitboard

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var vector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

func resolve(f *Board) (chains, score int) {
	if !vector {
		return resolveGo(f)
	}
	return resolveAVX2(f)
}

// colourTally is what one colour adds to a step. The assembly sums the five colours' tallies as 32-bit numbers.
//
//nolint:unused // The assembly reads it.
type colourTally struct {
	groupBonus, colours uint8
	// A colour with enough puyos for two groups is large, and gets its bonus from a flood fill. ifLarge is then all ones.
	largePuyos, ifLarge uint8
}

// These are by a number of puyos.
//
//nolint:unused // The assembly reads them.
var colourTallies, groupBonusesBySize = func() (tallies [Rows*Columns + 1]colourTally, bonuses [Rows*Columns + 1]uint8) {
	for puyos := popSize; puyos < len(tallies); puyos++ {
		bonuses[puyos] = uint8(groupBonus(puyos))
		if puyos < 2*popSize {
			tallies[puyos] = colourTally{groupBonus: bonuses[puyos], colours: 1}
		} else {
			tallies[puyos] = colourTally{colours: 1, largePuyos: uint8(puyos), ifLarge: 0xff}
		}
	}
	return tallies, bonuses
}()

// maxChains is the most steps that a full board has puyos for.
const maxChains = Rows * Columns / popSize

var powers = func() (byStep [maxChains + 2]int) {
	for step := range byStep {
		byStep[step] = Power(step)
	}
	return byStep
}()

// triggers leaves purple to Go: four colours fill the registers, and only a painted board has a fifth.
func triggers(f *Board, open Mask, into *[MaxTriggers]Probe, all bool) int {
	if !vector || !f.ones.And(f.fours).Empty() {
		return triggersGo(f, open, into, all)
	}
	return triggersAVX2(f, open, into, all)
}

// colourPlanes holds, for each plane, a board's worth of the digit of red, green, blue and yellow.
// It fills the spare lanes too, so that their emptiness matches no colour.
//
//nolint:unused // The assembly reads it.
var colourPlanes = func() (planes [3][4]Mask) {
	for i := range planes[0] {
		one, two, four := (Red + Cell(i)).digits()
		planes[0][i], planes[1][i], planes[2][i] = Mask{one, one}, Mask{two, two}, Mask{four, four}
	}
	return planes
}()

// fire plays one step of every chain that is still running, in rounds. Steps of different chains overlap in the
// processor, and no branch depends on how long any one chain is.
func fire(probes []Probe) {
	if !vector {
		fireGo(probes)
		return
	}
	const batchSize = 512
	var running [batchSize + 1]uint16
	for ; len(probes) > 0; probes = probes[min(len(probes), batchSize):] {
		batch := probes[:min(len(probes), batchSize)]
		for i := range batch {
			running[i], batch[i].Points = uint16(i)*uint16(unsafe.Sizeof(Probe{})), 0
		}
		for steps, n := 0, len(batch); n > 0; steps++ {
			running[n] = running[n-1] // Chains are played in twos, and an odd one is paired with itself.
			n = stepProbesAVX2(&batch[0], &running[0], n, steps, powers[steps+1])
			if n >= 2 && running[n-1] == running[n-2] {
				n--
			}
		}
	}
}

func survey(a, b *Board, into *[2]Survey) {
	if !vector {
		into[0], into[1] = a.survey(), b.survey()
		return
	}
	surveyAVX2(a, b, into)
}

//go:noescape
func surveyAVX2(a, b *Board, into *[2]Survey)

//go:noescape
func resolveAVX2(f *Board) (chains, score int)

//go:noescape
func triggersAVX2(f *Board, open Mask, into *[MaxTriggers]Probe, all bool) int

// stepProbesAVX2 sets Chains to steps and plays one more step, for the probes at the first n byte offsets in running,
// with n rounded up to an even number. It moves the offsets of those that popped to the front, and returns how many.
//
//go:noescape
func stepProbesAVX2(probes *Probe, running *uint16, n, steps, power int) int
