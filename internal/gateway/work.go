package gateway

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"popline/room"
)

// Allowances of work, in milliseconds of CPU: so much at once, then so much a second.
const (
	addressWorkBurst, addressWorkRate = 15_000, 50
	serverWorkBurst, serverWorkRate   = 30_000, 250

	// maxWaitingWork bounds the requests in line, and maxWorkTime the wait and the work together.
	maxWaitingWork = 128
	maxWorkTime    = 20 * time.Second
)

var (
	errAddressWork = room.Refuse(room.RateLimited, "Your network has asked for too much of this. Wait a minute.")
	errServerWork  = room.Refuse(room.Unavailable, "The server is too busy for that. Try again soon.")
)

// Work is an answer that is costly to make. The gateway makes one at a time, so that
// rooms keep the other cores, and within an allowance for each address and for all.
type Work struct {
	// Cost is about how much CPU time it takes.
	Cost time.Duration
	Do   func(context.Context) (File, error)
}

type workshop struct {
	allowance   *rate.Limiter
	line, bench chan struct{}
}

func newWorkshop() *workshop {
	return &workshop{rate.NewLimiter(serverWorkRate, serverWorkBurst), make(chan struct{}, maxWaitingWork), make(chan struct{}, 1)}
}

func (g *Gateway) do(r *http.Request, work Work) (File, error) {
	address, cost := g.clientAddress(r), max(1, int(work.Cost.Milliseconds()))
	refuse := func(limit string, refusal error) (File, error) {
		g.refusals.count(limit, "refused a client at a limit", address.String())
		return File{}, refusal
	}
	if !g.addresses.allows(address, func(use *addressUse) bool { return use.work.AllowN(time.Now(), cost) }) {
		return refuse("address_work", errAddressWork)
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxWorkTime)
	defer cancel()
	file, err := g.workshop.do(ctx, work, cost)
	if errors.Is(err, errServerWork) || errors.Is(err, context.DeadlineExceeded) {
		return refuse("server_work", errServerWork)
	}
	return file, err
}

func (w *workshop) do(ctx context.Context, work Work, cost int) (File, error) {
	select {
	case w.line <- struct{}{}:
		defer func() { <-w.line }()
	default:
		return File{}, errServerWork
	}
	if !w.allowance.AllowN(time.Now(), cost) {
		return File{}, errServerWork
	}
	select {
	case w.bench <- struct{}{}:
		defer func() { <-w.bench }()
		return work.Do(ctx)
	case <-ctx.Done():
		return File{}, ctx.Err()
	}
}
