package room_test

import (
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestTheClientHasTheEventTypes(t *testing.T) {
	roomtest.CheckEventTypes(t, "../web/static/room/events.js", room.EventDeclarations())
}
