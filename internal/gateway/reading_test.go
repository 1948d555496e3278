package gateway_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/gateway"
	"popline/internal/roomtest"
)

// frame is a client's short frame, with a mask that changes nothing.
func frame(head byte, payload string) string {
	return string([]byte{head, 0x80 | byte(len(payload)), 0, 0, 0, 0}) + payload
}

const (
	firstPart, lastPart = 0x01, 0x80
	whole, ping, pong   = 0x81, 0x89, 0x8a
)

func TestInputMayArriveInAnyPieces(t *testing.T) {
	s := serve(t, gateway.Config{})
	const ask = `{"type":"ping"}`
	input := frame(pong, "") + frame(whole, ask) + frame(pong, "") + frame(pong, "unasked") + frame(ping, "") +
		frame(firstPart, ask[:5]) + frame(pong, "") + frame(lastPart, ask[5:]) + frame(pong, "") +
		strings.Repeat(frame(whole, ask), 20)
	for _, size := range []int{1, 5, 288, len(input)} {
		socket := s.silent("role", "spectator")
		client := rig.Listen(t, socket).Welcomed()
		for at := 0; at < len(input); at += size {
			if _, err := socket.NetConn().Write([]byte(input[at:min(at+size, len(input))])); err != nil {
				t.Fatal(err)
			}
			time.Sleep(100 * time.Microsecond)
		}
		for range 22 {
			client.Await("pong")
		}
	}
}

func TestABrokenPongClosesTheSocket(t *testing.T) {
	s := serve(t, gateway.Config{})
	socket := s.silent("role", "spectator")
	client := rig.Listen(t, socket).Welcomed()
	if _, err := socket.NetConn().Write([]byte{pong, 0}); err != nil {
		t.Fatal(err)
	}
	roomtest.Want(t, "close", client.AwaitClose(), 1002)
}

// An idle socket's memory depends on this.
func TestAQuietSocketWaitsOutsideGorilla(t *testing.T) {
	s := serve(t, gateway.Config{})
	socket := s.silent("role", "spectator")
	if _, err := socket.NetConn().Write([]byte(frame(whole, `{"type":"ping"}`) + frame(pong, ""))); err != nil {
		t.Fatal(err)
	}
	rig.Listen(t, socket).Await("pong")
	stacks := make([]byte, 1<<20)
	for deadline := time.Now().Add(rig.Patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "(*socket).relay(") {
			return
		}
	}
	t.Error("the socket still waits on the stack that read its last message")
}
