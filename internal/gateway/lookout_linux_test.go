package gateway_test

import (
	"context"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/gateway"
	"popline/internal/roomtest"
)

func TestAQuietSocketHasNoGoroutine(t *testing.T) {
	s := serve(t, gateway.Config{})
	client := s.knock(s.code).Welcomed()
	client.Do("chat", "text", "and then nothing")
	awaitNoGoroutineIn(t, "(*socket).")
}

func TestClosingReachesAWatchedSocketThatNeverAnswers(t *testing.T) {
	s := serve(t, gateway.Config{})
	socket := s.silent()
	_, _, err := socket.ReadMessage()
	roomtest.Want(t, "error in reading the welcome", err, nil)
	awaitNoGoroutineIn(t, "(*socket).")
	ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
	defer cancel()
	s.Close(ctx)
	roomtest.Want(t, "error in waiting", ctx.Err(), nil)
}
