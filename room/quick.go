package room

import (
	"slices"
	"strings"
	"time"
)

const (
	// lateArrival is how long after a quick match has begun a new player is taken for
	// a stranger who was sent here and came too late. After that it is someone's friend.
	lateArrival = 30 * time.Second
	// quickHostGrace is short, so that a stranger who waits alone can soon take a bot.
	quickHostGrace = 5 * time.Second
	// guestPrefix marks the token of a waiter who was moved.
	guestPrefix = "guest-"
)

// quickMatch is the stored state of a room that matchmaking made.
type quickMatch struct {
	Quick bool `json:"quick,omitempty"`
	// PairedAt is when its first match began.
	PairedAt int64 `json:"paired_at,omitempty"`
}

// Waiter is someone who is connected to a quick match's room and has no opponent.
type Waiter struct {
	Game, Code string
	Member     MemberID
	// Displaced means that others are playing in that room, so nobody can be sent to it.
	Displaced bool
}

// takesSeekers reports whether a new player has come to find an opponent.
func (q quickMatch) takesSeekers(now time.Time) bool {
	return q.Quick && (q.PairedAt == 0 || now.Sub(time.UnixMilli(q.PairedAt)) < lateArrival)
}

// notePaired ends the search of those who are in a match, or who chose to watch it.
func (s *state) notePaired(order []MemberID, at int64) {
	if s.Quick && s.PairedAt == 0 {
		s.PairedAt = at
	}
	for _, p := range s.People {
		p.Seeking = p.Seeking && (p.Seated || p.Away) && !slices.Contains(order, p.ID)
	}
}

// waiter returns the person for whom matchmaking should find an opponent, or the first of them.
func (r *room) waiter() Waiter {
	if !r.Quick || !r.AutoStart {
		return Waiter{}
	}
	present := func(p *person) bool { return p.Seated && (p.Bot != "" || r.presence.online(p.ID)) }
	if r.Phase != phaseLobby {
		if p := r.find(func(p *person) bool { return p.Seeking && present(p) }); p != nil {
			return Waiter{Game: r.Game, Code: r.code, Member: p.ID, Displaced: true}
		}
		return Waiter{}
	}
	first := r.find(present)
	alone := first != nil && first.Bot == "" && r.find(func(p *person) bool { return p != first && present(p) }) == nil
	if !alone || r.Locked || r.PasswordHash != "" {
		return Waiter{}
	}
	return Waiter{Game: r.Game, Code: r.code, Member: first.ID}
}

// isGuestToken reports whether a token is one that a move gives out. It opens no
// more than the room's code does, so the room need not have been told of it.
func (q quickMatch) isGuestToken(token string) bool {
	return q.Quick && strings.HasPrefix(token, guestPrefix) && len(token) >= len(guestPrefix)+minKeyLength
}

// Waiters lists who is waiting in this hub's rooms, one from each at most.
func (h *Hub) Waiters() (waiters []Waiter) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		if s := r.summary.Load(); s != nil && s.waiter.Member != "" {
			waiters = append(waiters, s.waiter)
		}
	}
	return waiters
}

// Move sends a waiter to another quick match's room, and reports whether they were still
// waiting. With no token, which would be that room's owner's, they go as a guest.
func (h *Hub) Move(w Waiter, code, token string) bool {
	h.mu.Lock()
	r := h.rooms[w.Code]
	h.mu.Unlock()
	if r == nil {
		return false
	}
	if token == "" {
		token = guestPrefix + newToken()
	}
	req := moveRequest{room: r, waiter: w, to: moved{code, token}, result: make(chan error, 1)}
	r.post(req)
	select {
	case err := <-req.result:
		return err == nil
	case <-r.done:
		return false
	}
}

type moveRequest struct {
	room   *room
	waiter Waiter
	to     moved
	result chan error
}

func (req moveRequest) reply(err error) { req.result <- err }

// handle leaves the old token good, so that someone who never hears of the move returns and waits on.
func (req moveRequest) handle() error {
	r := req.room
	if err := r.refresh(); err != nil {
		return err
	}
	if r.waiter() != req.waiter {
		return Refuse(BadState, "Nobody is waiting.")
	}
	c := r.presence.client(req.waiter.Member)
	if err := unseat(r, origin{}, r.person(c.id), departAway); err != nil {
		return err
	}
	r.outbox.to(c, encode(movedMessage.New(req.to)))
	r.outbox.close(c, closeNormal, "moved")
	return nil
}
