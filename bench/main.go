// Command bench plays real matches against the built server, has two peers send
// the same bytes at the same pace, and prints what each one cost. It needs
// Linux, and is run from its own directory: go -C bench run .
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

type settings struct {
	workloads []workload
	scale     float64
	// window is how long each server is measured.
	window   time.Duration
	peers    bool
	tenth    bool
	runs     int
	server   string
	profiles string
	progress io.Writer
}

func main() {
	s := settings{workloads: workloads, progress: os.Stderr}
	flag.Func("work", "run only these `workloads`, with commas between: "+workloadNames(), s.pickWorkloads)
	flag.Float64Var(&s.scale, "scale", 1, "multiply every load by this `factor`; the targets are for 1")
	flag.DurationVar(&s.window, "window", 16*time.Second, "measure each server for this `time`; over 15s takes in a ping to every client")
	flag.BoolVar(&s.peers, "peers", true, "run the floor and centrifuge too")
	flag.BoolVar(&s.tenth, "tenth", true, "run Popline at a tenth of the load too")
	flag.IntVar(&s.runs, "runs", 1, "run the workloads this many `times`")
	capacity := flag.Bool("capacity", false, "search for the most bingo rooms that meet their p99, in place of the workloads")
	flag.StringVar(&s.server, "server", "", "measure this `program` (default: build ../cmd/server)")
	flag.StringVar(&s.profiles, "profiles", "", "save Popline's CPU and heap profiles in this `directory`, at some cost to its figures")
	flag.Parse()
	if *capacity {
		s.workloads = []workload{capacityWorkload}
	}
	// The clients share the cores with the server, so they spend memory to save CPU.
	debug.SetGCPercent(400)
	// This bounds a long window, in which they otherwise do not collect.
	debug.SetMemoryLimit(2 << 30)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, s, func(o outcome) error { return o.print(os.Stdout) })
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s *settings) pickWorkloads(list string) error {
	s.workloads = nil
	for name := range strings.SplitSeq(list, ",") {
		i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == name })
		if i < 0 {
			return fmt.Errorf("the workloads are %s", workloadNames())
		}
		s.workloads = append(s.workloads, workloads[i])
	}
	return nil
}

func workloadNames() string {
	var names []string
	for _, w := range workloads {
		names = append(names, w.name)
	}
	return strings.Join(names, ", ")
}

// run measures each workload, and reports its outcome as soon as it is known.
func run(ctx context.Context, s settings, report func(outcome) error) (err error) {
	if s.scale <= 0 || s.runs <= 0 || s.window < time.Second {
		return errors.New("-scale and -runs must be above 0, and -window at least 1s")
	}
	b := bench{settings: s}
	if b.dir, err = os.MkdirTemp("", "popline-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if err := b.build(ctx); err != nil {
		return err
	}
	for _, w := range slices.Repeat(s.workloads, s.runs) {
		o, err := b.compare(ctx, w)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		if err := report(o); err != nil {
			return err
		}
	}
	return nil
}
