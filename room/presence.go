package room

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"popline/internal/text/names"
)

// maxDropped bounds the spectators whom a room remembers after they have gone.
const maxDropped = 64

type spectator struct {
	id   MemberID
	name string
}

// client is one connection to a room.
type client struct {
	conn Conn
	id   MemberID
	// address is where the connection comes from.
	address string
	// name, avatar and lastID serve a spectator without a token. A person's are stored, and name is then a copy.
	name   string
	avatar string
	lastID int64
	// language is that of the nicknames and bots' names made for this client.
	language names.Language
	// key is the join's, from which the client's id and any token follow.
	key string
	// owed lists, in order, the commands that got unavailable and have not been sent again.
	owed []int64
	// profile is the id of the one that it came with.
	profile string
	// beside is the person whose second screen this is.
	beside MemberID
	// commands is made on first use, as most spectators never send one.
	commands *rate.Limiter
	attached bool
	// index is the client's in crowdOrder, while it is in the crowd.
	index int
}

// principal is the person who answers for a connection.
func (c *client) principal() MemberID { return cmp.Or(c.beside, c.id) }

// presence is who is connected now. It is not history: none of it is stored.
type presence struct {
	// people holds the connections of those in the roster, and crowd the rest.
	people     map[MemberID]*client
	crowd      map[MemberID]*client
	crowdLooks map[string]struct{}
	// crowdOrder is the crowd, roughly as it arrived. That is how its sockets lie
	// in memory, so a broadcast in this order is much cheaper than in a map's.
	crowdOrder []*client
	// addresses counts the connections from each address.
	addresses map[string]int

	// dropped holds the latest spectators to go, who may only be reloading.
	dropped []spectator
	// departed holds the latest of anyone to go.
	departed []departedClient

	droppedAt  map[MemberID]time.Time
	loadedAt   time.Time
	emptySince time.Time
	count      spectatorCount
}

func newPresence(now time.Time) presence {
	return presence{
		people: map[MemberID]*client{}, crowd: map[MemberID]*client{}, crowdLooks: map[string]struct{}{},
		addresses: map[string]int{}, droppedAt: map[MemberID]time.Time{}, loadedAt: now, emptySince: now,
	}
}

func (p *presence) connected() int { return len(p.people) + len(p.crowd) }

func (p *presence) empty() bool { return p.connected() == 0 }

// online reports whether someone in the roster is connected.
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

// longestOffline returns the seated person who has been gone longest, or nil.
func (p *presence) longestOffline(r *roster) (absent *person) {
	for _, other := range r.People {
		if !other.Seated || other.Bot != "" || p.online(other.ID) {
			continue
		}
		if absent == nil || p.offlineSince(other.ID).Before(p.offlineSince(absent.ID)) {
			absent = other
		}
	}
	return absent
}

func (p *presence) spectators(r *roster) int {
	count := len(p.crowd)
	for _, other := range r.People {
		if !other.Seated && p.online(other.ID) {
			count++
		}
	}
	return count
}

// attach counts a client in, among the people if the roster has it.
func (p *presence) attach(c *client, r *roster) {
	c.attached = true
	p.addresses[c.address]++
	known := r.person(c.id)
	if known == nil {
		p.joinCrowd(c)
		return
	}
	// With one copy of an id in the room, comparing two reads neither.
	c.id = known.ID
	p.people[c.id] = c
	delete(p.droppedAt, c.id)
	if len(p.droppedAt) > len(r.People) {
		maps.DeleteFunc(p.droppedAt, func(id MemberID, _ time.Time) bool { return r.person(id) == nil })
	}
}

func (p *presence) detach(c *client, now time.Time) {
	if c.attached {
		if p.addresses[c.address]--; p.addresses[c.address] == 0 {
			delete(p.addresses, c.address)
		}
	}
	c.attached = false
	p.noteDeparture(c)
	if p.people[c.id] == c {
		delete(p.people, c.id)
		p.droppedAt[c.id] = now
	}
	if p.crowd[c.id] == c && c.beside == "" {
		p.dropped = append(p.dropped[max(0, len(p.dropped)+1-maxDropped):], spectator{c.id, c.name})
	}
	p.leaveCrowd(c)
	if p.empty() {
		p.emptySince = now
	}
}

func (p *presence) closeAll(code int, reason string, now time.Time) {
	for _, group := range []map[MemberID]*client{p.people, p.crowd} {
		for _, c := range group {
			c.conn.Close(code, reason)
			p.detach(c, now)
		}
	}
}

// promote moves a client whom the roster has just taken in out of the crowd.
func (p *presence) promote(c *client) {
	p.leaveCrowd(c)
	p.people[c.id], c.beside = c, ""
}

// spectator finds someone who is in the crowd, or was lately.
func (p *presence) spectator(id MemberID) *spectator {
	if c := p.crowd[id]; c != nil {
		return &spectator{id, c.name}
	}
	for _, gone := range slices.Backward(p.dropped) {
		if gone.id == id {
			return &gone
		}
	}
	return nil
}

// recentSpectators lists those in the crowd in their own right, now or lately.
func (p *presence) recentSpectators(limit int) []MemberID {
	var ids []MemberID
	for _, c := range p.crowdOrder {
		if c.beside == "" {
			ids = append(ids, c.id)
		}
	}
	for _, gone := range p.dropped {
		ids = append(ids, gone.id)
	}
	return ids[:min(len(ids), limit)]
}

// screensOf returns all of a person's connections.
func (p *presence) screensOf(id MemberID) (screens []*client) {
	if c := p.client(id); c != nil {
		screens = append(screens, c)
	}
	for _, c := range p.crowdOrder {
		if c.beside == id {
			screens = append(screens, c)
		}
	}
	return screens
}

func (p *presence) renameInCrowd(c *client, name string) {
	p.leaveCrowd(c)
	c.name = name
	p.joinCrowd(c)
}

// crowdHasLook reports whether anyone in the crowd but self has a name with that look.
func (p *presence) crowdHasLook(look string, self MemberID) bool {
	_, taken := p.crowdLooks[look]
	return taken && (p.crowd[self] == nil || names.Look(p.crowd[self].name) != look)
}

func (p *presence) joinCrowd(c *client) {
	p.crowd[c.id], p.crowdLooks[names.Look(c.name)] = c, struct{}{}
	c.index, p.crowdOrder = len(p.crowdOrder), append(p.crowdOrder, c)
}

func (p *presence) leaveCrowd(c *client) {
	if p.crowd[c.id] != c {
		return
	}
	delete(p.crowd, c.id)
	delete(p.crowdLooks, names.Look(c.name))
	last := len(p.crowdOrder) - 1
	p.crowdOrder[last].index = c.index
	p.crowdOrder[c.index], p.crowdOrder[last] = p.crowdOrder[last], nil
	p.crowdOrder = p.crowdOrder[:last]
}
