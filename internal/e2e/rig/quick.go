package rig

import (
	"time"

	"popline/internal/roomtest"
)

// Waiter is a client that is waiting for quick match to bring an opponent.
type Waiter struct {
	*Client
	server *Server
}

// WaitForQuickMatch asks for a match that the server starts, and joins the room.
func (s *Server) WaitForQuickMatch(game string) *Waiter {
	_, place := s.Request("POST", "/api/quick", `{"game":"`+game+`","auto_start":true}`)
	return &Waiter{s.Join(place.Text("code"), "token", place.Text("token")), s}
}

// Return joins the same room again.
func (w *Waiter) Return() *Waiter {
	return &Waiter{w.server.Join(w.Welcome.Text("room.code"), "token", w.Token), w.server}
}

// Meet follows any moves, and fails unless the two then start the same match.
func Meet(first, second *Waiter) {
	t := first.server.t
	t.Helper()
	Eventually(t, time.Minute, "both have started", func() bool {
		started := true
		for _, w := range []*Waiter{first, second} {
			if moves := w.Heard("moved"); len(moves) > 0 {
				w.Client = w.server.Join(moves[0].Text("code"), "token", moves[0].Text("token"))
			}
			started = started && len(w.Heard("started")) > 0
		}
		return started
	})
	roomtest.Want(t, "match", first.Await("started").Text("match"), second.Await("started").Text("match"))
}
