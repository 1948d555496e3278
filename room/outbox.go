package room

import (
	"slices"
	"sync"
)

// outbox gathers what one request or timer has to say, so that each message is encoded
// once and each connection gets one write.
type outbox struct {
	items   []item
	closing []closing
	// hasEvent is set by a numbered event.
	hasEvent bool
	// space is borrowed with the first item, and returned by send.
	space *outboxSpace
}

// outboxSpace holds a usual outbox. Rooms take turns with a few, which so stay in the cache.
type outboxSpace struct {
	items [16]item
	batch [16][]byte
}

var outboxSpaces = sync.Pool{New: func() any { return new(outboxSpace) }}

func (o *outbox) add(it item) {
	if o.space == nil {
		o.space = outboxSpaces.Get().(*outboxSpace)
		o.items = o.space.items[:0]
	}
	o.items = append(o.items, it)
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
	o.add(item{message: message, client: c})
}

func (o *outbox) toAll(message []byte) {
	o.add(item{message: message})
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

func (o *outbox) empty() bool { return len(o.items) == 0 && len(o.closing) == 0 }

// addEvents queues events for their audiences. seq is the number of the one before them.
func (o *outbox) addEvents(events []Event, seq int64, present *presence) {
	for _, e := range events {
		switch {
		case e.freshView, e.audience == ToNobody:
		case e.audience == ToEveryone:
			seq++
			o.hasEvent = true
			o.toAll(envelope(e.Type, e.Data, field{"seq", seq}))
		case e.to == "":
			o.add(item{message: encode(e), except: e.except})
		case present.client(e.to) != nil:
			o.to(present.client(e.to), encode(e))
		}
	}
}

// addViews queues one member's view, or everyone's if to is empty.
func (o *outbox) addViews(to MemberID, m *model, table Table, present *presence) {
	view := func(viewer MemberID) []byte { return encode(viewMessage.New(gameView{m.viewOf(table, viewer)})) }
	if to != "" {
		if c := present.client(to); c != nil {
			o.to(c, view(to))
		}
		return
	}
	for _, p := range table.Players {
		if c := present.people[p.ID]; c != nil {
			o.to(c, view(p.ID))
		}
	}
	o.add(item{message: view(""), spectatorsOnly: true})
}

// send writes to people first, so that a crowd never delays a player. The items are gone afterwards.
func (o *outbox) send(present *presence, seated func(MemberID) bool) {
	if o.space == nil {
		return
	}
	defer func() {
		*o.space = outboxSpace{}
		outboxSpaces.Put(o.space)
	}()
	batch := o.space.batch[:0]
	sendTo := func(c *client) {
		if batch = o.messagesFor(c, seated(c.id), batch[:0]); len(batch) > 0 {
			c.conn.Send(batch)
		}
	}
	for _, c := range present.people {
		sendTo(c)
	}
	var served []*client
	for _, it := range o.items {
		if c := it.client; c != nil && present.crowd[c.id] == c && !slices.Contains(served, c) {
			sendTo(c)
			served = append(served, c)
		}
	}
	if batch = o.messagesFor(nil, false, batch[:0]); len(batch) == 0 {
		return
	}
	for _, c := range present.crowdOrder {
		if !slices.Contains(served, c) {
			c.conn.Send(batch)
		}
	}
}
