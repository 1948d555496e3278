package edge_test

import (
	"net"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"popline/internal/e2e/rig"
	"popline/internal/edge"
	"popline/internal/edge/ws"
)

// frame is a client's short frame, with a mask that changes nothing.
func frame(head byte, payload string) string {
	return string([]byte{head, 0x80 | byte(len(payload)), 0, 0, 0, 0}) + payload
}

const (
	firstPart, lastPart = 0x01, 0x80
	whole, binary       = 0x81, 0x82
	closing, ping, pong = 0x88, 0x89, 0x8a
)

// noPings keeps the answer to a ping from bringing a forgotten socket back.
var noPings = edge.Config{Timeouts: ws.Timeouts{Join: rig.Patience, Ping: time.Hour, Silence: 3 * time.Hour}}

// write sends raw frames.
func (s *site) write(socket *websocket.Conn, frames string) {
	s.t.Helper()
	if _, err := socket.NetConn().Write([]byte(frames)); err != nil {
		s.t.Fatal(err)
	}
}

// readUntilPong reads on the test's own goroutine, up to the answer to a ping message.
func (s *site) readUntilPong(socket *websocket.Conn) {
	s.t.Helper()
	err := socket.SetReadDeadline(time.Now().Add(rig.Patience))
	for message := []byte(nil); err == nil && !strings.Contains(string(message), `"type":"pong"`); {
		_, message, err = socket.ReadMessage()
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

// opaque hides its connections' descriptors, as on a system where the server cannot use them.
type opaque struct{ net.Listener }

func (l opaque) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return struct{ net.Conn }{conn}, err
}

// bothWays runs a test with sockets that epoll can watch, and with those that it cannot.
func bothWays(t *testing.T, test func(*testing.T, *site)) {
	t.Run("with epoll", func(t *testing.T) { test(t, serve(t, noPings)) })
	t.Run("on a goroutine", func(t *testing.T) {
		test(t, serveThrough(t, noPings, func(l net.Listener) net.Listener { return opaque{l} }))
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
			s.write(socket, input[at:min(at+size, len(input))])
			time.Sleep(100 * time.Microsecond)
		}
		for range 22 {
			client.Await("pong")
		}
	}
}

// addIdleSockets opens sockets that send a message and a pong and then fall silent, and
// waits until they cost no more than so many goroutines each. The clients have none.
func (s *site) addIdleSockets(goroutinesEach int) {
	const count, slack = 100, 20
	before := runtime.NumGoroutine()
	for range count {
		socket := s.silent("role", "spectator")
		s.write(socket, frame(whole, `{"type":"ping"}`)+frame(pong, ""))
		s.readUntilPong(socket)
	}
	rig.Eventually(s.t, rig.Patience, "idle sockets give up their goroutines", func() bool {
		return runtime.NumGoroutine()-before <= count*goroutinesEach+slack
	})
}

func TestAnIdleSocketCostsOneGoroutineAtMost(t *testing.T) {
	bothWays(t, func(_ *testing.T, s *site) { s.addIdleSockets(1) })
}

func TestACommandRightBehindTheJoinIsAnswered(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		socket, _ := rig.Dial(t, s.url, s.code)
		s.write(socket, frame(whole, `{"type":"join"}`)+frame(whole, `{"type":"ping"}`))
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
