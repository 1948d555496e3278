package ws

import (
	"errors"

	"popline/room"
)

// pollers divides the sockets, so that real-time play never waits for a burst.
type pollers struct{ paced, unpaced *poller }

func newPollers() (pollers, error) {
	paced, pacedErr := newPoller(true)
	unpaced, unpacedErr := newPoller(false)
	return pollers{paced, unpaced}, errors.Join(pacedErr, unpacedErr)
}

// of picks a session's poller. One that is relayed to another node gains nothing from bursts.
func (p pollers) of(session room.Session) *poller {
	if local, ok := session.(localSession); ok && !local.RealTime() {
		return p.paced
	}
	return p.unpaced
}

func (p pollers) close() {
	p.paced.close()
	p.unpaced.close()
}
