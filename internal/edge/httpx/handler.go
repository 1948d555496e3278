// Package httpx is what every route shares: handlers that return errors, the
// wrapper that maps and logs them, routing, origins and trusted proxies.
package httpx

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"

	"go.uber.org/zap"

	"popline/room"
)

// Handler either writes a response or returns an error. A [*room.Error] is sent to the
// client with its status. Any other error is logged, and the client gets a plain 500.
type Handler func(w http.ResponseWriter, r *http.Request) error

// Routes holds handlers by their [http.ServeMux] pattern, "METHOD /path".
type Routes map[string]Handler

// errCancelled is read only by a client that closed its sending side and still listens.
var errCancelled = room.Refuse(room.Unavailable, "The request was cancelled.")

// errorHandler turns a [Handler]'s error or panic into a response and a log line.
type errorHandler struct {
	handler Handler
	log     *zap.Logger
}

func (h errorHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	tracked := &trackedWriter{ResponseWriter: w}
	err := h.call(tracked, r)
	if err == nil {
		return
	}
	if errors.Is(err, context.Canceled) && r.Context().Err() != nil {
		err = errCancelled
	}
	refusal := Refusal(err)
	if refusal.Code == room.ServerError {
		// The pattern stands in for the URL, whose room code or match id lets its reader in.
		h.log.Error("a request failed", zap.String("method", r.Method), zap.String("route", r.Pattern),
			zap.Stringer("from", ClientAddress(r)), zap.Error(err))
	}
	if tracked.started || WriteJSON(w, statusOf(refusal), refusal) != nil {
		// Cutting the connection keeps part of a response from passing for the whole.
		panic(http.ErrAbortHandler)
	}
}

func (h errorHandler) call(w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
		}
	}()
	return h.handler(w, r)
}

// trackedWriter records whether a response has started, after which its status cannot change.
type trackedWriter struct {
	http.ResponseWriter
	started bool
}

func (w *trackedWriter) WriteHeader(status int) {
	w.started = true
	w.ResponseWriter.WriteHeader(status)
}

func (w *trackedWriter) Write(p []byte) (int, error) {
	w.started = true
	return w.ResponseWriter.Write(p)
}

// Unwrap serves [http.ResponseController].
func (w *trackedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
