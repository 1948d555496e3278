package room

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// maxOverview bounds the rooms in an overview, and maxInspected the people in an inspection.
	maxOverview, maxInspected = 500, 500
	// maxDeparted bounds the people whose address a room remembers after they have gone.
	maxDeparted = 128
	// closeByOperator is the WebSocket close code for a room that the operator closes.
	closeByOperator = 4003
)

var errClosed = Refuse(RoomClosed, "This server's operator has closed the room.")

// restrictions are the operator's say over a room. Its owner cannot undo them.
type restrictions struct {
	Closed   bool `json:"closed,omitempty"`
	Unlisted bool `json:"unlisted,omitempty"`
}

// Restriction is an operator's change to a room. What is nil stays as it is.
type Restriction struct {
	// Closed sends everyone out and lets nobody in. Nothing is deleted.
	Closed *bool `json:"closed"`
	// Unlisted keeps the room off the public list.
	Unlisted *bool `json:"unlisted"`
}

// Inspection is a room as the server's operator sees it. It holds no token, password or hidden state of a game.
type Inspection struct {
	Summary
	restrictions
	Public bool `json:"public"`

	// An overview leaves the rest out.
	People []InspectedPerson `json:"people,omitempty"`
	Chat   []chatLine        `json:"chat,omitempty"`
	// Matches holds the ids of the latest finished matches, oldest first.
	Matches []string `json:"matches,omitempty"`
}

// InspectedPerson is someone who is in a room, or was lately.
type InspectedPerson struct {
	ID     MemberID `json:"id"`
	Name   string   `json:"name"`
	Owner  bool     `json:"owner,omitempty"`
	Seated bool     `json:"seated,omitempty"`
	Online bool     `json:"online,omitempty"`
	// Address is not stored, so it is empty for someone not seen since the room was loaded.
	Address string `json:"address,omitempty"`
}

// Overview is the rooms in memory.
type Overview struct {
	// Rooms has the busiest of them, and Total counts them all.
	Rooms []Inspection `json:"rooms"`
	Total int          `json:"total"`
	// Partial means that a node of a cluster did not answer.
	Partial bool `json:"partial,omitempty"`
}

// Add takes in other rooms.
func (o *Overview) Add(other Overview) {
	o.Rooms, o.Total = append(o.Rooms, other.Rooms...), o.Total+other.Total
	slices.SortFunc(o.Rooms, func(a, b Inspection) int {
		return cmp.Or(b.Connected-a.Connected, strings.Compare(a.Code, b.Code))
	})
	o.Rooms = o.Rooms[:min(len(o.Rooms), maxOverview)]
}

// Overview lists the rooms in memory, whether or not they are public.
func (h *Hub) Overview() Overview {
	var loaded []Inspection
	h.mu.Lock()
	for _, r := range h.rooms {
		if s := r.summary.Load(); s != nil {
			loaded = append(loaded, s.inspection())
		}
	}
	h.mu.Unlock()
	overview := Overview{Rooms: []Inspection{}}
	overview.Add(Overview{Rooms: loaded, Total: len(loaded)})
	return overview
}

func (s *Summary) inspection() Inspection {
	return Inspection{Summary: *s, restrictions: s.restricted, Public: s.public}
}

// Inspect describes a room to the operator, after making any change. Nobody in the room sees it being read.
func (h *Hub) Inspect(code string, change Restriction) (seen Inspection, err error) {
	err = h.visit(code, func(r *room) (err error) {
		seen, err = inspect(r, change)
		return err
	})
	return seen, err
}

func inspect(r *room, change Restriction) (seen Inspection, err error) {
	next := restrictions{valueOr(change.Closed, r.Closed), valueOr(change.Unlisted, r.Unlisted)}
	if next != r.restrictions {
		if err := r.commit(origin{}, restrictedEvent.New(next)); err != nil {
			return seen, err
		}
	}
	if r.Closed {
		r.dismissAll(closeByOperator, "closed")
	}
	r.publishSummary()
	seen = r.summary.Load().inspection()
	seen.People, seen.Chat, seen.Matches = inspectPeople(r), slices.Clone(r.Chat), slices.Clone(r.finishedMatches())
	return seen, nil
}

// inspectPeople puts first those whom a bound must not cut off: the players, then whoever has spoken.
func inspectPeople(r *room) (people []InspectedPerson) {
	departed := map[MemberID]departedClient{}
	for _, gone := range r.presence.departed {
		departed[gone.id] = gone
	}
	listed := map[MemberID]bool{}
	add := func(id MemberID, name string) {
		if listed[id] || len(people) >= maxInspected {
			return
		}
		listed[id] = true
		p := InspectedPerson{ID: id, Name: name, Owner: id == r.ownerID(), Seated: r.seated(id), Address: departed[id].address}
		if c := r.presence.client(id); c != nil {
			p.Name, p.Online, p.Address = r.nameOf(c), true, c.address
		}
		people = append(people, p)
	}
	for _, p := range r.People {
		if p.Bot == "" && (p.Seated || r.manages(p)) {
			add(p.ID, p.Name)
		}
	}
	for _, line := range slices.Backward(r.Chat) {
		add(line.By, line.Name)
	}
	for _, p := range r.People {
		if p.Bot == "" {
			add(p.ID, p.Name)
		}
	}
	for _, gone := range slices.Backward(r.presence.departed) {
		add(gone.id, gone.name)
	}
	for _, c := range r.presence.crowdOrder {
		add(c.id, c.name)
	}
	return people
}

// departedClient lets the operator find someone who made trouble and left.
type departedClient struct {
	id            MemberID
	name, address string
}

func (p *presence) noteDeparture(c *client) {
	p.departed = slices.DeleteFunc(p.departed, func(gone departedClient) bool { return gone.id == c.id })
	p.departed = append(p.departed[max(0, len(p.departed)+1-maxDeparted):], departedClient{c.id, c.name, c.address})
}
