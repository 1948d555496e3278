package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

const (
	handshakeTime = 30 * time.Second
	maxMessage    = 1 << 20
)

var dialer = websocket.Dialer{HandshakeTimeout: handshakeTime, ReadBufferSize: 1024, WriteBufferPool: new(sync.Pool)}

// fields is a JSON object to send.
type fields map[string]any

// message is a JSON object that has arrived.
type message struct {
	data []byte
	at   time.Time
}

func (m message) get(path string) gjson.Result { return gjson.GetBytes(m.data, path) }

// digest sums up a run of events, so that two clients' can be compared.
type digest struct {
	events   int
	checksum uint32
}

func (r *digest) add(event []byte) {
	r.events++
	r.checksum = crc32.Update(r.checksum, crc32.IEEETable, event)
}

// client is one connection to any of the servers. It checks all that it receives.
type client struct {
	room *room
	ws   *websocket.Conn
	// inbox gets every message but acks, if the client is a player.
	inbox chan message

	mu sync.Mutex
	// seq is the number of the latest event.
	seq int64
	// received covers the events since the window opened.
	received digest
	// records is set on one client in each room, which keeps those events.
	records  bool
	recorded []message
}

// dial connects a client. With a greeting, it sends that and returns the answer.
func (r *room) dial(ctx context.Context, greeting fields) (c *client, answer message, err error) {
	url := "ws" + strings.TrimPrefix(r.pool.server.url, "http") + "ws/" + r.code
	ws, response, err := dialer.DialContext(ctx, url, addressHeader(ctx))
	if err != nil {
		return nil, answer, err
	}
	c = &client{room: r, ws: ws}
	r.pool.mu.Lock()
	r.clients = append(r.clients, c)
	r.pool.mu.Unlock()

	ws.SetReadLimit(maxMessage)
	if err := response.Body.Close(); err != nil || greeting == nil {
		return c, answer, err
	}
	if err := errors.Join(ws.WriteJSON(greeting), ws.SetReadDeadline(time.Now().Add(handshakeTime))); err != nil {
		return nil, answer, err
	}
	_, answer.data, err = ws.ReadMessage()
	return c, answer, errors.Join(err, ws.SetReadDeadline(time.Time{}))
}

// listen hands each frame to receive, in the background, until the connection ends.
// The frame is only lent.
func (c *client) listen(receive func(c *client, frame []byte) error) {
	pool := c.room.pool
	pool.listening.Go(func() {
		var frame bytes.Buffer
		for {
			_, reader, err := c.ws.NextReader()
			if frame.Reset(); err == nil {
				_, err = frame.ReadFrom(reader)
			}
			if err != nil {
				pool.recordError(fmt.Errorf("a connection ended: %w", err))
				return
			}
			pool.recordError(receive(c, frame.Bytes()))
		}
	})
}

// receive takes one of Popline's messages, whichever server it came from.
func (c *client) receive(data []byte) error {
	m := message{data, time.Now()}
	kind := m.get("type").Str
	if kind == "ack" {
		return nil
	}
	if c.inbox != nil {
		select {
		case c.inbox <- message{bytes.Clone(data), m.at}:
		default:
			return errors.New("a player's inbox overflowed")
		}
	}
	if seq := m.get("seq"); seq.Exists() {
		return c.receiveEvent(m, seq.Int())
	}
	if kind == "error" {
		return fmt.Errorf("the server refused a command: %s", data)
	}
	return nil
}

func (c *client) receiveEvent(m message, seq int64) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.seq
	c.seq = seq
	c.received.add(m.data)
	if c.records {
		c.recorded = append(c.recorded, message{bytes.Clone(m.data), m.at})
	}
	if seq != before+1 {
		return fmt.Errorf("event %d came after event %d", seq, before)
	}
	return nil
}

func (c *client) position() (seq int64, received digest) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.seq, c.received
}
