package bingo

import (
	"testing"

	"popline/internal/roomtest"
)

func TestTheClientHasTheEventTypes(t *testing.T) {
	roomtest.CheckEventTypes(t, "../../web/static/bingo/events.js", eventList.Declarations())
}
