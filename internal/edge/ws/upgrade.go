package ws

import (
	"cmp"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
	"go.uber.org/zap"
	"golang.org/x/time/rate"

	"popline/internal/edge/httpx"
	"popline/room"
)

var errNotWebSocket = room.Refuse(room.BadMessage, "This route takes a WebSocket. A proxy must pass the Upgrade and Connection headers on.")

// Compression stays off: the read limit would count compressed bytes.
var upgrader = websocket.Upgrader{
	// With no ReadBufferSize, gorilla reads through the conn's own buffer.
	// It frames no messages, but without a pool would keep a write buffer for each socket.
	WriteBufferPool: new(sync.Pool),
	// Middleware checks the origin, since proxies rewrite the Host that gorilla compares.
	CheckOrigin: func(*http.Request) bool { return true },
	// Serve returns the error.
	Error: func(http.ResponseWriter, *http.Request, int, error) {},
}

// Serve upgrades a request for the room that the route's {code} names, and takes the
// socket as far as its welcome. The caller has checked the origin.
func (server *Server) Serve(w http.ResponseWriter, r *http.Request) error {
	s := &socket{server: server, address: httpx.ClientAddress(r), reads: rate.NewLimiter(readRate, readBurst)}
	var err error
	if s.ws, err = upgrader.Upgrade(hijacker{w, &s.conn}, r, nil); err != nil {
		if s.conn.Conn != nil {
			// gorilla has closed the hijacked connection, so there is nobody to answer.
			return nil
		}
		return errNotWebSocket
	}
	s.ws.SetReadLimit(maxMessage)
	s.handleControlFrames()

	// Limits apply after the upgrade, as a browser cannot read why one was refused.
	var session room.Session
	if err = server.admit(s); err == nil {
		session, err = server.join(s, r)
	}
	if err != nil {
		s.reject(err)
		server.release(s)
		return nil
	}
	// Returning lets go of the request, the HTTP buffers and the deep stack of
	// joining, which are most of what an idle connection would cost.
	s.session = session
	s.conn.setPoller(server.pollers().of(session))
	s.keepAlive()
	server.announcement.tell(s)
	s.awaitInput()
	return nil
}

func (server *Server) admit(s *socket) (err error) {
	if s.slot, err = server.config.Limits.Connect(s.address); err != nil {
		return err
	}
	if !server.sockets.add(s, server.config.MaxConnections) {
		return server.config.Limits.ServerFull(s.address)
	}
	// Once the socket is registered, a new ban finds it.
	return server.config.Limits.CheckBan(s.address)
}

func (server *Server) join(s *socket, r *http.Request) (session room.Session, err error) {
	code := r.PathValue("code")
	if err := s.setReadTimeout(server.config.Timeouts.Join); err != nil {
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
	join.Address = s.address.String()
	if server.config.Identify != nil {
		if err := server.config.Identify(r, &join); err != nil {
			return session, err
		}
	}
	err = server.config.Limits.Guess(s.address, join.Token != "", func() error {
		session, err = server.config.Rooms.Join(code, join, s)
		return err
	})
	if err != nil {
		server.logRefusedJoin(s, code, err)
	}
	return session, err
}

func (server *Server) logRefusedJoin(s *socket, typed string, err error) {
	refusal := httpx.Refusal(err)
	fields := []zap.Field{zap.Stringer("from", s.address)}
	// What found no room may be anything, such as a password in the wrong field.
	if code, ok := room.CleanCode(typed); ok && refusal.Code != room.NoRoom {
		fields = append(fields, zap.String("room", code))
	}
	if refusal.Code == room.ServerError {
		server.config.Log.Error("a join failed", append(fields, zap.Error(err))...)
		return
	}
	server.config.Log.Info("refused a join", append(fields, zap.String("why", cmp.Or(refusal.Reason, string(refusal.Code))))...)
}

// reject tells a connection why it was not welcomed.
func (s *socket) reject(err error) {
	refusal, closeCode := httpx.Refusal(err), websocket.CloseNormalClosure
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		refusal = room.Refuse(room.BadMessage, `No "join" came within %s.`, s.server.config.Timeouts.Join)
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

func (server *Server) release(s *socket) {
	s.conn.closeGracefully()
	server.config.Limits.Disconnect(s.slot)
	server.sockets.remove(s)
}
