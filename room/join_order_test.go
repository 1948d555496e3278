package room_test

import (
	"sync/atomic"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

// slowConn takes its time over a send, as a room does whose thread has lost its core.
type slowConn struct{ sent atomic.Bool }

func (c *slowConn) Send([][]byte) {
	time.Sleep(time.Millisecond)
	c.sent.Store(true)
}

func (*slowConn) Close(int, string) {}

func TestJoinReturnsAfterTheWelcome(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		for _, role := range []string{"player", "spectator"} {
			conn := new(slowConn)
			_, err := r.Hub.Join(r.Code, room.Join{Role: role}, conn)
			roomtest.Want(t, "error in joining", err, nil)
			roomtest.Want(t, "the "+role+" has been welcomed", conn.sent.Load(), true)
		}
	})
}
