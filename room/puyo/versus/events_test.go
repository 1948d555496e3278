package versus

import (
	"testing"

	"popline/internal/roomtest"
)

func TestTheClientHasTheEventTypes(t *testing.T) {
	roomtest.CheckEventTypes(t, "../../../web/static/versus/events.js", eventList.Declarations())
}
