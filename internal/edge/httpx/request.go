package httpx

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"

	"popline/room"
)

// maxBody bounds a request's body, in bytes.
const maxBody = 64 << 10

// BufferBody is middleware that receives a request's whole body first, so that
// a slow sender never holds what the handler holds.
func BufferBody(next Handler) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		body, err := ReadBody(w, r)
		if err != nil {
			return err
		}
		buffered := *r
		buffered.Body = io.NopCloser(bytes.NewReader(body))
		return next(w, &buffered)
	}
}

// ReadBody returns a request's body, and refuses one that is too large or cut short.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if tracked, ok := w.(*trackedWriter); ok {
		// MaxBytesReader closes the connection only through net/http's own writer.
		w = tracked.ResponseWriter
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, room.Refuse(TooLarge, "A request's body holds at most %d KiB.", maxBody>>10)
	}
	if err != nil {
		return nil, room.Refuse(room.BadMessage, "The request's body did not arrive whole.")
	}
	return body, nil
}

// Bearer returns the credential in a request's Authorization header, or nothing.
// It is never taken from the URL, which proxies log and people share.
func Bearer(r *http.Request) string {
	scheme, credential, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(credential)
}

// ReadJSON decodes a request's body, with the errors that a socket's command would get.
func ReadJSON[T any](w http.ResponseWriter, r *http.Request) (value T, err error) {
	body, err := ReadBody(w, r)
	if err != nil {
		return value, err
	}
	err = room.Command{Data: body}.Decode(&value)
	return value, err
}
