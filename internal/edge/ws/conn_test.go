package ws

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"popline/internal/roomtest"
)

// transcript returns all that a client gets after the handshake, from a server that then closes.
func transcript(t *testing.T, speak func(*socket)) []byte {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := new(socket)
		var err error
		if s.ws, err = upgrader.Upgrade(hijacker{w, &s.conn}, r, nil); err != nil {
			t.Error(err)
			return
		}
		speak(s)
		s.conn.closeGracefully()
	}))
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	roomtest.Want(t, "error in dialling", err, nil)
	defer func() { _ = conn.Close() }()
	_, err = io.WriteString(conn, "GET / HTTP/1.1\r\nHost: test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "+strings.Repeat("A", 22)+"==\r\n\r\n")
	roomtest.Want(t, "error in asking", err, nil)
	all, err := io.ReadAll(conn)
	roomtest.Want(t, "error in reading", err, nil)
	_, frames, _ := bytes.Cut(all, []byte("\r\n\r\n"))
	return frames
}

func TestMessagesAreFramedAsGorillaFramesThem(t *testing.T) {
	var messages [][]byte
	for _, size := range []int{0, 1, 125, 126, 127, 65535, 65536, 200_000} {
		messages = append(messages, bytes.Repeat([]byte("x"), size))
	}
	ours := transcript(t, func(s *socket) { s.Send(messages) })
	theirs := transcript(t, func(s *socket) {
		for _, message := range messages {
			roomtest.Want(t, "error in writing", s.ws.WriteMessage(websocket.TextMessage, message), nil)
		}
	})
	if len(ours) == 0 || !bytes.Equal(ours, theirs) {
		t.Errorf("%d bytes differ from gorilla's %d", len(ours), len(theirs))
	}
}

func TestNothingFollowsGorillasOwnCloseFrame(t *testing.T) {
	got := transcript(t, func(s *socket) {
		_ = s.ws.CloseHandler()(websocket.CloseNormalClosure, "")
		s.Send([][]byte{[]byte("late")})
	})
	roomtest.Want(t, "frames", string(got), "\x88\x02\x03\xe8")
}

func TestAClosedConnDoesNotWriteToTheNextOwnerOfItsDescriptor(t *testing.T) {
	closed := make(chan *socket, 1)
	transcript(t, func(s *socket) {
		closed <- s
		_ = s.conn.Close()
	})
	// The system gives out the lowest free descriptor, so the same steps get the same ones.
	got := transcript(t, func(*socket) { (<-closed).Send([][]byte{[]byte("astray")}) })
	roomtest.Want(t, "frames", string(got), "")
}

// signalReader is closed when it is given a goroutine.
type signalReader chan struct{}

func (signalReader) readReady() bool { return false }

func (r signalReader) readInput() { close(r) }

// The system forgets a closed descriptor without an event.
func TestClosingAWatchedConnStartsItsReader(t *testing.T) {
	poller, err := newPoller(false)
	roomtest.Want(t, "error in starting", err, nil)
	defer poller.close()
	watched, started := make(chan bool, 1), make(chan struct{})
	transcript(t, func(s *socket) {
		s.conn.poller = poller
		watched <- s.conn.watch(signalReader(started))
		_ = s.conn.Close()
	})
	if !<-watched {
		t.Skip("this system has no epoll")
	}
	select {
	case <-started:
	case <-time.After(10 * time.Second):
		t.Error("the reader never started")
	}
}

// An idle socket's memory depends on this: a read that waited would keep its grown stack.
func TestReadingAPongDoesNotWaitForAMessage(t *testing.T) {
	transcript(t, func(s *socket) {
		s.server, s.reads = NewServer(Config{}), rate.NewLimiter(readRate, readBurst)
		// gorilla shares this buffer. Reading on past the pong would meet the end of the input.
		*s.conn.input = *bufio.NewReader(strings.NewReader("\x8a\x80mask"))
		roomtest.Want(t, "error in reading", s.readNext(), nil)
		roomtest.Want(t, "bytes left", s.conn.input.Buffered(), 0)
		roomtest.Want(t, "counts as alive", s.deadline.After(time.Now()), true)
	})
}

func TestPingsThatAreDueTogetherShareAMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, moments := socket{server: NewServer(Config{})}, map[time.Time]bool{}
		interval := defaultTimeouts.Ping
		for range 1000 {
			time.Sleep(interval / 1000)
			wait := s.untilPing()
			roomtest.Want(t, "within the interval, and not far short", wait <= interval && wait > interval-interval/pingGroups, true)
			moments[time.Now().Add(wait).Round(0)] = true
		}
		roomtest.Want(t, "few moments", len(moments) <= pingGroups+1, true)
	})
}
