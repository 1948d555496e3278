package gateway

import (
	"context"
	"errors"
	"net/http"
	"sync"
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

	// maxShelved bounds the finished files that are kept, in bytes.
	maxShelved = 16 << 20
)

var (
	errAddressWork = room.Refuse(room.RateLimited, "Your network has asked for too much of this. Wait a minute.")
	errServerWork  = room.Refuse(room.Unavailable, "The server is too busy for that. Try again soon.")
)

// Work is an answer that is costly to make. The gateway makes one at a time, so that
// rooms keep the other cores, and within an allowance for each address and for all.
// A file made lately for the same path is served again at no cost, as when a class fetches one picture.
type Work struct {
	// Cost is about how much CPU time it takes.
	Cost time.Duration
	Do   func(context.Context) (File, error)
}

type workshop struct {
	allowance   *rate.Limiter
	line, bench chan struct{}

	mu      sync.Mutex
	shelf   map[string]File
	shelved int
}

func newWorkshop() *workshop {
	return &workshop{
		allowance: rate.NewLimiter(serverWorkRate, serverWorkBurst),
		line:      make(chan struct{}, maxWaitingWork), bench: make(chan struct{}, 1), shelf: map[string]File{},
	}
}

func (g *Gateway) do(r *http.Request, work Work) (File, error) {
	if file, ok := g.workshop.fromShelf(r.URL.Path); ok {
		return file, nil
	}
	address, cost := g.clientAddress(r), max(1, int(work.Cost.Milliseconds()))
	refuse := func(limit string, refusal error) error {
		g.refusals.count(limit, "refused a client at a limit", address.String())
		return refusal
	}
	if !g.addresses.allows(address, func(use *addressUse) bool { return use.work.AllowN(time.Now(), cost) }) {
		return File{}, refuse("address_work", errAddressWork)
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxWorkTime)
	defer cancel()
	file, err := g.workshop.do(ctx, r.URL.Path, work, cost)
	if errors.Is(err, errServerWork) || errors.Is(err, context.DeadlineExceeded) {
		return File{}, refuse("server_work", errServerWork)
	}
	return file, err
}

func (w *workshop) do(ctx context.Context, path string, work Work, cost int) (File, error) {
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
	case <-ctx.Done():
		return File{}, ctx.Err()
	}
	if file, ok := w.fromShelf(path); ok { // Made while this request waited.
		return file, nil
	}
	file, err := work.Do(ctx)
	if err == nil {
		w.shelve(path, file)
	}
	return file, err
}

func (w *workshop) fromShelf(path string) (File, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	file, ok := w.shelf[path]
	return file, ok
}

// shelve keeps a file, and drops others at random to make room.
func (w *workshop) shelve(path string, file File) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shelved += len(path) + cap(file.Body)
	for oldPath, old := range w.shelf {
		if w.shelved <= maxShelved {
			break
		}
		w.shelved -= len(oldPath) + cap(old.Body)
		delete(w.shelf, oldPath)
	}
	w.shelf[path] = file
}
