package limit

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"popline/internal/edge/httpx"
)

const (
	// downloadsPerAddress is how many responses of one route an address may have in memory.
	downloadsPerAddress = 16
	// maxDownloadWait is how long a request waits for one of those to end.
	maxDownloadWait = 30 * time.Second
	// maxDownloadBytes bounds what all slow readers together keep in memory.
	maxDownloadBytes = 256 << 20
)

var addressDownloads = rateLimited("address_downloads", "Your network is downloading too much at once. Try again in a minute.")

// downloads tracks the large responses that are being made or sent.
type downloads struct {
	// unsent is the size of the writes that have yet to return.
	unsent atomic.Int64

	mu    sync.Mutex
	gates map[flowKey]*gate
}

// gate is a semaphore that exists while requests hold it or wait for it.
type gate struct {
	slots chan struct{}
	users int
}

// enter returns a gate, and how many were at it before.
func (d *downloads) enter(key flowKey) (g *gate, ahead int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gates[key] == nil {
		d.gates[key] = &gate{slots: make(chan struct{}, downloadsPerAddress)}
	}
	g = d.gates[key]
	g.users++
	return g, g.users - 1
}

func (d *downloads) leave(key flowKey, g *gate) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if g.users--; g.users == 0 {
		delete(d.gates, key)
	}
}

// Download is middleware for a route that holds much memory until its client has read the
// response. An address's requests past the first few wait their turn, and hold none meanwhile.
func (l *Limits) Download(next httpx.Handler) httpx.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		address := httpx.ClientAddress(r)
		if l.addresses.enabled {
			key := flowKey{address, r.Pattern}
			g, ahead := l.downloads.enter(key)
			defer l.downloads.leave(key, g)
			if ahead >= maxQueuedByAddress {
				return l.refuse(addressDownloads, address)
			}
			select {
			case g.slots <- struct{}{}:
				defer func() { <-g.slots }()
			case <-time.After(maxDownloadWait):
				return l.refuse(addressDownloads, address)
			case <-r.Context().Done():
				return r.Context().Err()
			}
		}
		if l.downloads.unsent.Load() >= maxDownloadBytes {
			return l.refuse(serverBusy, address)
		}
		return next(countingWriter{w, &l.downloads.unsent}, r)
	}
}

// countingWriter counts the bytes of a write for as long as it lasts.
type countingWriter struct {
	http.ResponseWriter
	unsent *atomic.Int64
}

func (w countingWriter) Write(p []byte) (int, error) {
	w.unsent.Add(int64(len(p)))
	defer w.unsent.Add(-int64(len(p)))
	return w.ResponseWriter.Write(p)
}

// Unwrap serves [http.ResponseController].
func (w countingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
