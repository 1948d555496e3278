package room

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// What one connection may send, a second and at once.
const (
	commandRate  = 80
	commandBurst = 200
)

// maxOwed bounds the commands that a connection has yet to send again.
const maxOwed = 1024

// The WebSocket close codes that a room uses.
const (
	closeNormal = 1000
	// CloseRestarting asks a client to come back.
	CloseRestarting = 1012
	closeReplaced   = 4001
	closeKicked     = 4002
)

// Conn is a room's way to one client. Its methods must not block.
type Conn interface {
	// Send delivers messages in order. It may keep the messages, which are
	// shared and never change, but not the slice that holds them.
	Send(messages [][]byte)
	// Close ends the connection after what has been sent.
	Close(code int, reason string)
}

// Session is a client's way to its room, which may be on another machine.
type Session interface {
	// Deliver hands the room one message, and waits only if the room is behind.
	// The reply goes to the session's [Conn].
	Deliver(raw []byte)
	// Close tells the room that the connection has ended.
	Close()
}

type session struct {
	room   *room
	client *client
}

func (s session) Deliver(raw []byte) {
	// The room decodes it, which spares each connection's goroutine a deep stack.
	s.room.post(&commandRequest{session: s, sentAt: time.Now(), raw: raw})
}

// TryDeliver is Deliver for a caller that cannot wait. It reports whether the room took the message.
func (s session) TryDeliver(raw []byte) bool {
	return s.room.tryPost(&commandRequest{session: s, sentAt: time.Now(), raw: raw})
}

// RealTime reports whether the game streams commands that get no reply, and so cannot spare a few milliseconds.
func (s session) RealTime() bool {
	return len(s.room.hub.kinds[s.room.summary.Load().Game].Unanswered) > 0
}

func (s session) Close() { s.room.post(dropRequest(s)) }

type dropRequest session

func (req dropRequest) handle() error {
	req.room.drop(req.client)
	return nil
}

func (dropRequest) reply(error) {}

// commandRequest is one message from a client.
type commandRequest struct {
	session
	sentAt time.Time
	raw    []byte
	// id is 0 until it has been read, and for a message without one.
	id int64
}

var errTooFast = Refuse(RateLimited, "Too many commands: the limit is %d a second.", commandRate)

func (req *commandRequest) handle() error {
	r, c := req.room, req.client
	if !c.attached {
		return nil
	}
	if c.commands == nil {
		c.commands = rate.NewLimiter(commandRate, commandBurst)
	}
	allowed := c.commands.AllowN(req.sentAt, 1)
	command, id, malformed := parseCommand(req.raw)
	req.id = id
	switch {
	case id == 0 && slices.Contains(r.kind.Unanswered, command.Type):
		if allowed && malformed == nil && !r.stale && !r.paused {
			// Nobody waits to hear of a refusal.
			_ = r.play(origin{}, Input{Cause: Commanded, By: c.id, Command: command})
		}
		return nil
	case len(c.owed) > 0 && id > c.owed[0]:
		// Running it would raise last_id past a command that has not happened.
		return errUnavailable
	case !allowed:
		return errTooFast
	case malformed != nil:
		return malformed
	case command.Type == "ping":
		r.outbox.to(c, encode(pongMessage.New(pong{r.now.UnixMilli()})))
		return nil
	case id == 0:
		return errNeedsID
	}
	if err := r.refresh(); err != nil || !c.attached || id <= r.lastID(c) {
		return err
	}
	if !roomCommands[command.Type].free {
		if err := r.hub.limits().CheckJournal(c.address); err != nil {
			return err
		}
	}
	defer r.payers.onBehalfOf(c)()
	if err := r.prepare(); err != nil {
		return err
	}
	call := commandCall{c, origin{c.id, id}, command}
	if err := execute(r, call); err != nil {
		return err
	}
	r.logCommand(call)
	c.lastID = id
	return nil
}

func (req *commandRequest) reply(err error) {
	r, c := req.room, req.client
	switch i, owed := slices.BinarySearch(c.owed, req.id); {
	case owed == errors.Is(err, errUnavailable):
	case owed:
		c.owed = slices.Delete(c.owed, i, i+1)
	case len(c.owed) < maxOwed:
		c.owed = slices.Insert(c.owed, i, req.id)
	default:
		r.outbox.close(c, CloseRestarting, "too many commands to send again")
	}
	var id []field
	if req.id != 0 {
		id = []field{{"id", req.id}}
	}
	switch {
	case !c.attached:
	case err != nil:
		refusal, ok := errors.AsType[*Error](err)
		if !ok {
			_ = r.invalidate(err)
			refusal = errServer
		}
		r.outbox.to(c, envelope("error", mustEncode(refusal), id...))
	case id != nil:
		r.outbox.to(c, envelope("ack", nil, id...))
	}
}
