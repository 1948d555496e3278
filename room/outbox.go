package room

import (
	"slices"
	"strconv"
)

// outbox gathers what one step has to say, so that each message is encoded
// once and each connection gets one write.
type outbox struct {
	items   []item
	closing []closing
	// hasEvent is set by a numbered event.
	hasEvent bool
}

// item is a message for one client, or with no client for many.
type item struct {
	message        []byte
	client         *client
	spectatorsOnly bool
	// except is a person whom a message for many leaves out.
	except MemberID
}

type closing struct {
	client *client
	code   int
	reason string
}

func (o *outbox) to(c *client, message []byte) {
	o.items = append(o.items, item{message: message, client: c})
}

func (o *outbox) toAll(message []byte) {
	o.items = append(o.items, item{message: message})
}

// close ends a connection once it has its messages.
func (o *outbox) close(c *client, code int, reason string) {
	o.closing = append(o.closing, closing{c, code, reason})
}

// messagesFor picks out one client's messages, in order. A nil client stands
// for every spectator who has none of their own.
func (o *outbox) messagesFor(c *client, seated bool, into [][]byte) [][]byte {
	for _, it := range o.items {
		if c != nil && c.id == it.except {
			continue
		}
		if it.client == nil && (!it.spectatorsOnly || !seated) || it.client != nil && it.client == c {
			into = append(into, it.message)
		}
	}
	return into
}

// announce queues committed events. seq is the number of the one before them.
func (r *room) announce(events []Event, seq int64) {
	for _, e := range events {
		switch {
		case e.freshView:
		case e.audience == ToEveryone:
			seq++
			r.outbox.hasEvent = true
			r.outbox.toAll(envelope(e.Type, `"seq":`+strconv.FormatInt(seq, 10), e.Data))
		case e.audience == Transient && e.to == "":
			r.outbox.items = append(r.outbox.items, item{message: envelope(e.Type, "", e.Data), except: e.except})
		case e.audience == Transient && r.presence.client(e.to) != nil:
			r.outbox.to(r.presence.client(e.to), envelope(e.Type, "", e.Data))
		}
	}
	for _, e := range events {
		if e.freshView {
			r.announceViews(e.to)
		}
	}
}

func (r *room) announceViews(to MemberID) {
	table := r.liveTable()
	view := func(viewer MemberID) []byte {
		return message("view", map[string]any{"game": r.viewOf(table, viewer)})
	}
	if to != "" {
		if c := r.presence.client(to); c != nil {
			r.outbox.to(c, view(to))
		}
		return
	}
	for _, p := range table.Players {
		if c := r.presence.people[p.ID]; c != nil {
			r.outbox.to(c, view(p.ID))
		}
	}
	r.outbox.items = append(r.outbox.items, item{message: view(""), spectatorsOnly: true})
}

// viewOf is the one place where a game's state leaves the room for a client.
func (r *room) viewOf(table Table, viewer MemberID) any {
	if !r.seated(viewer) {
		viewer = ""
	}
	return r.game.View(table, viewer)
}

// flush hands the outbox to the connections.
func (r *room) flush() {
	for len(r.outbox.items) > 0 || len(r.outbox.closing) > 0 {
		if r.outbox.hasEvent && r.presence.crowdUntold {
			r.presence.crowdUntold = false
			r.outbox.toAll(r.presence.countMessage())
		}
		sent := r.outbox
		r.outbox = outbox{}
		r.send(&sent)
		if r.hub.Sent != nil {
			r.hub.Sent(r.code)
		}
		for _, c := range sent.closing {
			c.client.conn.Close(c.code, c.reason)
			r.drop(c.client)
		}
	}
}

// send writes to people first, so that a crowd never delays a player.
func (r *room) send(o *outbox) {
	batch := make([][]byte, 0, len(o.items))
	sendTo := func(c *client) {
		if batch = o.messagesFor(c, r.seated(c.id), batch[:0]); len(batch) > 0 {
			c.conn.Send(batch)
		}
	}
	for _, c := range r.presence.people {
		sendTo(c)
	}
	var served []*client
	for _, it := range o.items {
		if c := it.client; c != nil && r.presence.crowd[c.id] == c && !slices.Contains(served, c) {
			sendTo(c)
			served = append(served, c)
		}
	}
	if batch = o.messagesFor(nil, false, batch[:0]); len(batch) == 0 {
		return
	}
	for _, c := range r.presence.crowdOrder {
		if !slices.Contains(served, c) {
			c.conn.Send(batch)
		}
	}
}
