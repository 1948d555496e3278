package rig

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"popline/internal/roomtest"
)

type (
	// Message is a JSON object from the server.
	Message = roomtest.Message
	// Client is a connection to a room.
	Client = roomtest.Client
)

// Dial opens a room's WebSocket at a server's URL, with headers as name, value
// pairs. If it is refused, the socket is nil and the status says why.
func Dial(t testing.TB, serverURL, code string, headers ...string) (*websocket.Conn, int) {
	t.Helper()
	dialer := websocket.Dialer{HandshakeTimeout: Patience}
	socket, response, err := dialer.Dial("ws"+strings.TrimPrefix(serverURL, "http")+"/ws/"+code, Headers(headers...))
	if response == nil {
		t.Fatal(err)
		return nil, 0
	}
	_ = response.Body.Close()
	if socket != nil {
		t.Cleanup(func() { _ = socket.Close() })
	}
	return socket, response.StatusCode
}

// Listen reads a socket into a client until the test ends.
func Listen(t testing.TB, socket *websocket.Conn) *Client {
	// A write fails only on a closed socket, which the reader reports.
	send := func(message []byte) { _ = socket.WriteMessage(websocket.TextMessage, message) }
	client := roomtest.NewClient(t, Patience, send, func() { _ = socket.Close() })
	done := make(chan struct{})
	go func() {
		defer close(done)
		for {
			_, message, err := socket.ReadMessage()
			if err == nil {
				client.Send([][]byte{message})
				continue
			}
			code := websocket.CloseAbnormalClosure
			if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
				code = closed.Code
			}
			client.Close(code, "")
			_ = socket.Close()
			return
		}
	}()
	t.Cleanup(func() {
		client.Drop()
		<-done
	})
	return client
}

// Connect opens a socket that has not joined yet.
func Connect(t testing.TB, serverURL, code string, headers ...string) *Client {
	t.Helper()
	socket, status := Dial(t, serverURL, code, headers...)
	if status != http.StatusSwitchingProtocols {
		t.Fatalf("the WebSocket was refused with status %d", status)
	}
	return Listen(t, socket)
}

// JoinMessage builds a join from name, value pairs.
func JoinMessage(fields ...any) string {
	return roomtest.Fields(append(fields, "type", "join")...).String()
}

// TryJoin connects and sends a join, with fields as name, value pairs.
func (s *Server) TryJoin(code string, fields ...any) *Client {
	s.t.Helper()
	client := Connect(s.t, s.URL, code)
	client.Write(JoinMessage(fields...))
	return client
}

// Join is [Server.TryJoin] that must be welcomed.
func (s *Server) Join(code string, fields ...any) *Client {
	s.t.Helper()
	return s.TryJoin(code, fields...).Welcomed()
}
