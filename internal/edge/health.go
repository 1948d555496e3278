package edge

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

const healthEvery = time.Second

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) error {
	if s.config.Health(r.Context()) != nil {
		return room.Refuse(room.Unavailable, "The journal is not taking writes.")
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

// ReportHealth tells every client when the server stops and starts being able
// to save, so that a pause in play is explained. It runs until ctx ends.
func (s *Server) ReportHealth(ctx context.Context) {
	for available, ticks := true, time.Tick(healthEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		check, cancel := context.WithTimeout(ctx, healthEvery)
		err := s.config.Health(check)
		cancel()
		if available == (err == nil) || ctx.Err() != nil {
			continue
		}
		available = err == nil
		s.config.Log.Warn("the journal's state changed", zap.Bool("available", available), zap.Error(err))
		s.sockets.Broadcast(fmt.Appendf(nil, `{"type":"service","available":%t}`, available))
	}
}
