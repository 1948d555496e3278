package gateway

import (
	"context"
	"fmt"
	"time"

	"go.uber.org/zap"
)

const healthEvery = time.Second

// ReportHealth tells every client when the server stops and starts being able
// to save, so that a pause in play is explained. It runs until ctx ends.
func (g *Gateway) ReportHealth(ctx context.Context) {
	for available, ticks := true, time.Tick(healthEvery); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		check, cancel := context.WithTimeout(ctx, healthEvery)
		err := g.config.Health(check)
		cancel()
		if available == (err == nil) || ctx.Err() != nil {
			continue
		}
		available = err == nil
		g.config.Log.Warn("the journal's state changed", zap.Bool("available", available), zap.Error(err))
		notice := [][]byte{fmt.Appendf(nil, `{"type":"service","available":%t}`, available)}
		for _, s := range g.sockets.all() {
			if s.joined() {
				s.Send(notice)
			}
		}
	}
}
