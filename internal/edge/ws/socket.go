package ws

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"popline/internal/edge/limit"
	"popline/room"
)

const (
	closeTooSlow = 4008
	// maxMessage bounds a message from a client, in bytes.
	maxMessage = 64 << 10
	// readRate and readBurst slow down the reading of a flood, in messages, pings and pongs.
	// They are far above the room's limit on commands, which is what a client is told.
	readRate, readBurst = 1000, 2000
	// pingGroups is the number of moments in each interval at which pings go out.
	pingGroups = 128
)

var errClosed = errors.New("the socket is closed")

// socket is one WebSocket. It is a [room.Conn].
type socket struct {
	server  *Server
	ws      *websocket.Conn
	conn    conn
	address netip.Addr
	slot    limit.ConnectionSlot
	reads   *rate.Limiter
	session room.Session

	// mu admits one writer at a time, and guards what follows. The poller
	// takes it, so nothing that may wait, such as logging, happens under it.
	mu     sync.Mutex
	pinger *time.Timer
	closed bool
	// deadline is when the reader stops waiting for input.
	deadline time.Time
}

// Send implements [room.Conn].
func (s *socket) Send(messages [][]byte) {
	frames := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(frames)
	*frames = appendTextFrames((*frames)[:0], messages)

	s.mu.Lock()
	tooSlow := !s.closed && !s.conn.writeFrames(*frames)
	if tooSlow {
		s.closeLocked(closeTooSlow, "too slow")
	}
	s.mu.Unlock()
	if tooSlow {
		s.server.config.Limits.CountTooSlow(s.address)
	}
}

// Close implements [room.Conn].
func (s *socket) Close(code int, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeLocked(code, reason)
}

func (s *socket) closeLocked(code int, reason string) {
	if s.closed {
		return
	}
	s.closed = true
	if s.pinger != nil {
		s.pinger.Stop()
	}
	_ = s.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Time{})
	// Waking the reader has it tell the room and hang up.
	_ = s.conn.SetReadDeadline(time.Now())
	s.conn.wake()
}

// handleControlFrames has gorilla answer pings, and counts pings and pongs against the read rate.
func (s *socket) handleControlFrames() {
	s.ws.SetPongHandler(func(string) error { return s.controlFrameRead() })
	s.ws.SetPingHandler(func(payload string) error {
		_ = s.ws.WriteControl(websocket.PongMessage, []byte(payload), time.Time{})
		return s.controlFrameRead()
	})
}

// controlFrameRead keeps a joined socket alive, but does not extend the time to join.
func (s *socket) controlFrameRead() error {
	if s.joined() {
		return s.markAlive()
	}
	s.throttle()
	return nil
}

// keepAlive starts the pings that find a connection which died without closing.
func (s *socket) keepAlive() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pinger = time.AfterFunc(s.untilPing(), s.ping)
}

// untilPing is a little short of the interval, so that many sockets' pings share one wake-up.
func (s *socket) untilPing() time.Duration {
	interval := s.server.config.Timeouts.Ping
	return time.Until(time.Now().Add(interval).Truncate(interval / pingGroups))
}

// joined reports whether the socket is in a room, which is when pings begin.
func (s *socket) joined() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pinger != nil
}

func (s *socket) ping() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || s.ws.WriteControl(websocket.PingMessage, nil, time.Time{}) != nil {
		return
	}
	next := s.untilPing()
	s.pinger.Reset(next)
	if time.Until(s.deadline) <= next {
		// Only a reader can meet the deadline.
		s.conn.wake()
	}
}

// markAlive extends the read deadline, after anything arrives.
func (s *socket) markAlive() error {
	s.throttle()
	return s.setReadTimeout(s.server.config.Timeouts.Silence)
}

func (s *socket) throttle() {
	if !s.reads.Allow() {
		time.Sleep(s.reads.Reserve().Delay())
	}
}

func (s *socket) setReadTimeout(timeout time.Duration) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return errClosed
	}
	s.deadline = time.Now().Add(timeout)
	return s.conn.SetReadDeadline(s.deadline)
}

func (s *socket) restoreDeadline() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		// This fails only on a closed connection, as the read then will.
		_ = s.conn.SetReadDeadline(s.deadline)
	}
}
