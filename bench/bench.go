package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"time"
)

// spareTime bounds all of a run but its window.
const spareTime = 3 * time.Minute

// bench runs servers, one at a time, from a temporary directory.
type bench struct {
	settings
	dir string
}

// outcome is one workload's results. A peer that did not run has none.
type outcome struct {
	workload                          workload
	size                              int
	popline, tenth, floor, centrifuge result
	// figures are what a workload's own comparison measured.
	figures []target
}

func (b *bench) build(ctx context.Context) error {
	builds := [][]string{{"build", "-o", b.dir, "./peers/..."}}
	if b.server == "" {
		b.server = filepath.Join(b.dir, "popline")
		builds = append(builds, []string{"-C", "..", "build", "-o", b.server, "./cmd/server"})
	}
	for _, args := range builds {
		if output, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("go %v: %w\n%s", args, err, output)
		}
	}
	return nil
}

// compare runs a workload on Popline, on the peers, and at a tenth of its size.
func (b *bench) compare(ctx context.Context, w workload) (o outcome, err error) {
	o = outcome{workload: w, size: max(1, int(float64(w.size)*b.scale))}
	if w.compare != nil {
		return w.compare(ctx, b, o)
	}
	if o.popline, err = b.runPopline(ctx, w, o.size); err != nil {
		return o, err
	}
	if b.peers {
		if o.floor, err = b.runPeer(ctx, w, floorPeer, o.popline.trace); err != nil {
			return o, err
		}
		if o.centrifuge, err = b.runPeer(ctx, w, centrifugePeer, o.popline.trace); err != nil {
			return o, err
		}
	}
	if b.tenth {
		o.tenth, err = b.runPopline(ctx, w, max(1, o.size/10))
	}
	return o, err
}

func (b *bench) runPopline(ctx context.Context, w workload, size int) (result, error) {
	data, err := os.MkdirTemp(b.dir, "data-")
	if err != nil {
		return result{}, err
	}
	t := trial{
		label:   fmt.Sprintf("%s: Popline with %d", w.name, size),
		command: []string{b.server, "-addr=127.0.0.1:0", "-data=" + data, "-ip-limits=false", "-log-level=warn"},
		prepare: func(ctx context.Context, c *clientPool) (play, error) { return w.prepare(ctx, c, size) },
	}
	if b.profiles != "" {
		if t, err = profiled(t, filepath.Join(b.profiles, fmt.Sprintf("%s-%d", w.name, size))); err != nil {
			return result{}, err
		}
	}
	return b.measure(ctx, t)
}

func (b *bench) runPeer(ctx context.Context, w workload, p peer, s trace) (result, error) {
	tapeFile := filepath.Join(b.dir, "recording")
	if err := s.recording.Save(tapeFile); err != nil {
		return result{}, err
	}
	return b.measure(ctx, trial{
		label:   w.name + ": " + p.name,
		command: []string{filepath.Join(b.dir, p.name), tapeFile},
		prepare: func(ctx context.Context, c *clientPool) (play, error) { return p.prepare(ctx, c, s) },
		repeats: &s,
	})
}

// trial is one run of one server.
type trial struct {
	label   string
	command []string
	prepare func(context.Context, *clientPool) (play, error)
	// repeats is what a peer's clients must receive. Popline's must agree with each other.
	repeats *trace
}

func (b *bench) measure(ctx context.Context, t trial) (result, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, b.window+spareTime, errors.New("the run took too long"))
	defer cancel()
	s, err := startServer(ctx, t.command[0], t.command[1:]...)
	if err != nil {
		return result{}, err
	}
	c := &clientPool{server: s, progress: b.newBar(t.label+", connecting", 1)}
	defer c.leave()
	defer s.stop()

	empty, err := s.usage()
	if err != nil {
		return result{}, err
	}
	play, err := t.prepare(ctx, c)
	finish(c.progress)
	if err != nil {
		return result{}, err
	}
	if err := c.settle(ctx); err != nil {
		return result{}, err
	}
	// The clients' own garbage should not be collected on the server's time.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	c.openWindow()

	defer b.showWindow(t.label + ", measuring")()
	before, err := s.usage()
	if err != nil {
		return result{}, err
	}
	if err := errors.Join(play(ctx, b.window), c.settle(ctx)); err != nil {
		return result{}, err
	}
	after, err := s.usage()
	r := result{empty: empty, before: before, after: after, trace: c.trace(before.at)}
	if t.repeats != nil {
		r.trace = *t.repeats
	}
	r.connections, r.delivered = c.audit(r.trace)

	c.mu.Lock()
	defer c.mu.Unlock()
	r.botPaces = slices.Sorted(slices.Values(c.botPaces))
	r.latencies, r.errors, r.firstError = slices.Sorted(slices.Values(c.latencies)), c.errors, c.firstError
	return r, err
}
