package main

import (
	"context"
	"fmt"

	"github.com/prometheus/procfs"
)

const (
	// capacityRuns is how many runs in a row a number of rooms must pass.
	capacityRuns = 3
	capacityStep = 250
	// maxSockets fits Linux's usual range of ports, which all come from one address.
	maxSockets = 26_000
	spareFiles = 200
)

// capacityWorkload is the bingo workload at the largest size that meets its p99 with no errors.
var capacityWorkload = workload{
	name:    "capacity",
	title:   "%d bingo rooms of 4 are the most that held, each making one call a second, journal on",
	compare: findCapacity,
	targets: func(o outcome) []target { return o.figures },
}

func findCapacity(ctx context.Context, b *bench, o outcome) (outcome, error) {
	ceiling, err := mostRooms()
	if err != nil {
		return o, err
	}
	o.figures = []target{plain("the most rooms that ulimit -n and the ports allow", float64(ceiling))}
	o.size, err = largest(ceiling, capacityStep, func(rooms int) (held bool, err error) {
		var r result
		for run := 1; run <= capacityRuns; run++ {
			if r, err = b.runPopline(ctx, bingoWorkload, rooms); err != nil {
				return false, err
			}
			name := fmt.Sprintf("p99 with %d rooms, run %d with %d errors and other load %.2f, ms", rooms, run, r.errors, r.otherCores())
			p99 := under(name, r.latencyMillis(0.99), bingoP99Millis)
			if o.figures = append(o.figures, p99); !p99.met || r.errors > 0 {
				return false, nil
			}
		}
		o.popline = r
		return true, nil
	})
	return o, err
}

func mostRooms() (int, error) {
	self, err := procfs.Self()
	if err != nil {
		return 0, err
	}
	limits, err := self.Limits()
	return (int(min(limits.OpenFiles, maxSockets)) - spareFiles) / bingoSeats, err
}

// largest returns the ceiling if that holds, or else by bisection the largest multiple of step that does.
func largest(ceiling, step int, holds func(size int) (bool, error)) (int, error) {
	held, failed := 0, ceiling+1
	for size := ceiling; held < size && size < failed; size = max((held+failed)/2/step*step, held+step) {
		switch ok, err := holds(size); {
		case err != nil:
			return 0, err
		case ok:
			held = size
		default:
			failed = size
		}
	}
	return held, nil
}
