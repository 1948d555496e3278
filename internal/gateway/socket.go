package gateway

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"popline/room"
)

const (
	closeTooSlow = 4008
	// readRate and readBurst slow down the reading of a flood, in frames. They
	// are far above the room's limit on commands, which is what a client is told.
	readRate, readBurst = 1000, 2000
)

var errClosed = errors.New("the socket is closed")

// socket is one WebSocket. It is a [room.Conn].
type socket struct {
	gateway *Gateway
	ws      *websocket.Conn
	wire    wire
	address netip.Addr
	counted *addressUse
	reads   *rate.Limiter
	session room.Session

	// mu admits one writer at a time, and guards what follows.
	mu     sync.Mutex
	pinger *time.Timer
	closed bool
	// deadline is when the reader stops waiting for a sign of life.
	deadline time.Time
}

// Send implements [room.Conn].
func (s *socket) Send(messages [][]byte) {
	frames := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(frames)
	*frames = appendTextFrames((*frames)[:0], messages)

	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed && !s.wire.writeFrames(*frames) {
		s.gateway.refusals.count("too_slow", "closed a client that fell behind", s.address.String())
		s.closeLocked(closeTooSlow, "too slow")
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
	_ = s.wire.SetReadDeadline(time.Now())
	s.wire.rouse()
}

// keepAlive starts the pings that find a connection which died without closing.
func (s *socket) keepAlive() {
	s.ws.SetPongHandler(func(string) error { return s.heard() })
	s.ws.SetPingHandler(func(payload string) error {
		_ = s.ws.WriteControl(websocket.PongMessage, []byte(payload), time.Time{})
		return s.heard()
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pinger = time.AfterFunc(s.gateway.config.Timeouts.Ping, s.ping)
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
	next := s.gateway.config.Timeouts.Ping
	s.pinger.Reset(next)
	if time.Until(s.deadline) <= next {
		// Only a reader can meet the deadline.
		s.wire.rouse()
	}
}

// heard notes a sign of life.
func (s *socket) heard() error {
	if !s.reads.Allow() {
		time.Sleep(s.reads.Reserve().Delay())
	}
	return s.expectWithin(s.gateway.config.Timeouts.Silence)
}

func (s *socket) expectWithin(limit time.Duration) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return errClosed
	}
	s.deadline = time.Now().Add(limit)
	return s.wire.SetReadDeadline(s.deadline)
}
