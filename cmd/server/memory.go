package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	sampleEvery = 3 * time.Second
	// A server is quiet if it allocates less than quietBytes between two samples,
	// which leaves room for the pings of a large crowd.
	quietBytes = 6 << 20
	// worthReleasing is how much must have been allocated to pay for a collection.
	worthReleasing = 32 << 20
	// A server is busy if it allocates more than busyBytes twice running, which a passing rush does not.
	busyBytes = 16 << 20
	// busyHeadroom is the most garbage that a busy server gathers beyond the runtime's usual amount.
	busyHeadroom   = 64 << 20
	usualGCPercent = 100
)

// tuneMemory fits the heap to the load, until ctx ends. An operator who sets GOGC
// gets the runtime's own behaviour.
//
// When a rush is over, it gives garbage back to the system. Go collects as it allocates, so a
// crowd that arrives and then only listens would leave its handshakes resident for minutes.
// Without this an idle spectator takes 29% more memory (5.4 KB, not 4.2, in the
// benchmark's idle workload of 10,000).
//
// While the server is busy, it collects less often. That saves about 3% of a message's
// CPU in the bingo benchmark, for 7 KB more a connection.
func tuneMemory(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	var tuner memoryTuner
	for ticks, percent := time.Tick(sampleEvery), usualGCPercent; ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		plan := tuner.plan(sampleHeap())
		if plan.gcPercent != percent {
			percent = plan.gcPercent
			debug.SetGCPercent(percent)
		}
		if plan.release {
			debug.FreeOSMemory()
		}
	}
}

// heapSample is in bytes. allocated counts from the start.
type heapSample struct{ allocated, live uint64 }

func sampleHeap() heapSample {
	s := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(s)
	return heapSample{s[0].Value.Uint64(), s[1].Value.Uint64()}
}

type memoryPlan struct {
	gcPercent int
	release   bool
}

type memoryTuner struct {
	// These are how much had been allocated by the last sample and the last release.
	atSample, atRelease uint64
	wasBusy             bool
}

func (t *memoryTuner) plan(heap heapSample) memoryPlan {
	plan, lately := memoryPlan{gcPercent: usualGCPercent}, heap.allocated-t.atSample
	switch {
	case lately > busyBytes && t.wasBusy:
		plan.gcPercent += int(100 * busyHeadroom / max(heap.live, busyHeadroom))
	case lately < quietBytes && heap.allocated-t.atRelease > worthReleasing:
		plan.release, t.atRelease = true, heap.allocated
	}
	t.atSample, t.wasBusy = heap.allocated, lately > busyBytes
	return plan
}
