package ws

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"go.uber.org/zap"

	"popline/internal/edge/limit"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
	"popline/room/puyo/versus"
)

// relayedRooms gives sessions that are no more than a [room.Session], as a cluster does for another node's rooms.
type relayedRooms struct{ Rooms }

func (r relayedRooms) Join(code string, join room.Join, conn room.Conn) (room.Session, error) {
	session, err := r.Rooms.Join(code, join, conn)
	return struct{ room.Session }{session}, err
}

// joinsPaced joins a room, and reports whether the socket's poller reads in bursts.
func joinsPaced(t *testing.T, rooms Rooms, code string) bool {
	server := NewServer(Config{Rooms: rooms, Limits: new(limit.Limits), Log: zap.NewNop(), MaxConnections: 1})
	defer server.Close(t.Context())
	served := make(chan error)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.SetPathValue("code", code)
		served <- server.Serve(w, r)
	}))
	defer front.Close()
	client, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(front.URL, "http"), nil)
	roomtest.Want(t, "error in dialling", err, nil)
	defer func() { _, _ = response.Body.Close(), client.Close() }()
	roomtest.Want(t, "error in joining", client.WriteJSON(map[string]string{"type": "join"}), nil)
	roomtest.Want(t, "error in serving", <-served, nil)
	return server.sockets.all()[0].conn.poller.pacer != nil
}

func TestOnlyLocalGamesThatTakeTurnsWaitForBursts(t *testing.T) {
	hub := room.NewHub(roomtest.NewJournal(), zap.NewNop(), bingo.Kind(), versus.Kind())
	defer hub.Close()
	for game, want := range map[string]bool{"bingo": true, "versus": false} {
		code, _, err := hub.Create(t.Context(), room.Settings{Game: game})
		roomtest.Want(t, "error in creating", err, nil)
		roomtest.Want(t, game, joinsPaced(t, hub, code), want)
		roomtest.Want(t, game+", relayed", joinsPaced(t, relayedRooms{hub}, code), false)
	}
}
