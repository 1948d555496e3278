package main

import (
	"testing"

	"popline/internal/roomtest"
)

func TestMemoryFollowsTheLoad(t *testing.T) {
	var (
		tuner memoryTuner
		total uint64
	)
	for _, step := range []struct {
		name string
		// These are in MiB.
		lately, live uint64
		want         memoryPlan
	}{
		{"a quiet start", 1, 0, memoryPlan{gcPercent: 100}},
		{"a rush", 200, 40, memoryPlan{gcPercent: 100}},
		{"after the rush", 1, 40, memoryPlan{gcPercent: 100, release: true}},
		{"still quiet", 1, 40, memoryPlan{gcPercent: 100}},
		{"play begins", 50, 40, memoryPlan{gcPercent: 100}},
		{"busy", 50, 60, memoryPlan{gcPercent: 200}},
		{"busy, with a large heap", 50, 640, memoryPlan{gcPercent: 110}},
		{"light play", 10, 60, memoryPlan{gcPercent: 100}},
		{"quiet again", 1, 60, memoryPlan{gcPercent: 100, release: true}},
	} {
		total += step.lately
		roomtest.Want(t, step.name, tuner.plan(heapSample{total << 20, step.live << 20}), step.want)
	}
}

func TestTheRuntimeHasEachHeapFigure(t *testing.T) {
	roomtest.Want(t, "something was allocated", sampleHeap().allocated > 0, true)
}
