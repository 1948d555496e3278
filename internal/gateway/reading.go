package gateway

import (
	"bytes"
	"sync"
	"unicode/utf8"

	"github.com/gorilla/websocket"
)

// await has relay started at a joined socket's next input, and returns at once.
func (s *socket) await() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed && s.wire.watch(s.relay) {
		return
	}
	// Without the lookout, waiting and reading take turns, each on a new goroutine:
	// a stack that has read a message never shrinks below 4 KB, and a new one starts
	// at about the average in use, which a crowd keeps at 2 KB.
	go func() {
		// relay meets any error again.
		_, _ = s.wire.input.Peek(1)
		go s.relay()
	}()
}

// relay carries what has arrived to the room, or ends the connection.
func (s *socket) relay() {
	for s.relayNext() == nil {
		if s.wire.input.Buffered() == 0 {
			s.await()
			return
		}
	}
	s.Close(websocket.CloseGoingAway, "")
	s.session.Close()
	s.gateway.release(s)
}

func (s *socket) relayNext() error {
	// gorilla would take the pong, and wait on this stack for a message.
	if head, _ := s.wire.input.Peek(len(emptyPongHead)); string(head) == emptyPongHead {
		if _, err := s.wire.input.Discard(emptyPongSize); err != nil {
			return err
		}
		return s.heard()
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
	return message, s.heard()
}
