package ws

import (
	"bytes"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"
)

// awaitInput has a reader called at a joined socket's next input, and returns at once.
func (s *socket) awaitInput() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed && s.conn.watch(s) {
		// readReady does not move the connection's deadline, so readInput sets it again.
		_ = s.conn.SetReadDeadline(time.Time{})
		return
	}
	// Without epoll, waiting and reading take turns, each on a new goroutine:
	// a stack that has read a message never shrinks below 4 KB, and a new one starts
	// at about the average in use, which many idle sockets keep at 2 KB.
	go func() {
		// readInput meets any error again.
		_, _ = s.conn.input.Peek(1)
		go s.readInput()
	}()
}

// localSession is a [room.Session] whose room is in this process.
type localSession interface {
	// TryDeliver never waits, and reports whether the room took the message.
	TryDeliver(raw []byte) bool
	RealTime() bool
}

// readReady delivers short messages from the poller's own goroutine. It leaves
// to readInput whatever needs gorilla or might wait.
func (s *socket) readReady() bool {
	session, local := s.session.(localSession)
	if !local {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	input, now := s.conn.poll(), time.Now()
	// A read that fills the buffer may have left more, and one that finds nothing may have met the end.
	if len(input) == 0 || len(input) == inputSize {
		return false
	}
	for len(input) > 0 {
		message, size := parseShortFrame(input)
		if size == 0 || !s.reads.AllowN(now, 1) || message != nil && !session.TryDeliver(message) {
			return false
		}
		// These bytes are in the buffer.
		_, _ = s.conn.input.Discard(size)
		input, s.deadline = input[size:], now.Add(s.server.config.Timeouts.Silence)
	}
	return s.conn.keepWatching(s)
}

// readInput delivers what has arrived to the room, or ends the connection.
func (s *socket) readInput() {
	s.restoreDeadline()
	for s.readNext() == nil {
		if s.conn.input.Buffered() == 0 {
			s.awaitInput()
			return
		}
	}
	s.Close(websocket.CloseGoingAway, "")
	s.session.Close()
	s.server.release(s)
}

func (s *socket) readNext() error {
	// The answer to our ping is skipped here, since gorilla would then block this goroutine until the next message.
	if head, _ := s.conn.input.Peek(len(emptyPongHead)); string(head) == emptyPongHead {
		if _, err := s.conn.input.Discard(shortHeadSize); err != nil {
			return err
		}
		return s.markAlive()
	}
	message, err := s.read()
	if err == nil {
		s.session.Deliver(message)
	}
	return err
}

// readBuffers lets a message of a few bytes cost only those bytes.
var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// read returns the next message. gorilla closes with 1009 on one that is too long.
func (s *socket) read() ([]byte, error) {
	_, reader, err := s.ws.NextReader()
	if err != nil {
		return nil, err
	}
	buffer := readBuffers.Get().(*bytes.Buffer)
	buffer.Reset()
	_, err = buffer.ReadFrom(reader)
	message := bytes.Clone(buffer.Bytes())
	readBuffers.Put(buffer)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(message) {
		s.Close(websocket.CloseInvalidFramePayloadData, "not UTF-8")
	}
	return message, s.markAlive()
}
