package ws

import (
	"testing"

	"go.uber.org/zap"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
	"popline/room/puyo/versus"
)

func TestOnlyLocalGamesThatTakeTurnsWaitForBursts(t *testing.T) {
	all, err := newPollers()
	roomtest.Want(t, "error in starting", err, nil)
	defer all.close()
	hub := room.NewHub(roomtest.NewJournal(), zap.NewNop(), bingo.Kind(), versus.Kind())
	defer hub.Close()
	paced := func(session room.Session) bool { return all.of(session).pacer != nil }

	for game, want := range map[string]bool{"bingo": true, "versus": false} {
		code, _, err := hub.Create(t.Context(), room.Settings{Game: game})
		roomtest.Want(t, "error in creating", err, nil)
		session, err := hub.Join(code, room.Join{}, roomtest.NewClient(t, patience, nil, nil))
		roomtest.Want(t, "error in joining", err, nil)
		roomtest.Want(t, game, paced(session), want)
		roomtest.Want(t, game+", relayed", paced(struct{ room.Session }{session}), false)
	}
}
