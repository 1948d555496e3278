package lab

import (
	"testing"

	"popline/internal/roomtest"
)

func TestTheClientHasTheEventTypes(t *testing.T) {
	roomtest.CheckEventTypes(t, "../../../web/static/puyo/events.js", eventList.Declarations())
}
