package room

import (
	"time"

	"golang.org/x/time/rate"

	"popline/internal/text/names"
)

const (
	// countEvery is the least time between two spectator counts.
	countEvery = time.Second
	// smallCrowd is the most spectators who get the count in a write of its own.
	smallCrowd = 100
)

// client is one connection to a room.
type client struct {
	conn Conn
	id   MemberID
	// name and lastID serve a spectator without a token. A person's are stored.
	name   string
	lastID int64
	// language is that of the nicknames and bots' names made for this client.
	language names.Language
	// key is the join's, from which the client's id and any token follow.
	key string
	// owed lists, in order, the commands that got unavailable and have not been sent again.
	owed []int64
	// commands and chat are made on first use, as most spectators never speak.
	commands, chat *rate.Limiter
	attached       bool
	// place is the client's index in crowdOrder, while it is in the crowd.
	place int
}

// presence is who is connected now. It is not history: none of it is stored.
type presence struct {
	// people holds the connections of token holders, and crowd the rest.
	people     map[MemberID]*client
	crowd      map[MemberID]*client
	crowdLooks map[string]struct{}
	droppedAt  map[MemberID]time.Time
	loadedAt   time.Time
	emptySince time.Time
	// crowdOrder is the crowd, roughly as it arrived. That is how its sockets lie
	// in memory, so a broadcast in this order is much cheaper than in a map's.
	crowdOrder []*client

	toldCount   int
	toldCountAt time.Time
	// countChanged means that a welcome has shown some other count.
	countChanged bool
	// crowdUntold means that a large crowd has yet to hear toldCount.
	crowdUntold bool
}

func newPresence(now time.Time) presence {
	return presence{
		people: map[MemberID]*client{}, crowd: map[MemberID]*client{}, crowdLooks: map[string]struct{}{},
		droppedAt: map[MemberID]time.Time{}, loadedAt: now, emptySince: now,
	}
}

func (p *presence) count() int { return len(p.people) + len(p.crowd) }

func (p *presence) online(id MemberID) bool { return p.people[id] != nil }

func (p *presence) client(id MemberID) *client {
	if c := p.people[id]; c != nil {
		return c
	}
	return p.crowd[id]
}

// offlineSince counts from the room's loading for someone not seen since, so
// that time when the server was down is held against nobody.
func (p *presence) offlineSince(id MemberID) time.Time {
	if at, ok := p.droppedAt[id]; ok {
		return at
	}
	return p.loadedAt
}

// attach counts a client in, among the people if the room has stored it.
func (r *room) attach(c *client) {
	c.attached = true
	if r.person(c.id) != nil {
		r.presence.people[c.id] = c
		delete(r.presence.droppedAt, c.id)
		return
	}
	r.presence.joinCrowd(c)
}

func (p *presence) joinCrowd(c *client) {
	p.crowd[c.id], p.crowdLooks[names.Look(c.name)] = c, struct{}{}
	c.place, p.crowdOrder = len(p.crowdOrder), append(p.crowdOrder, c)
}

func (p *presence) leaveCrowd(c *client) {
	if p.crowd[c.id] != c {
		return
	}
	delete(p.crowd, c.id)
	delete(p.crowdLooks, names.Look(c.name))
	last := len(p.crowdOrder) - 1
	p.crowdOrder[last].place = c.place
	p.crowdOrder[c.place], p.crowdOrder[last] = p.crowdOrder[last], nil
	p.crowdOrder = p.crowdOrder[:last]
}

func (r *room) detach(c *client) {
	c.attached = false
	if r.presence.people[c.id] != c {
		r.presence.leaveCrowd(c)
		return
	}
	delete(r.presence.people, c.id)
	if r.person(c.id) != nil {
		r.presence.droppedAt[c.id] = r.now
	}
}

// drop handles the end of a connection. Dropping is not leaving: the seat stays.
func (r *room) drop(c *client) {
	if !c.attached {
		return
	}
	r.detach(c)
	if r.seated(c.id) {
		r.outbox.toAll(presenceMessage(c.id, false))
	}
	if r.presence.count() == 0 {
		r.presence.emptySince, r.paused = r.now, true
	}
}

func presenceMessage(id MemberID, online bool) []byte {
	return message("presence", map[string]any{"member": id, "online": online})
}

// dismissAll closes every connection, after what they are already owed.
func (r *room) dismissAll(code int, reason string) {
	r.flush()
	for _, group := range []map[MemberID]*client{r.presence.people, r.presence.crowd} {
		for _, c := range group {
			c.conn.Close(code, reason)
			r.detach(c)
		}
	}
	r.presence.emptySince, r.paused = r.now, true
}

// liveTable shows the room to its game, with who is offline.
func (r *room) liveTable() Table {
	t := r.table()
	for i, p := range t.Players {
		if p.Bot == "" && !r.presence.online(p.ID) {
			t.Players[i].OfflineSince = r.presence.offlineSince(p.ID)
		}
	}
	return t
}

func (r *room) spectators() int {
	count := len(r.presence.crowd)
	for _, p := range r.People {
		if !p.Seated && r.presence.online(p.ID) {
			count++
		}
	}
	return count
}

func (r *room) countDue() (time.Time, bool) {
	return r.presence.toldCountAt.Add(countEvery), r.presence.countChanged || r.spectators() != r.presence.toldCount
}

func (r *room) announceCount() error {
	p := &r.presence
	p.toldCount, p.toldCountAt, p.countChanged = r.spectators(), r.now, false
	if p.crowdUntold = len(p.crowd) > smallCrowd; !p.crowdUntold {
		r.outbox.toAll(p.countMessage())
		return nil
	}
	count := p.countMessage()
	for _, c := range p.people {
		r.outbox.to(c, count)
	}
	return nil
}

func (p *presence) countMessage() []byte {
	return message("spectators", map[string]int{"count": p.toldCount})
}
