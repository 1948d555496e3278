package cluster

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"

	"popline/room"
)

const (
	// joinTimeout bounds a join on an owner that is alive but slow.
	joinTimeout = 15 * time.Second
	// A join that waits checks who the owner is: soon at first, then less often.
	firstOwnerCheck, lastOwnerCheck = 200 * time.Millisecond, time.Second
)

// relays is this node's end of its tunnels, by room.
type relays struct {
	mu     sync.Mutex
	byRoom map[string]*relay
}

// relay is this node's clients of one room that another node owns. It has one
// subscription, however many they are.
type relay struct {
	node            *Node
	id, code, owner string

	mu             sync.Mutex
	subscription   *nats.Subscription
	sent, received int64
	receivedAt     time.Time
	lastClient     clientID
	clients        map[clientID]*relaySession
	// broken means that a message may have been lost, so no more may pass.
	broken bool
}

func (rs *relays) all() []*relay {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return slices.Collect(maps.Values(rs.byRoom))
}

// relayTo returns the tunnel to a room's owner, and ends one to a former owner.
func (n *Node) relayTo(code, owner string) *relay {
	rs := &n.relays
	rs.mu.Lock()
	r, former := rs.byRoom[code], (*relay)(nil)
	if r == nil || r.owner != owner {
		if rs.byRoom == nil {
			rs.byRoom = map[string]*relay{}
		}
		r, former = &relay{node: n, id: uuid.NewString(), code: code, owner: owner, clients: map[clientID]*relaySession{}, receivedAt: time.Now()}, r
		rs.byRoom[code] = r
	}
	rs.mu.Unlock()
	if former != nil {
		former.mu.Lock()
		defer former.mu.Unlock()
		former.end()
	}
	return r
}

func (n *Node) relayJoin(code, owner string, join room.Join, conn room.Conn) (room.Session, error) {
	client := n.relayTo(code, owner).addClient(join, conn)
	giveUp := time.Now().Add(joinTimeout)
	for wait := firstOwnerCheck; time.Now().Before(giveUp); wait = min(2*wait, lastOwnerCheck) {
		select {
		case err := <-client.admitted:
			return client, err
		case <-time.After(wait):
		}
		// An owner that has just died keeps its lease for a while, and never answers.
		if _, now, err := n.locate(code); err == nil && now != owner {
			break
		}
	}
	client.relay.mu.Lock()
	defer client.relay.mu.Unlock()
	client.relay.send(request{Client: client.id, Dropped: true})
	client.disconnect(room.CloseRestarting, "resynchronising")
	return client, <-client.admitted
}

func (r *relay) addClient(join room.Join, conn room.Conn) *relaySession {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastClient++
	client := &relaySession{relay: r, id: r.lastClient, conn: conn, admitted: make(chan error, 1)}
	r.clients[client.id] = client
	req := request{Client: client.id, Join: &join, Address: join.Address, Profile: join.ProfileID}
	if r.subscription == nil && !r.broken {
		var err error
		r.subscription, err = r.node.nc.Subscribe(frameSubject(r.id), r.receive)
		req.Code, r.broken = r.code, err != nil
	}
	if !r.send(req) {
		r.end()
	}
	return client
}

func (r *relay) receive(message *nats.Msg) {
	var f frame
	err := json.Unmarshal(message.Data, &f)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.received++; err != nil || f.Number != r.received || r.broken {
		r.end()
		return
	}
	r.receivedAt = time.Now()
	if len(f.Messages) > 0 {
		r.fanOut(f)
	}
	switch client := r.clients[f.Client]; {
	case client == nil:
	case f.Refusal != nil:
		client.answer(f.Refusal)
		delete(r.clients, f.Client)
	case f.CloseCode != 0:
		client.disconnect(f.CloseCode, f.Reason)
	}
}

// check runs at each heartbeat. While NATS is out of reach it keeps a broken tunnel's
// clients, who could not join anywhere else either.
func (r *relay) check() {
	reachable := r.node.Check(context.Background()) == nil
	r.mu.Lock()
	defer r.mu.Unlock()
	r.broken = r.broken || time.Since(r.receivedAt) > ownerTimeout
	intact := r.send(request{})
	if len(r.clients) == 0 || !intact && reachable {
		r.end()
	}
	for _, client := range r.clients {
		// Nobody can say what became of a command that was on its way. Its sender
		// must join again, where it is told to wait, and send it anew.
		if !intact && client.sentAt.After(r.receivedAt) {
			client.disconnect(room.CloseRestarting, "resynchronising")
		}
	}
}

// The methods below need the relay's lock.

// fanOut serves those with messages of their own first, as they are the players.
func (r *relay) fanOut(f frame) {
	pick := func(indexes []int) (batch [][]byte) {
		for _, i := range indexes {
			batch = append(batch, f.Messages[i])
		}
		return batch
	}
	for id, indexes := range f.To {
		if client := r.clients[id]; client != nil && len(indexes) > 0 {
			client.conn.Send(pick(indexes))
			// A client's first message is its welcome.
			client.welcomed = true
			client.answer(nil)
		}
	}
	if len(f.Rest) == 0 {
		return
	}
	rest := pick(f.Rest)
	for id, client := range r.clients {
		if _, named := f.To[id]; client.welcomed && !named {
			client.conn.Send(rest)
		}
	}
}

// send reports whether the tunnel is still intact.
func (r *relay) send(req request) bool {
	if !r.broken {
		r.sent++
		req.Tunnel, req.Number = r.id, r.sent
		r.broken = r.node.publish(requestSubject(r.owner), req) != nil
	}
	return !r.broken
}

// end sends the tunnel's clients to join again.
func (r *relay) end() {
	for _, client := range r.clients {
		client.disconnect(room.CloseRestarting, "resynchronising")
	}
	if r.subscription != nil {
		// A request out of order has the owner close its end now, if it can hear.
		_ = r.node.publish(requestSubject(r.owner), request{Tunnel: r.id})
		_ = r.subscription.Unsubscribe()
	}
	r.broken, r.subscription = true, nil

	rs := &r.node.relays
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.byRoom[r.code] == r {
		delete(rs.byRoom, r.code)
	}
}
