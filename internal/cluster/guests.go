package cluster

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"popline/room"
)

// maxRequests and maxRequestBytes bound what one link may have waiting for its room.
const maxRequests, maxRequestBytes = 8192, 32 << 20

// guests is the owner's end of its links.
type guests struct {
	mu     sync.Mutex
	byID   map[string]*guestLink
	byRoom map[string][]*guestLink
}

// guestLink is one room's clients on one other node.
type guestLink struct {
	node     *Node
	id, code string

	mu             sync.Mutex
	sent, received int64
	heardAt        time.Time
	closed         bool
	seats          map[seat]*guest
	step           step
	// requests wait for the link's goroutine, which exists only while they do.
	requests     []request
	waitingBytes int
	serving      bool
}

// guest is a client on another node. It is a [room.Conn].
type guest struct {
	link *guestLink
	seat seat
	// joined is closed once the room has answered its join.
	joined chan struct{}
	// The link's lock guards the rest. session is nil until the room has let it in.
	session  room.Session
	welcomed bool
	// batch is 1 + its index in the link's step, or 0 with nothing to send.
	batch int
}

// receive takes a request from a relay. It must not wait for any one room.
func (n *Node) receive(message *nats.Msg) {
	var req request
	if json.Unmarshal(message.Data, &req) != nil {
		return
	}
	link := n.guests.find(n, req)
	if link == nil || !link.accept(req) {
		_ = n.publish(downSubject(req.Link), frame{})
	}
}

func (g *guests) find(n *Node, req request) *guestLink {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.byID[req.Link] == nil && req.Code != "" {
		if g.byID == nil {
			g.byID, g.byRoom = map[string]*guestLink{}, map[string][]*guestLink{}
		}
		link := &guestLink{node: n, id: req.Link, code: req.Code, seats: map[seat]*guest{}, heardAt: time.Now()}
		g.byID[link.id], g.byRoom[link.code] = link, append(g.byRoom[link.code], link)
	}
	return g.byID[req.Link]
}

// flush sends what a room has said in one step, once to each node.
func (g *guests) flush(code string) {
	g.mu.Lock()
	links := g.byRoom[code]
	g.mu.Unlock()
	for _, link := range links {
		link.mu.Lock()
		link.flush()
		link.mu.Unlock()
	}
}

func (g *guests) closeSilent() { g.closeUnheardSince(time.Now().Add(-relaySilence)) }

func (g *guests) closeAll() { g.closeUnheardSince(time.Now().Add(time.Hour)) }

func (g *guests) closeUnheardSince(cutoff time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for id, link := range g.byID {
		link.mu.Lock()
		if link.closed || link.heardAt.Before(cutoff) {
			link.close()
			delete(g.byID, id)
			others := slices.DeleteFunc(slices.Clone(g.byRoom[link.code]), func(l *guestLink) bool { return l == link })
			if g.byRoom[link.code] = others; len(others) == 0 {
				delete(g.byRoom, link.code)
			}
		}
		link.mu.Unlock()
	}
}

// accept reports whether the link is still whole.
func (l *guestLink) accept(req request) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.received++; l.closed || req.Number != l.received || len(l.requests) >= maxRequests || l.waitingBytes > maxRequestBytes {
		l.close()
		return false
	}
	l.heardAt = time.Now()
	if req.Seat == 0 {
		l.send(frame{})
		return true
	}
	l.requests, l.waitingBytes = append(l.requests, req), l.waitingBytes+len(req.Message)
	if !l.serving {
		l.serving = true
		go l.serve()
	}
	return true
}

// serve passes requests to the room in order, and may wait for its inbox.
func (l *guestLink) serve() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.requests) > 0 {
		req := l.requests[0]
		l.requests, l.waitingBytes = l.requests[1:], l.waitingBytes-len(req.Message)
		if req.Join != nil {
			l.seats[req.Seat] = &guest{link: l, seat: req.Seat, joined: make(chan struct{})}
			go l.seats[req.Seat].join(*req.Join)
			continue
		}
		g := l.seats[req.Seat]
		if req.Dropped {
			delete(l.seats, req.Seat)
		}
		if g != nil && g.welcomed && g.session == nil && !req.Dropped {
			// The answer to a welcome can be quicker than the join's own goroutine.
			l.mu.Unlock()
			<-g.joined
			l.mu.Lock()
		}
		if g == nil || g.session == nil {
			continue
		}
		l.mu.Unlock()
		if req.Dropped {
			g.session.Close()
		} else {
			g.session.Deliver(req.Message)
		}
		l.mu.Lock()
	}
	l.requests, l.serving = nil, false
}

// join has a goroutine of its own, as it may wait for a load or a password hash.
func (g *guest) join(join room.Join) {
	defer close(g.joined)
	l := g.link
	session, err := l.node.Hub.Join(l.code, join, g)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch refusal, _ := errors.AsType[*room.Error](err); {
	case err != nil:
		delete(l.seats, g.seat)
		l.send(frame{Seat: g.seat, Refusal: cmp.Or(refusal, errUnavailable)})
	case l.seats[g.seat] != g:
		go session.Close()
	default:
		g.session = session
	}
}

// Send implements [room.Conn].
func (g *guest) Send(messages [][]byte) {
	g.link.mu.Lock()
	defer g.link.mu.Unlock()
	g.batch = g.link.step.add(messages)
}

// Close implements [room.Conn].
func (g *guest) Close(code int, reason string) {
	g.link.mu.Lock()
	defer g.link.mu.Unlock()
	delete(g.link.seats, g.seat)
	g.link.send(frame{Seat: g.seat, CloseCode: code, Reason: reason})
}

// The methods below need the link's lock.

func (l *guestLink) flush() {
	if len(l.step.batches) > 0 {
		l.send(l.step.frame(l.seats))
		l.step = step{}
	}
}

func (l *guestLink) send(f frame) {
	if l.closed {
		return
	}
	l.sent++
	if f.Number = l.sent; l.node.publish(downSubject(l.id), f) != nil {
		l.close()
	}
}

// close shows the room that the link's clients have gone, and tells the relay.
func (l *guestLink) close() {
	if l.closed {
		return
	}
	_ = l.node.publish(downSubject(l.id), frame{})
	var sessions []room.Session
	for _, g := range l.seats {
		if g.session != nil {
			sessions = append(sessions, g.session)
		}
	}
	l.closed, l.seats, l.requests = true, nil, nil
	// The caller may be the room itself, which cannot wait for its own inbox.
	go func() {
		for _, session := range sessions {
			session.Close()
		}
	}()
}
