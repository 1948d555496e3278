package limit

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/roomtest"
)

// workers runs jobs that sleep, on a queue with one slot.
type workers struct {
	*Limits
	ctx           context.Context
	loops         sync.WaitGroup
	running, peak atomic.Int64
}

func withWorkers(t *testing.T, test func(t *testing.T, w *workers)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		w := &workers{Limits: New(true, JournalQuota{}, zap.NewNop()), ctx: ctx}
		w.queue = newFairQueue(1)
		test(t, w)
		cancel()
		w.loops.Wait()
		roomtest.Want(t, "jobs left", w.queue.total+len(w.queue.queued)+len(w.queue.backlogged)+len(w.queue.running), 0)
	})
}

// do runs one job, and returns how long it waited and its backlog.
func (w *workers) do(address, kind string, length time.Duration) (waited time.Duration, backlog int) {
	asked := time.Now()
	_ = w.Think(w.ctx, address, kind, func(behind int) error {
		waited, backlog = time.Since(asked), behind
		if now := w.running.Add(1); now > w.peak.Load() {
			w.peak.Store(now)
		}
		defer w.running.Add(-1)
		time.Sleep(length)
		return nil
	})
	return waited, backlog
}

// flood keeps some jobs in the queue, and counts those that finish.
func (w *workers) flood(address, kind string, jobs int, length time.Duration) *atomic.Int64 {
	done := new(atomic.Int64)
	for range jobs {
		w.loops.Go(func() {
			for ; w.ctx.Err() == nil; done.Add(1) {
				w.do(address, kind, length)
			}
		})
	}
	return done
}

func TestAShortJobDoesNotWaitForAFlood(t *testing.T) {
	for name, c := range map[string]struct {
		kinds         []string
		address, kind string
	}{
		"another address's list":       {[]string{"words"}, "192.0.2.2", "words"},
		"a hint in the same classroom": {[]string{"solver"}, "192.0.2.1", "expert"},
		"beside every kind of flood":   {[]string{"words", "solver", "pictures", "coach", "expert"}, "192.0.2.2", "expert"},
	} {
		t.Run(name, func(t *testing.T) {
			withWorkers(t, func(t *testing.T, w *workers) {
				for _, kind := range c.kinds {
					w.flood("192.0.2.1", kind, 60, 3*time.Second)
				}
				for range 50 {
					time.Sleep(700 * time.Millisecond)
					waited, backlog := w.do(c.address, c.kind, 20*time.Millisecond)
					if waited > 500*time.Millisecond || backlog > len(c.kinds) {
						t.Fatalf("waited %v, with a backlog of %d", waited, backlog)
					}
				}
			})
		})
	}
}

func TestAFloodAloneLeavesTheOtherCoresFree(t *testing.T) {
	withWorkers(t, func(t *testing.T, w *workers) {
		done := w.flood("192.0.2.1", "words", 60, 250*time.Millisecond)
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "jobs at once", w.peak.Load(), 1)
		roomtest.Want(t, "jobs done", done.Load(), 240)
	})
}

func TestAddressesShareTimeAndNotJobs(t *testing.T) {
	withWorkers(t, func(t *testing.T, w *workers) {
		long := w.flood("192.0.2.1", "pictures", 60, time.Second)
		short := w.flood("192.0.2.2", "pictures", 2, time.Second/10)
		roomtest.Wait(2 * time.Minute)
		if ratio := float64(short.Load()) / 10 / float64(long.Load()); ratio < 0.8 || ratio > 1.25 {
			t.Errorf("%d long jobs ran, and %d short ones", long.Load(), short.Load())
		}
	})
}

func TestManyAddressesTakeOnlyTheSpareSlots(t *testing.T) {
	withWorkers(t, func(t *testing.T, w *workers) {
		for i := range 20 {
			w.flood(fmt.Sprint("192.0.2.", i), "solver", 2, time.Second)
		}
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "jobs at once", w.peak.Load(), 1+spareSlots)
	})
}
