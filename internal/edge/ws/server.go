// Package ws connects WebSockets to rooms: the handshake, reading, pings, and writes that never block.
package ws

import (
	"context"
	"net/http"
	"sync"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/limit"
	"popline/room"
)

// Rooms is the hub as sockets use it.
type Rooms interface {
	Join(code string, join room.Join, conn room.Conn) (room.Session, error)
}

// Config is what sockets connect to, and within which limits.
type Config struct {
	Rooms Rooms
	// Identify, if set, fills in who a join comes from, or refuses it.
	Identify       func(*http.Request, *room.Join) error
	Limits         *limit.Limits
	Log            *zap.Logger
	MaxConnections int
	// Timeouts are the defaults if zero.
	Timeouts Timeouts
}

// Timeouts say how long a socket may be quiet.
type Timeouts struct {
	// Join is the time for the first message.
	Join time.Duration
	// Ping is the time between pings, and Silence the time without any answer
	// after which a connection counts as dead.
	Ping, Silence time.Duration
}

var defaultTimeouts = Timeouts{Join: 10 * time.Second, Ping: 15 * time.Second, Silence: 50 * time.Second}

// Server holds the open WebSockets.
type Server struct {
	config       Config
	sockets      registry
	announcement announcement
	// pollers start with the first socket.
	pollers func() pollers
}

// NewServer returns a server with no sockets.
func NewServer(config Config) *Server {
	if config.Timeouts == (Timeouts{}) {
		config.Timeouts = defaultTimeouts
	}
	return &Server{config: config, pollers: sync.OnceValue(func() pollers {
		p, err := newPollers()
		if err != nil {
			config.Log.Warn("cannot use epoll, so each connection will take more memory", zap.Error(err))
		}
		return p
	})}
}

// Broadcast sends a message to every socket that has joined a room.
func (server *Server) Broadcast(message []byte) {
	messages := [][]byte{message}
	for _, s := range server.sockets.all() {
		if s.joined() {
			s.Send(messages)
		}
	}
}

// Count returns the number of open sockets.
func (server *Server) Count() int { return server.sockets.count() }

// Close asks every socket to come back later, and waits until they have been told or ctx ends.
func (server *Server) Close(ctx context.Context) {
	server.sockets.closeAll(ctx)
	server.pollers().close()
}
