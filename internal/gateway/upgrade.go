package gateway

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"popline/room"
)

// Compression stays off: the read limit would count compressed bytes.
var upgrader = websocket.Upgrader{
	// With no ReadBufferSize, gorilla reads through the wire's own buffer.
	// It frames no messages, but without a pool would keep a write buffer for each socket.
	WriteBufferPool: new(sync.Pool),
	// serveSocket checks the origin, since proxies rewrite the Host that gorilla compares.
	CheckOrigin: func(*http.Request) bool { return true },
	Error: func(w http.ResponseWriter, _ *http.Request, _ int, _ error) {
		writeError(w, room.Refuse(room.BadMessage, "This route takes a WebSocket. A proxy must pass the Upgrade and Connection headers on."))
	},
}

// serveSocket takes a connection as far as its welcome.
func (g *Gateway) serveSocket(w http.ResponseWriter, r *http.Request) {
	if err := g.checkOrigin(r); err != nil {
		writeError(w, err)
		return
	}
	s := &socket{gateway: g, address: g.clientAddress(r), reads: rate.NewLimiter(readRate, readBurst)}
	s.wire.lookout = g.lookout()
	var err error
	if s.ws, err = upgrader.Upgrade(wiring{w, &s.wire}, r, nil); err != nil {
		return
	}
	s.ws.SetReadLimit(maxMessage)

	// Limits apply after the upgrade, as a browser cannot read why one was refused.
	var session room.Session
	if err = g.admit(s); err == nil {
		session, err = g.join(s, r.PathValue("code"))
	}
	if err != nil {
		s.turnAway(err)
		g.release(s)
		return
	}
	// Returning lets go of the request, the HTTP buffers and the deep stack of
	// joining, which are most of what an idle connection would cost.
	s.session = session
	s.keepAlive()
	s.await()
}

func (g *Gateway) admit(s *socket) error {
	var ok bool
	if s.counted, ok = g.addresses.connect(s.address); !ok {
		return g.refusals.note(limitAddress, s.address)
	}
	if !g.sockets.add(s, g.config.MaxConnections) {
		return g.refusals.note(limitServer, s.address)
	}
	return nil
}

func (g *Gateway) join(s *socket, code string) (session room.Session, err error) {
	if err := s.expectWithin(g.config.Timeouts.Join); err != nil {
		return session, err
	}
	first, err := s.read()
	if err != nil {
		return session, err
	}
	join, err := room.ParseJoin(first)
	if err != nil {
		return session, err
	}
	err = g.guess(s.address, join.Token != "", func() error {
		session, err = g.config.Rooms.Join(code, join, s)
		return err
	})
	return session, err
}

// turnAway tells a connection why it was not welcomed.
func (s *socket) turnAway(err error) {
	refusal, closeCode := asRefusal(err), websocket.CloseNormalClosure
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		refusal = room.Refuse(room.BadMessage, `No "join" came within %s.`, s.gateway.config.Timeouts.Join)
		closeCode = websocket.ClosePolicyViolation
	}
	if refusal.Code == room.Unavailable || refusal.Code == room.RateLimited {
		closeCode = websocket.CloseTryAgainLater
	}
	message, err := json.Marshal(struct {
		Type string `json:"type"`
		*room.Error
	}{"error", refusal})
	if err == nil {
		s.Send([][]byte{message})
	}
	s.Close(closeCode, string(refusal.Code))
}

func (g *Gateway) release(s *socket) {
	s.wire.hangUp()
	g.addresses.disconnect(s.counted)
	g.sockets.remove(s)
}
