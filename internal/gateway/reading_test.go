package gateway_test

import (
	"net"
	"runtime"
	"strings"
	"sync"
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

// opaque hides its connections' descriptors, as on a system where the gateway cannot use them.
type opaque struct{ net.Listener }

func (l opaque) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return struct{ net.Conn }{conn}, err
}

// bothWays runs a test with sockets that the lookout can watch, and with those that it cannot.
func bothWays(t *testing.T, test func(*testing.T, *site)) {
	// The answer to a ping would bring a forgotten socket back.
	config := gateway.Config{Timeouts: gateway.Timeouts{Join: rig.Patience, Ping: time.Hour, Silence: 3 * time.Hour}}
	t.Run("watched", func(t *testing.T) { test(t, serve(t, config)) })
	t.Run("on a goroutine", func(t *testing.T) {
		test(t, serveThrough(t, config, func(l net.Listener) net.Listener { return opaque{l} }))
	})
}

func TestInputMayArriveInAnyPieces(t *testing.T) { bothWays(t, sendInPieces) }

func sendInPieces(t *testing.T, s *site) {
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
func TestAQuietSocketWaitsOutsideGorilla(t *testing.T) { bothWays(t, fallQuiet) }

func fallQuiet(t *testing.T, s *site) {
	socket := s.silent("role", "spectator")
	if _, err := socket.NetConn().Write([]byte(frame(whole, `{"type":"ping"}`) + frame(pong, ""))); err != nil {
		t.Fatal(err)
	}
	rig.Listen(t, socket).Await("pong")
	awaitNoGoroutineIn(t, "(*socket).relay(")
}

func awaitNoGoroutineIn(t *testing.T, function string) {
	t.Helper()
	stacks := make([]byte, 1<<20)
	rig.Eventually(t, rig.Patience, "no goroutine waits in "+function, func() bool {
		return !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), function)
	})
}

func TestACommandRightBehindTheJoinIsAnswered(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		socket, _ := rig.Dial(t, s.url, s.code)
		if _, err := socket.NetConn().Write([]byte(frame(whole, `{"type":"join"}`) + frame(whole, `{"type":"ping"}`))); err != nil {
			t.Fatal(err)
		}
		rig.Listen(t, socket).Await("pong")
	})
}

// Descriptors pass from socket to socket here, while each hangs up or is closed as it falls quiet.
func TestNoSocketIsForgottenInAChurn(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		var visitors sync.WaitGroup
		for range 8 {
			visitors.Go(func() {
				for visit := range 40 {
					client := s.knock(s.code, "role", "spectator").Welcomed()
					client.Write(`{"type":"ping"}`)
					client.Await("pong")
					if visit%2 == 0 {
						client.Write(`{"type":"leave","id":1}`)
						client.AwaitClose()
					}
					client.Drop()
				}
			})
		}
		visitors.Wait()
		rig.Eventually(t, rig.Patience, "no socket is left open", func() bool { return s.Connections() == 0 })
	})
}
