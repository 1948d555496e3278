package cluster

import (
	"encoding/json"
	"time"

	"golang.org/x/time/rate"

	"popline/room"
)

// relayRate and relayBurst slow one client's flood before it can fill the link
// that it shares. They are above the room's own limit, so that it is still told.
const relayRate, relayBurst = 150, 400

// relayed is a client of a room on another node. It is a [room.Session].
type relayed struct {
	relay    *relay
	seat     seat
	conn     room.Conn
	admitted chan error
	// The relay's lock guards these two.
	welcomed, answered bool
	// sentAt, under the same lock, is when a message last left for the owner.
	sentAt time.Time
	// pace is made on first use, as most spectators never speak.
	pace *rate.Limiter
}

// answer ends the wait to join. Only the first answer counts.
func (c *relayed) answer(err error) {
	if !c.answered {
		c.answered = true
		c.admitted <- err
	}
}

// dismiss closes a client that is in the room, and refuses one that is not yet.
func (c *relayed) dismiss(code int, reason string) {
	delete(c.relay.seats, c.seat)
	if !c.welcomed {
		c.answer(errUnavailable)
		return
	}
	c.conn.Close(code, reason)
}

// Deliver implements [room.Session].
func (c *relayed) Deliver(raw []byte) {
	if c.pace == nil {
		c.pace = rate.NewLimiter(relayRate, relayBurst)
	}
	time.Sleep(c.pace.Reserve().Delay())
	r := c.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.seats[c.seat] == nil:
	case r.send(request{Seat: c.seat, Message: raw}):
		c.sentAt = time.Now()
	default:
		c.answerAlone(raw)
	}
}

// answerAlone replies for an owner that is out of reach.
func (c *relayed) answerAlone(raw []byte) {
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
func (c *relayed) Close() {
	r := c.relay
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seats[c.seat] != nil {
		delete(r.seats, c.seat)
		r.send(request{Seat: c.seat, Dropped: true})
	}
}
