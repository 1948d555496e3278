package limit

import (
	"context"
	"errors"
)

// errBusy means that the server as a whole has no CPU time for a job.
var errBusy = errors.New("the server is busy")

// workQueue runs jobs one at a time, in order of arrival, so that rooms keep the other cores.
type workQueue struct {
	// Both are semaphores. A running job still counts as queued.
	queued, running chan struct{}
}

func newWorkQueue(size int) workQueue {
	return workQueue{queued: make(chan struct{}, size), running: make(chan struct{}, 1)}
}

// run waits for a job's turn, and runs it on the caller's goroutine. It returns errBusy
// at once if the queue is full, or if admit, which is asked only when it is not, says no.
func (q workQueue) run(ctx context.Context, admit func() bool, job func() error) error {
	select {
	case q.queued <- struct{}{}:
		defer func() { <-q.queued }()
	default:
		return errBusy
	}
	if !admit() {
		return errBusy
	}
	select {
	case q.running <- struct{}{}:
		defer func() { <-q.running }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}
