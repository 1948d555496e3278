// Package roomtest helps to test rooms and games: a client that checks the
// protocol as it listens, a hub on a journal in memory, and the contract that
// every game must keep.
package roomtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"
)

// Client is one connection to a room, over any transport. It keeps all that it
// hears, and fails the test on a gap in the events' numbers.
type Client struct {
	// Welcome, ID and Token are set by [Client.Welcomed].
	Welcome   Message
	ID, Token string
	// Patience bounds each wait.
	Patience time.Duration

	t      testing.TB
	send   func([]byte)
	hangUp func()
	lastID int
	// cursor is how far Await has read.
	cursor int

	mu        sync.Mutex
	heard     []Message
	seq       int
	closeCode int
	changed   chan struct{}
}

// NewClient returns a client on a transport, which reports through
// [Client.Send] and [Client.Close].
func NewClient(t testing.TB, patience time.Duration, send func([]byte), hangUp func()) *Client {
	return &Client{t: t, Patience: patience, send: send, hangUp: hangUp, changed: make(chan struct{}, 1)}
}

// Send takes messages from the room, as a room.Conn does.
func (c *Client) Send(messages [][]byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, raw := range messages {
		var m Message
		if err := json.Unmarshal(raw, &m); err != nil {
			c.t.Errorf("the room sent %q: %v", raw, err)
		}
		if _, numbered := m["seq"]; numbered {
			if m.Type() != "welcome" && m.Int("seq") != c.seq+1 {
				c.t.Errorf("event %v follows number %d", m, c.seq)
			}
			c.seq = m.Int("seq")
		}
		if c.closeCode == 0 {
			c.heard = append(c.heard, m)
		}
	}
	c.signal()
}

// Close takes the end of the connection from the room, as a room.Conn does.
func (c *Client) Close(code int, _ string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closeCode == 0 {
		c.closeCode = code
	}
	c.signal()
}

func (c *Client) signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// Drop ends the connection from the client's side, without leaving the room.
func (c *Client) Drop() { c.hangUp() }

// Heard returns the messages so far, of the given types or of all.
func (c *Client) Heard(types ...string) []Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.heard), func(m Message) bool {
		return len(types) > 0 && !slices.Contains(types, m.Type())
	})
}

// Events returns the numbered events so far.
func (c *Client) Events() []Message {
	return slices.DeleteFunc(c.Heard(), func(m Message) bool { return m["seq"] == nil || m.Type() == "welcome" })
}

// scan waits for a message at or after an index. It returns nil if the
// connection ends first.
func (c *Client) scan(from int, what string, match func(Message) bool) (found Message, index int) {
	c.t.Helper()
	for timeout := time.After(c.Patience); ; {
		c.mu.Lock()
		heard, closed := c.heard, c.closeCode != 0
		c.mu.Unlock()
		for ; from < len(heard); from++ {
			if match(heard[from]) {
				return heard[from], from
			}
		}
		if closed {
			return nil, from
		}
		select {
		case <-c.changed:
		case <-timeout:
			c.t.Fatalf("no %s came; the last messages were %v", what, heard[max(0, len(heard)-5):])
		}
	}
}

// Next returns the next message of one of the types, skipping others, or nil
// if the connection ends first.
func (c *Client) Next(types ...string) Message {
	c.t.Helper()
	m, index := c.scan(c.cursor, fmt.Sprint(types), func(m Message) bool { return slices.Contains(types, m.Type()) })
	c.cursor = index + 1
	return m
}

// Await is [Client.Next] on a connection that must stay open.
func (c *Client) Await(types ...string) Message {
	c.t.Helper()
	m := c.Next(types...)
	if m == nil {
		c.t.Fatalf("closed with %d before %v; errors: %v", c.AwaitClose(), types, c.Heard("error"))
	}
	return m
}

// AwaitClose returns the connection's close code.
func (c *Client) AwaitClose() int {
	c.t.Helper()
	c.scan(0, "close", func(Message) bool { return false })
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closeCode
}

// Welcomed waits for the welcome, and takes the client's identity from it.
func (c *Client) Welcomed() *Client {
	c.t.Helper()
	c.Adopt(c.Await("welcome"))
	return c
}

// Adopt takes the client's identity from a welcome.
func (c *Client) Adopt(welcome Message) {
	c.Welcome, c.ID, c.Token, c.lastID = welcome, welcome.Text("you"), welcome.Text("token"), welcome.Int("last_id")
}

// Write sends raw text.
func (c *Client) Write(text string) { c.send([]byte(text)) }

// Try sends a command and returns its reply, or nil if the connection ends
// first. Arguments are name, value pairs. The id is the next, unless they give one.
func (c *Client) Try(commandType string, arguments ...any) Message {
	c.t.Helper()
	command := Message{"type": commandType, "id": c.lastID + 1}
	maps.Copy(command, Fields(arguments...))
	id := command["id"].(int)
	c.lastID = max(c.lastID, id)
	c.mu.Lock()
	from := len(c.heard)
	c.mu.Unlock()
	c.Write(command.String())
	reply, _ := c.scan(from, "reply to "+commandType, func(m Message) bool {
		return (m.Type() == "ack" || m.Type() == "error") && m.Int("id") == id
	})
	return reply
}

// Do sends a command that must be accepted.
func (c *Client) Do(commandType string, arguments ...any) {
	c.t.Helper()
	if reply := c.Try(commandType, arguments...); reply.Type() != "ack" {
		c.t.Fatalf("%s %.200v: got %v, want an ack", commandType, arguments, reply)
	}
}

// Refused sends a command that must fail with a code, and returns the error.
func (c *Client) Refused(code, commandType string, arguments ...any) Message {
	c.t.Helper()
	reply := c.Try(commandType, arguments...)
	if reply.Text("code") != code || reply.Text("message") == "" {
		c.t.Fatalf("%s %.200v: got %v, want %s", commandType, arguments, reply, code)
	}
	return reply
}

// Sync returns once the client has all that the room had sent before the call.
func (c *Client) Sync() {
	c.t.Helper()
	from := len(c.Heard())
	c.Write(`{"type":"ping"}`)
	c.scan(from, "pong", func(m Message) bool { return m.Type() == "pong" })
}

// Fields builds an object from name, value pairs.
func Fields(pairs ...any) Message {
	m := Message{}
	for i := 0; i < len(pairs); i += 2 {
		m[pairs[i].(string)] = pairs[i+1]
	}
	return m
}
