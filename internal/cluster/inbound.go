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

// maxRequests and maxRequestBytes bound what one tunnel may have waiting for its room.
const maxRequests, maxRequestBytes = 8192, 32 << 20

// inboundTunnels holds the tunnels that other nodes have opened to this one's rooms.
type inboundTunnels struct {
	mu     sync.Mutex
	byID   map[string]*inboundTunnel
	byRoom map[string][]*inboundTunnel
}

// inboundTunnel is the owner's end of one tunnel.
type inboundTunnel struct {
	node     *Node
	id, code string

	mu             sync.Mutex
	sent, received int64
	receivedAt     time.Time
	closed         bool
	clients        map[clientID]*remoteConn
	pending        frameBuilder
	// requests wait for the tunnel's goroutine, which exists only while they do.
	requests     []request
	waitingBytes int
	serving      bool
}

// remoteConn is a client on another node. It is a [room.Conn].
type remoteConn struct {
	tunnel *inboundTunnel
	id     clientID
	// joined is closed once the room has answered its join.
	joined chan struct{}
	// The tunnel's lock guards the rest. session is nil until the room has let it in.
	session  room.Session
	welcomed bool
	// batch is 1 + its index in the tunnel's pending frame, or 0 with nothing to send.
	batch int
}

// receive takes a request from a relay. It must not wait for any one room.
func (n *Node) receive(message *nats.Msg) {
	var req request
	if json.Unmarshal(message.Data, &req) != nil {
		return
	}
	tunnel := n.inbound.find(n, req)
	if tunnel == nil || !tunnel.accept(req) {
		_ = n.publish(frameSubject(req.Tunnel), frame{})
	}
}

func (in *inboundTunnels) find(n *Node, req request) *inboundTunnel {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.byID[req.Tunnel] == nil && req.Code != "" {
		if in.byID == nil {
			in.byID, in.byRoom = map[string]*inboundTunnel{}, map[string][]*inboundTunnel{}
		}
		tunnel := &inboundTunnel{node: n, id: req.Tunnel, code: req.Code, clients: map[clientID]*remoteConn{}, receivedAt: time.Now()}
		in.byID[tunnel.id], in.byRoom[tunnel.code] = tunnel, append(in.byRoom[tunnel.code], tunnel)
	}
	return in.byID[req.Tunnel]
}

// flush sends what a room has sent since its last flush, once to each node.
func (in *inboundTunnels) flush(code string) {
	in.mu.Lock()
	tunnels := in.byRoom[code]
	in.mu.Unlock()
	for _, tunnel := range tunnels {
		tunnel.mu.Lock()
		tunnel.flush()
		tunnel.mu.Unlock()
	}
}

func (in *inboundTunnels) closeTimedOut() { in.closeIdleSince(time.Now().Add(-relayTimeout)) }

func (in *inboundTunnels) closeAll() { in.closeIdleSince(time.Now().Add(time.Hour)) }

func (in *inboundTunnels) closeIdleSince(cutoff time.Time) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for id, tunnel := range in.byID {
		tunnel.mu.Lock()
		if tunnel.closed || tunnel.receivedAt.Before(cutoff) {
			tunnel.close()
			delete(in.byID, id)
			others := slices.DeleteFunc(slices.Clone(in.byRoom[tunnel.code]), func(t *inboundTunnel) bool { return t == tunnel })
			if in.byRoom[tunnel.code] = others; len(others) == 0 {
				delete(in.byRoom, tunnel.code)
			}
		}
		tunnel.mu.Unlock()
	}
}

// accept reports whether the tunnel is still intact.
func (t *inboundTunnel) accept(req request) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.received++; t.closed || req.Number != t.received || len(t.requests) >= maxRequests || t.waitingBytes > maxRequestBytes {
		t.close()
		return false
	}
	t.receivedAt = time.Now()
	if req.Client == 0 {
		t.send(frame{})
		return true
	}
	t.requests, t.waitingBytes = append(t.requests, req), t.waitingBytes+len(req.Message)
	if !t.serving {
		t.serving = true
		go t.serve()
	}
	return true
}

// serve passes requests to the room in order, and may wait for its inbox.
func (t *inboundTunnel) serve() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for len(t.requests) > 0 {
		req := t.requests[0]
		t.requests, t.waitingBytes = t.requests[1:], t.waitingBytes-len(req.Message)
		if req.Join != nil {
			req.Join.Address, req.Join.ProfileID = req.Address, req.Profile
			t.clients[req.Client] = &remoteConn{tunnel: t, id: req.Client, joined: make(chan struct{})}
			go t.clients[req.Client].join(*req.Join)
			continue
		}
		c := t.clients[req.Client]
		if req.Dropped {
			delete(t.clients, req.Client)
		}
		if c != nil && c.welcomed && c.session == nil && !req.Dropped {
			// The answer to a welcome can be quicker than the join's own goroutine.
			t.mu.Unlock()
			<-c.joined
			t.mu.Lock()
		}
		if c == nil || c.session == nil {
			continue
		}
		t.mu.Unlock()
		if req.Dropped {
			c.session.Close()
		} else {
			c.session.Deliver(req.Message)
		}
		t.mu.Lock()
	}
	t.requests, t.serving = nil, false
}

// join has a goroutine of its own, as it may wait for a load or a password hash.
func (c *remoteConn) join(join room.Join) {
	defer close(c.joined)
	t := c.tunnel
	session, err := t.node.hub.Join(t.code, join, c)
	t.mu.Lock()
	defer t.mu.Unlock()
	switch refusal, _ := errors.AsType[*room.Error](err); {
	case err != nil:
		delete(t.clients, c.id)
		t.send(frame{Client: c.id, Refusal: cmp.Or(refusal, errUnavailable)})
	case t.clients[c.id] != c:
		go session.Close()
	default:
		c.session = session
	}
}

// Send implements [room.Conn].
func (c *remoteConn) Send(messages [][]byte) {
	c.tunnel.mu.Lock()
	defer c.tunnel.mu.Unlock()
	c.batch = c.tunnel.pending.add(messages)
}

// Close implements [room.Conn].
func (c *remoteConn) Close(code int, reason string) {
	c.tunnel.mu.Lock()
	defer c.tunnel.mu.Unlock()
	delete(c.tunnel.clients, c.id)
	c.tunnel.send(frame{Client: c.id, CloseCode: code, Reason: reason})
}

// The methods below need the tunnel's lock.

func (t *inboundTunnel) flush() {
	if len(t.pending.batches) > 0 {
		for _, f := range t.pending.build(t.clients).split(maxFrameBytes) {
			t.send(f)
		}
		t.pending = frameBuilder{}
	}
}

func (t *inboundTunnel) send(f frame) {
	if t.closed {
		return
	}
	t.sent++
	if f.Number = t.sent; t.node.publish(frameSubject(t.id), f) != nil {
		t.close()
	}
}

// close shows the room that the tunnel's clients have gone, and tells the relay.
func (t *inboundTunnel) close() {
	if t.closed {
		return
	}
	_ = t.node.publish(frameSubject(t.id), frame{})
	var sessions []room.Session
	for _, c := range t.clients {
		if c.session != nil {
			sessions = append(sessions, c.session)
		}
	}
	t.closed, t.clients, t.requests = true, nil, nil
	// The caller may be the room itself, which cannot wait for its own inbox.
	go func() {
		for _, session := range sessions {
			session.Close()
		}
	}()
}
