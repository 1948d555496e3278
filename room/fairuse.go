package room

import (
	"context"
)

// Limiter shares the journal and the CPU between the addresses that connections come from.
type Limiter interface {
	// CheckJournal returns an [*Error] if an address may store no more for now.
	CheckJournal(address string) error
	// ChargeJournal records a write: how much the journal grew, and how much was sent to it.
	ChargeJournal(address string, added, written int)
	// Think calls think when it is the address's turn for a heavy bot or a password's hash, with the [Task.Backlog].
	Think(ctx context.Context, address, bot string, think func(backlog int) error) error
}

// SetLimiter makes every room charge what it uses. Without one, nothing is
// refused, and heavy bots think in order of arrival.
func (h *Hub) SetLimiter(limiter Limiter) { h.limiter.Store(&limiter) }

func (h *Hub) limits() Limiter { return *h.limiter.Load() }

// unlimited is the [Limiter] of a hub that has been given none.
type unlimited struct{ heavy *pool }

func (unlimited) CheckJournal(string) error { return nil }

func (unlimited) ChargeJournal(string, int, int) {}

func (u unlimited) Think(ctx context.Context, _, _ string, think func(backlog int) error) error {
	return u.heavy.run(ctx, think)
}

// writeCost is what one write did to the journal, in bytes.
type writeCost struct{ added, written int }

// footprint is what a room has in the journal, with the matches that it has finished since it
// was loaded. A checkpoint frees what it replaces, so a write adds only what passes the peak.
type footprint struct{ room, matches, peak int }

func footprintOf(stored Stored) footprint {
	size := len(stored.Checkpoint)
	for _, e := range stored.Entries {
		size += len(e)
	}
	return footprint{room: size, peak: size}
}

func (f *footprint) add(w Write) writeCost {
	if w.Checkpoint != nil {
		f.room = len(w.Checkpoint)
	}
	match := len(w.Match) + len(w.Result)
	f.room, f.matches = f.room+len(w.Entry), f.matches+match
	added := max(0, f.room+f.matches-f.peak)
	f.peak += added
	return writeCost{added: added, written: len(w.Checkpoint) + len(w.Entry) + match}
}

// payers says which address pays for what a room does.
type payers struct {
	// requester is the connection whose request is being handled, if any. It pays for that.
	requester *client
	// sponsor pays for timers and bots. It stays when they go, so that spectators never pay.
	sponsor string
	// toldLimited is what clients last heard of whether the room waits for someone who can pay.
	toldLimited bool
}

// onBehalfOf charges a connection for what happens until the returned function is called.
func (p *payers) onBehalfOf(c *client) (done func()) {
	p.requester = c
	return func() { p.requester = nil }
}

// payer is the address that pays for what is happening now.
func (r *room) payer() string {
	if c := r.payers.requester; c != nil {
		return c.address
	}
	return r.payers.sponsor
}

// findSponsor picks the host, or failing that anyone in the roster who is connected and
// within their limits. It returns the refusal if nobody can pay.
func (r *room) findSponsor() error {
	if host := r.presence.people[r.Host]; host != nil {
		r.payers.sponsor = host.address
	}
	limits := r.hub.limits()
	refusal := limits.CheckJournal(r.payers.sponsor)
	if refusal == nil {
		return nil
	}
	for _, c := range r.presence.people {
		if c.address != r.payers.sponsor && limits.CheckJournal(c.address) == nil {
			r.payers.sponsor = c.address
			return nil
		}
	}
	return refusal
}

// charge pays for a write. A room that nobody can pay for pauses, which costs nobody a turn.
func (r *room) charge(cost writeCost) {
	r.hub.limits().ChargeJournal(r.payer(), cost.added, cost.written)
	if r.findSponsor() != nil {
		r.paused = true
	}
}

// resume is [room.prepare] for the room's own timer, which retries until someone can pay.
func resume(r *room) error {
	if err := r.refresh(); err != nil {
		return err
	}
	if refusal := r.findSponsor(); refusal != nil {
		r.tellLimited(true)
		return refusal
	}
	return r.prepare()
}

func (r *room) tellLimited(limited bool) {
	if r.payers.toldLimited != limited {
		r.payers.toldLimited = limited
		r.outbox.toAll(encode(limitedMessage.New(limitedChanged{limited})))
	}
}
