package room

import "time"

// hostGrace is how long the host may be offline before someone stands in.
const hostGrace = 60 * time.Second

func (m *model) hostGrace() time.Duration {
	if m.Quick {
		return quickHostGrace
	}
	return hostGrace
}

// needsManager reports whether the game lets nobody stand in for the host.
func (m *model) needsManager() bool {
	return m.kind.HostRuns != nil && m.kind.HostRuns(m.options)
}

// onlineManager returns the owner if they are online, or else a co-host who is.
func (r *room) onlineManager() *person {
	if p := r.owner(); p != nil && r.presence.online(p.ID) {
		return p
	}
	if p := r.person(r.Host); p != nil && p.CoHost && r.presence.online(p.ID) {
		return p
	}
	return r.find(func(p *person) bool { return p.CoHost && r.presence.online(p.ID) })
}

// waiting reports whether the room cannot go on until its owner or a co-host returns.
func (r *room) waiting() bool { return r.needsManager() && r.onlineManager() == nil }

// hostChange returns who is to become host and when, if the place is to move.
func (r *room) hostChange() (host MemberID, due time.Time, moves bool) {
	online := r.presence.online
	current, manager := r.person(r.Host), r.onlineManager()
	standingIn := current == nil || !r.manages(current)
	afterGrace := r.presence.offlineSince(r.Host).Add(r.hostGrace())
	switch {
	case manager != nil && (standingIn || !manager.CoHost || online(r.Host)):
		return manager.ID, r.now, manager.ID != r.Host
	case manager != nil:
		return manager.ID, afterGrace, true
	case r.needsManager():
		return r.ownerID(), r.now, standingIn && r.ownerID() != r.Host
	case online(r.Host):
		return "", due, false
	}
	next := r.nextHost(online)
	switch {
	case next == nil:
		return "", due, false
	case r.Host == "" && r.HadHost:
		return next.ID, r.now, true
	}
	return next.ID, afterGrace, true
}

// successor returns who takes over from a host who is leaving for good, if anyone does.
func (r *room) successor() MemberID {
	next := r.find(func(p *person) bool { return p.ID != r.Host && r.manages(p) && r.presence.online(p.ID) })
	if next == nil && !r.needsManager() {
		next = r.nextHost(r.presence.online)
	}
	if next == nil {
		return ""
	}
	return next.ID
}

// nextHost is the first in line after the host: the earliest player who is
// online, or else a former player who is watching.
func (r *roster) nextHost(online func(MemberID) bool) *person {
	present := func(p *person) bool { return p.ID != r.Host && online(p.ID) }
	if player := r.find(func(p *person) bool { return p.Seated && present(p) }); player != nil {
		return player
	}
	return r.find(present)
}

func tellWaiting(r *room) error {
	r.toldWaiting = r.waiting()
	r.outbox.toAll(encode(waitingMessage.New(waitingChanged{r.toldWaiting})))
	return nil
}
