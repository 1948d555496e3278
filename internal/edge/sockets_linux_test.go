package edge_test

import (
	"context"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestIdleSocketsCostNoGoroutines(t *testing.T) { serve(t, noPings).addIdleSockets(0) }

func TestClosingReachesIdleSocketsThatNeverAnswer(t *testing.T) {
	s := serve(t, noPings)
	s.addIdleSockets(0)
	ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
	defer cancel()
	s.Close(ctx)
	roomtest.Want(t, "error in waiting", ctx.Err(), nil)
	roomtest.Want(t, "sockets left", s.Connections(), 0)
}
