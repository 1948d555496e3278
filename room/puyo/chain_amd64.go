//go:build !purego

package puyo

import (
	"slices"

	"golang.org/x/sys/cpu"
)

func runChain(f *Field, popped *[maxChains]Field) int {
	if !cpu.X86.HasAVX2 {
		return runChainGo(f, popped)
	}
	return runChainAVX2(f, popped)
}

// fire plays one step of every chain that is still running, in rounds. Steps of different chains overlap in the
// processor, and no branch depends on how long any one chain is.
func fire(triggers []Trigger) {
	if !cpu.X86.HasAVX2 {
		fireGo(triggers)
		return
	}
	const batchSize = 256
	var running [batchSize + 1]uint8
	for batch := range slices.Chunk(triggers, batchSize) {
		for i := range batch {
			running[i] = uint8(i)
		}
		for steps, n := 0, len(batch); n > 0; steps++ {
			running[n] = running[n-1] // Chains are played in twos, and an odd one is paired with itself.
			n = stepTriggersAVX2(&batch[0], &running[0], n, steps)
			if n >= 2 && running[n-1] == running[n-2] {
				n--
			}
		}
	}
}

// runChainAVX2 is runChainGo in assembly.
//
//go:noescape
func runChainAVX2(f *Field, popped *[maxChains]Field) int

// stepTriggersAVX2 sets Chains to steps and plays one more step, for the triggers at the first n indexes in running,
// with n rounded up to an even number. It moves the indexes of those that popped to the front, and returns how many.
//
//go:noescape
func stepTriggersAVX2(triggers *Trigger, running *uint8, n, steps int) int
