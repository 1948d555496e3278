package limit

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"popline/internal/edge/httpx"
	"popline/room"
)

// mostDiscarded bounds a body that is read only so that its sender hears why it is refused.
const mostDiscarded = 64 << 20

// Upload is [Limits.Download] for a route that also takes a body of up to so many
// bytes. The body counts as unsent from when it arrives until the handler returns.
func (l *Limits) Upload(most int64, next func(w http.ResponseWriter, r *http.Request, body []byte) error) httpx.Handler {
	tooLarge := room.Refuse(httpx.TooLarge, "That is over %d MiB, which is the most that this takes.", most>>20).
		Because("upload_too_large", map[string]any{"max": most >> 20})
	receive := l.Download(func(w http.ResponseWriter, r *http.Request) error {
		body := heldBody{downloads: &l.downloads}
		defer body.release()
		switch size, err := io.Copy(&body, io.LimitReader(r.Body, most+1)); {
		case errors.Is(err, errNoMemory):
			return l.refuse(serverBusy, httpx.ClientAddress(r))
		case err != nil:
			return room.Refuse(room.BadMessage, "The request's body did not arrive whole.")
		case size > most:
			return tooLarge
		}
		return next(w, r, body.received.Bytes())
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.ContentLength <= most {
			return receive(w, r)
		}
		// Hanging up on a client that is still sending resets the connection, and the refusal is lost with it.
		if r.ContentLength <= mostDiscarded && r.Header.Get("Expect") == "" {
			_, _ = io.Copy(io.Discard, r.Body)
		}
		return tooLarge
	}
}

var errNoMemory = errors.New("too much is being uploaded")

// heldBody is a buffer that counts against what all slow clients may keep in memory.
type heldBody struct {
	downloads *downloads
	received  bytes.Buffer
}

func (b *heldBody) Write(p []byte) (int, error) {
	if b.downloads.unsent.Load() >= maxDownloadBytes {
		return 0, errNoMemory
	}
	b.downloads.unsent.Add(int64(len(p)))
	return b.received.Write(p)
}

func (b *heldBody) release() { b.downloads.unsent.Add(-int64(b.received.Len())) }
