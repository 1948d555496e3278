package limit

import (
	"context"
	"errors"
	"net/http"
	"time"

	"popline/internal/edge/httpx"
)

const (
	// Token buckets for rendering, in milliseconds of CPU: so much at once, then so much a second.
	addressCPUBurst, addressCPURate = 15_000, 50
	serverCPUBurst, serverCPURate   = 30_000, 250

	maxQueuedRenders = 128
	// maxQueuedComputations leaves room for many classes that open the coach together.
	maxQueuedComputations = 2048
	// maxRenderTime bounds the wait and the rendering together.
	maxRenderTime = 20 * time.Second
)

// RenderJob makes a file that is costly, and that depends only on the request's path.
type RenderJob struct {
	// Cost is about how much CPU time it takes.
	Cost time.Duration
	Run  func(context.Context) (httpx.File, error)
}

// Render runs a job in the render queue, and charges its cost to the client's address and
// to the server. A cached file costs nothing, as when a class fetches one picture.
func (l *Limits) Render(r *http.Request, job RenderJob) (httpx.File, error) {
	file, cached := l.rendered.get(r.URL.Path)
	if cached {
		return file, nil
	}
	address, cost := httpx.ClientAddress(r), max(1, int(job.Cost.Milliseconds()))
	if !l.addresses.allows(address, func(u *usage) bool { return u.cpu.AllowN(time.Now(), cost) }) {
		return httpx.File{}, l.refuse(addressCPU, address)
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxRenderTime)
	defer cancel()
	chargeServer := func() bool { return l.cpu.AllowN(time.Now(), cost) }
	err := l.renders.run(ctx, chargeServer, func() (err error) {
		// Another request may have rendered it while this one waited.
		if file, cached = l.rendered.get(r.URL.Path); cached {
			return nil
		}
		if file, err = job.Run(ctx); err == nil {
			l.rendered.put(r.URL.Path, file)
		}
		return err
	})
	if errors.Is(err, errBusy) || errors.Is(err, context.DeadlineExceeded) {
		return httpx.File{}, l.refuse(serverCPU, address)
	}
	return file, err
}

// Compute runs a short CPU-bound job in the compute queue, free of charge. The job must not
// write the response, since a slow reader would then hold up the queue.
func (l *Limits) Compute(r *http.Request, job func() error) error {
	err := l.computations.run(r.Context(), func() bool { return true }, job)
	if errors.Is(err, errBusy) {
		return l.refuse(serverCPU, httpx.ClientAddress(r))
	}
	return err
}
