package sqlite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

const (
	// probeAfter is how long the writer stays idle before it tests the disk with a small write.
	probeAfter = 10 * time.Second
	// stallAfter is how long a commit may take before the journal counts as down.
	stallAfter = 5 * time.Second
	// outageProbeBytes is more than a room usually writes, so that a disk with a few
	// bytes left does not pass for a healthy one.
	outageProbeBytes, idleProbeBytes = 64 << 10, 8
)

var errStalled = errors.New("the disk has not finished a write in " + stallAfter.String())

// health is what the writer knows of its disk. Any goroutine may read it.
type health struct {
	files openFiles
	// failing is set from a failed batch until the next good one.
	failing atomic.Bool
	// busySince is the start of the commit in progress, or nil.
	busySince atomic.Pointer[time.Time]
	// damage, once set, stops all writes, which could only spread it.
	damage atomic.Pointer[error]
}

// openFiles identifies the files that SQLite has open. It goes on writing to them
// after they are deleted, and reports success.
type openFiles struct {
	path    string
	db, wal os.FileInfo
}

func identify(path string) (openFiles, error) {
	db, dbErr := os.Stat(path)
	wal, walErr := os.Stat(path + "-wal")
	return openFiles{path, db, wal}, errors.Join(dbErr, walErr)
}

// inspect returns the log's size, unless the next start would not find these files whole.
func (h *health) inspect() (walBytes int64, err error) {
	if damage := h.damage.Load(); damage != nil {
		return 0, *damage
	}
	now, err := identify(h.files.path)
	if err != nil || !os.SameFile(now.db, h.files.db) || !os.SameFile(now.wal, h.files.wal) {
		moved := fmt.Errorf("%s or its -wal file was deleted, moved or replaced: put it back, or restart the server", h.files.path)
		return 0, errors.Join(moved, err)
	}
	return now.wal.Size(), nil
}

// Check reports whether the journal takes writes. After a failure it has the
// writer try, so that it notices a recovery even while no room is writing.
func (s *Journal) Check(ctx context.Context) error {
	h := &s.writer.health
	if since := h.busySince.Load(); since != nil && time.Since(*since) > stallAfter {
		return errStalled
	}
	if _, err := h.inspect(); err != nil || !h.failing.Load() && !s.writer.reserve.isSpent() {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, stallAfter, errStalled)
	defer cancel()
	return s.writer.do(ctx, func(*batch) error { return nil })
}

func idleProbe() *write {
	return &write{result: make(chan error, 1), run: func(b *batch) error {
		b.exec(updateProbe, idleProbeBytes)
		return nil
	}}
}

// guarded runs a commit, which counts only if it went to the files that a restart would open.
func (w *writer) guarded(commit func() error) error {
	w.health.busySince.Store(new(time.Now()))
	defer w.health.busySince.Store(nil)
	if w.health.failing.Load() || w.health.damage.Load() != nil {
		if _, err := w.health.inspect(); err != nil {
			return err
		}
	}
	err := commit()
	walBytes, gone := w.health.inspect()
	switch {
	case gone != nil:
		return gone
	case isFull(err):
		w.reserve.release()
	case err == nil:
		w.reserve.keep(walBytes)
	}
	// With no room to grow, the log must be reused.
	if w.reserve.isSpent() && !errors.Is(err, errDiskFull) {
		w.wal.restart()
	}
	return err
}

// admit fails a batch before it starts if the disk would. That leaves the index of recent entries alone.
func (w *writer) admit() error {
	if w.reserve.isSpent() {
		if walBytes, err := w.health.inspect(); err == nil {
			w.reserve.keep(walBytes)
		}
	}
	if w.reserve.isSpent() {
		return requireFree(w.statements[selectFreeBytes], leastFreeBytes)
	}
	if w.health.failing.Load() {
		_, err := w.statements[updateProbe].Exec(outageProbeBytes)
		return err
	}
	return nil
}
