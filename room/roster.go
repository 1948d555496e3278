package room

import (
	"slices"

	"popline/internal/text/names"
)

// maxSpeakers bounds the spectators whose commands stay safe to send again.
const maxSpeakers = 128

// indexFrom is the size from which a roster is worth a map.
const indexFrom = 32

// roster is a room's seats and roles.
type roster struct {
	// CreatorHash is that of the owner's token, which is the creator's until the room is handed over.
	CreatorHash string `json:"creator_hash"`
	// OwnerProfile opens the room as that token does, also after the owner has left.
	OwnerProfile string   `json:"owner_profile,omitempty"`
	Host         MemberID `json:"host,omitempty"`
	HadHost      bool     `json:"had_host,omitempty"`
	// People is in order of sitting down.
	People []*person `json:"people,omitempty"`
	// Speakers is the latest stored command of each spectator who has spoken lately.
	Speakers []spectatorCommand `json:"speakers,omitempty"`

	// byID is built on demand for a large roster, and dropped when someone comes or goes.
	byID map[MemberID]*person
}

// person is a bot or the holder of a token. Other spectators are not stored.
type person struct {
	ID        MemberID `json:"id"`
	Name      string   `json:"name"`
	Bot       string   `json:"bot,omitempty"`
	Avatar    string   `json:"avatar,omitempty"`
	TokenHash string   `json:"token_hash,omitempty"`
	Profile   string   `json:"profile,omitempty"`
	Seated    bool     `json:"seated,omitempty"`
	// Away marks a seat given up by staying offline, to be retaken on return.
	Away   bool  `json:"away,omitempty"`
	LastID int64 `json:"last_id,omitempty"`
	// NamedByHost keeps a person from changing the name back.
	NamedByHost bool `json:"named_by_host,omitempty"`
	CoHost      bool `json:"co_host,omitempty"`
	// Seeking marks someone whom quick match has yet to give an opponent.
	Seeking bool `json:"seeking,omitempty"`

	// look caches what the name looks like.
	look string
}

// member is a person as others see them.
type member struct {
	ID     MemberID `json:"id"`
	Name   string   `json:"name"`
	Bot    string   `json:"bot,omitempty"`
	Avatar string   `json:"avatar,omitempty"`
	Online *bool    `json:"online,omitempty"`
}

type spectatorCommand struct {
	By MemberID `json:"by"`
	ID int64    `json:"id"`
}

// departure is why someone gives up a seat.
type departure string

const (
	departLeft     departure = "left"
	departKicked   departure = "kicked"
	departWatching departure = "watching"
	departAway     departure = "away"
)

// final reports whether the token goes with the seat.
func (d departure) final() bool { return d == departLeft || d == departKicked }

func (p *person) nameLook() string {
	if p.look == "" {
		p.look = names.Look(p.Name)
	}
	return p.look
}

func (p *person) asMember(online bool) member {
	m := member{ID: p.ID, Name: p.Name, Bot: p.Bot, Avatar: p.Avatar}
	if p.Bot == "" {
		m.Online = &online
	}
	return m
}

func (p *person) sitsDown() Event { return joinedEvent.New(joined{p.asMember(true)}) }

func (r *roster) admit(p person) {
	r.People, r.byID = append(r.People, &p), nil
	if p.TokenHash == r.CreatorHash {
		r.OwnerProfile = p.Profile
	}
}

func (r *roster) seat(id MemberID) {
	p := r.person(id)
	p.Seated, p.Away = true, false
	r.forget(p)
	r.People = append(r.People, p)
}

func (r *roster) unseat(id MemberID, why departure) {
	p := r.person(id)
	p.Seated, p.Away = false, why == departAway
	if why.final() {
		r.forget(p)
	}
}

func (r *roster) forget(p *person) {
	r.People = slices.DeleteFunc(r.People, func(other *person) bool { return other == p })
	r.byID = nil
}

func (r *roster) rename(change renamed) {
	if p := r.person(change.Member); p != nil {
		p.Name, p.look, p.NamedByHost = change.Name, "", change.ByHost
	}
}

func (r *roster) setHost(id MemberID) { r.Host, r.HadHost = id, true }

func (r *roster) handOver(to MemberID) {
	r.CreatorHash, r.OwnerProfile = r.person(to).TokenHash, r.person(to).Profile
}

// noteCommand records a stored command's id, so that it is not run twice.
func (r *roster) noteCommand(by MemberID, id int64) {
	if p := r.person(by); p != nil {
		p.LastID = max(p.LastID, id)
	} else if id != 0 {
		r.Speakers = slices.DeleteFunc(r.Speakers, func(c spectatorCommand) bool { return c.By == by })
		r.Speakers = append(r.Speakers[max(0, len(r.Speakers)+1-maxSpeakers):], spectatorCommand{by, id})
	}
}

func (r *roster) spectatorLastID(id MemberID) int64 {
	if i := slices.IndexFunc(r.Speakers, func(c spectatorCommand) bool { return c.By == id }); i >= 0 {
		return r.Speakers[i].ID
	}
	return 0
}

func (r *roster) find(match func(*person) bool) *person {
	if i := slices.IndexFunc(r.People, match); i >= 0 {
		return r.People[i]
	}
	return nil
}

func (r *roster) person(id MemberID) *person {
	if len(r.People) < indexFrom {
		return r.find(func(p *person) bool { return p.ID == id })
	}
	if r.byID == nil {
		r.byID = make(map[MemberID]*person, len(r.People))
		for _, p := range r.People {
			r.byID[p.ID] = p
		}
	}
	return r.byID[id]
}

func (r *roster) holder(tokenHash string) *person {
	return r.find(func(p *person) bool { return p.TokenHash == tokenHash })
}

func (r *roster) seated(id MemberID) bool {
	p := r.person(id)
	return p != nil && p.Seated
}

func (r *roster) seatsTaken() (count int) {
	for _, p := range r.People {
		if p.Seated {
			count++
		}
	}
	return count
}

func (r *roster) lastID(c *client) int64 {
	if p := r.person(c.id); p != nil {
		return p.LastID
	}
	return c.lastID
}

func (r *roster) nameOf(c *client) string {
	if p := r.person(c.id); p != nil {
		return p.Name
	}
	return c.name
}

// admission returns the events that store a new person or bot. A full roster
// forgets the earliest of those who have no seat and are offline.
func (r *roster) admission(p person, wanted role, seats int, online func(MemberID) bool) ([]Event, error) {
	if wanted == rolePlayer && r.seatsTaken() >= seats {
		return nil, errRoomFull
	}
	var events []Event
	if len(r.People) >= seats+sparePeople {
		oldest := r.find(func(p *person) bool { return !p.Seated && p.ID != r.Host && !r.manages(p) && !online(p.ID) })
		if oldest == nil {
			return nil, errRoomFull
		}
		events = append(events, leftEvent.New(left{oldest.ID, oldest.Name, departLeft}).about(oldest))
	}
	events = append(events, admittedEvent.New(p))
	if wanted == rolePlayer {
		events = append(events, p.sitsDown())
	}
	return events, nil
}
