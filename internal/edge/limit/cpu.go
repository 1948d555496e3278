package limit

import (
	"context"
	"errors"
	"net/http"
	"time"

	"popline/internal/edge/httpx"
)

const (
	// The whole server's token bucket for pictures, in milliseconds of CPU: so much at once, then so much a second.
	serverRenderBurst, serverRenderRate = 60_000, 250
	// maxRenderTime bounds the wait and the rendering together.
	maxRenderTime = 20 * time.Second

	// maxQueuedByAddress lets a whole school ask at once.
	maxQueuedByAddress = 600
	// Past maxQueued, only an address with nothing in the queue gets in.
	maxQueued = 2048
)

// addressWork is in milliseconds of rendering. A full queue has the same refusal.
var addressWork = NewAllowance("address_work", 30_000, 20*time.Millisecond, "Your network has asked for too much of this. Wait a minute.")

// Compute runs a CPU-bound job in the fair queue. The job must not write
// the response or read the journal, since it would hold up the queue.
func (l *Limits) Compute(r *http.Request, job func() error) error {
	address := httpx.ClientAddress(r)
	admit := func(own, total int) error {
		switch {
		case l.addresses.enabled && own >= maxQueuedByAddress:
			return l.refuse(addressWork.bound, address)
		case total >= maxQueued && own > 0:
			return l.refuse(serverBusy, address)
		}
		return nil
	}
	return l.queue.run(r.Context(), flowKey{address, r.Pattern}, admit, func(int) error { return job() })
}

// Think runs a heavy bot or a password's hash in the fair queue. It refuses none: the hub bounds them.
func (l *Limits) Think(ctx context.Context, address, bot string, think func(backlog int) error) error {
	return l.queue.run(ctx, flowKey{parse(address), bot}, func(int, int) error { return nil }, think)
}

// RenderJob makes a file that is costly, and that depends only on the request's path.
type RenderJob struct {
	// Cost is about how much CPU time it takes.
	Cost time.Duration
	Run  func(context.Context) (httpx.File, error)
}

// Render is [Limits.Compute] that also charges the job's cost to the client's address and
// to the server. A cached file costs nothing, as when a class fetches one picture.
func (l *Limits) Render(r *http.Request, job RenderJob) (httpx.File, error) {
	file, cached := l.rendered.get(r.URL.Path)
	if cached {
		return file, nil
	}
	address, cost := httpx.ClientAddress(r), max(1, int(job.Cost.Milliseconds()))
	ctx, cancel := context.WithTimeout(r.Context(), maxRenderTime)
	defer cancel()
	err := l.Compute(r.WithContext(ctx), func() (err error) {
		// Another request may have rendered it while this one waited.
		if file, cached = l.rendered.get(r.URL.Path); cached {
			return nil
		}
		if err := l.Spend(addressWork, address, cost); err != nil {
			return err
		}
		if !l.rendering.AllowN(time.Now(), cost) {
			return l.refuse(serverBusy, address)
		}
		if file, err = job.Run(ctx); err == nil {
			l.rendered.put(r.URL.Path, file)
		}
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return httpx.File{}, l.refuse(serverBusy, address)
	}
	return file, err
}
