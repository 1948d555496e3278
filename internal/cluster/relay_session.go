package cluster

import (
	"encoding/json"
	"time"

	"golang.org/x/time/rate"

	"popline/room"
)

// relayRate and relayBurst rate-limit one client before it can fill the tunnel
// that it shares. They are above the room's own limit, so that it is still told.
const relayRate, relayBurst = 150, 400

// relaySession is a client of a room on another node. It is a [room.Session].
type relaySession struct {
	relay    *relay
	id       clientID
	conn     room.Conn
	admitted chan error
	// The relay's lock guards these two.
	welcomed, answered bool
	// sentAt, under the same lock, is when a message last left for the owner.
	sentAt time.Time
	// limiter is made on first use, as most spectators send nothing.
	limiter *rate.Limiter
}

// answer ends the wait to join. Only the first answer counts.
func (c *relaySession) answer(err error) {
	if !c.answered {
		c.answered = true
		c.admitted <- err
	}
}

// disconnect closes a client that is in the room, and refuses one that is not yet.
func (c *relaySession) disconnect(code int, reason string) {
	delete(c.relay.clients, c.id)
	if !c.welcomed {
		c.answer(errUnavailable)
		return
	}
	c.conn.Close(code, reason)
}

// Deliver implements [room.Session].
func (c *relaySession) Deliver(raw []byte) {
	if c.limiter == nil {
		c.limiter = rate.NewLimiter(relayRate, relayBurst)
	}
	time.Sleep(c.limiter.Reserve().Delay())
	r := c.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.clients[c.id] == nil:
	case r.send(request{Client: c.id, Message: raw}):
		c.sentAt = time.Now()
	default:
		c.replyLocally(raw)
	}
}

// replyLocally replies for an owner that is out of reach.
func (c *relaySession) replyLocally(raw []byte) {
	var reply struct {
		Type string `json:"type"`
		ID   int64  `json:"id,omitempty"`
		Now  int64  `json:"now,omitempty"`
		*room.Error
	}
	var command struct {
		Type string
		ID   int64
	}
	switch _ = json.Unmarshal(raw, &command); {
	case command.Type == "ping":
		reply.Type, reply.Now = "pong", time.Now().UnixMilli()
	case command.ID > 0:
		reply.Type, reply.ID, reply.Error = "error", command.ID, errUnavailable
	default:
		return
	}
	if message, err := json.Marshal(reply); err == nil {
		c.conn.Send([][]byte{message})
	}
}

// Close implements [room.Session].
func (c *relaySession) Close() {
	r := c.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.clients[c.id] != nil {
		delete(r.clients, c.id)
		r.send(request{Client: c.id, Dropped: true})
	}
}
