package room

import "cmp"

// maxSpectatorsListed bounds the answer to list_people.
const maxSpectatorsListed = 500

var errNoMember = Refuse(BadMessage, "There is no such member in this room.").Because("no_member", nil)

// moderated finds whom a command of the host is about, and checks that it may
// be. A second screen stands for its person, and someone who has gone is still
// found by what they said.
func moderated(r *room, req commandCall, id MemberID) (member, error) {
	if c := r.presence.crowd[id]; c != nil {
		id = c.principal()
	}
	if err := r.requireOver(req.by, id); err != nil {
		return member{}, err
	}
	if id == req.by {
		return member{}, Refuse(BadMessage, "You cannot do that to yourself.")
	}
	if p := r.person(id); p != nil {
		return member{ID: id, Name: p.Name, Bot: p.Bot}, nil
	}
	if c := r.presence.spectator(id); c != nil {
		return member{ID: id, Name: c.name}, nil
	}
	if b := r.banOf(id); b != nil {
		return member{ID: id, Name: b.Name}, nil
	}
	if line, ok := r.Chat.lastBy(id); ok {
		return member{ID: id, Name: line.Name}, nil
	}
	return member{}, errNoMember
}

func kick(r *room, req commandCall) error {
	var args aboutMember
	if err := req.Decode(&args); err != nil {
		return err
	}
	if p := r.person(args.Member); p != nil && p.Bot != "" {
		return removeBot(r, req)
	}
	who, err := moderated(r, req, args.Member)
	if err != nil {
		return err
	}
	if r.banOf(who.ID) != nil {
		return r.commit(req.origin)
	}
	b, screens := ban{Member: who.ID, Name: who.Name}, r.presence.screensOf(who.ID)
	for _, c := range screens {
		b.Aliases = append(b.Aliases, keyMember(r.id, c.key))
		b.Profile = cmp.Or(b.Profile, c.profile)
	}
	var events []Event
	if p := r.person(who.ID); p != nil {
		b.TokenHash, b.Profile = p.TokenHash, cmp.Or(p.Profile, b.Profile)
		if events, err = removalEvents(r, p, req.by); err != nil {
			return err
		}
	}
	if err := r.commit(req.origin, append(events, bannedEvent.New(b))...); err != nil {
		return err
	}
	for _, c := range screens {
		r.outbox.close(c, closeKicked, "kicked")
	}
	return nil
}

func unban(r *room, req commandCall) error {
	var args aboutMember
	if err := req.Decode(&args); err != nil {
		return err
	}
	if r.banOf(args.Member) == nil {
		return Refuse(BadMessage, "Nobody with that id is banned from this room.").Because("no_member", nil)
	}
	return r.commit(req.origin, unbannedEvent.New(args))
}

func mute(r *room, req commandCall) error {
	args := mutedChanged{Muted: true}
	if err := req.Decode(&args); err != nil {
		return err
	}
	who, err := moderated(r, req, args.Member)
	if err != nil {
		return err
	}
	args.Member = who.ID
	return r.commit(req.origin, mutedEvent.New(args))
}

// replacedNameEvents take a name out of the roster, the chat and the running match.
func replacedNameEvents(r *room, id MemberID, name string) []Event {
	events := []Event{renamedEvent.New(renamed{Member: id, Name: name, ByHost: true})}
	if r.kind.Renamed != nil {
		inGame := r.kind.Renamed(id, name)
		inGame.fromGame = true
		events = append(events, inGame, FreshView(""))
	}
	return events
}

func renameOther(r *room, req commandCall, id MemberID, wanted string) error {
	who, err := moderated(r, req, id)
	if err != nil {
		return err
	}
	name := freeName(r, wanted, req.client.language, who.ID)
	events := replacedNameEvents(r, who.ID, name)
	if matches := r.finishedMatches(); len(matches) > 0 {
		events = append(events, redactEvent.New(redaction{who.ID, name, matches}))
	}
	if err := r.commit(req.origin, events...); err != nil {
		return err
	}
	if c := r.presence.crowd[who.ID]; c != nil {
		r.presence.renameInCrowd(c, name)
	}
	if c := r.presence.client(who.ID); c != nil {
		tellIdentity(r, c, "")
	}
	redactLatest(r)
	return nil
}

// people is what the host sees and the roster does not show.
type people struct {
	Spectators []member `json:"spectators"`
	Bans       []member `json:"bans"`
}

func listPeople(r *room, req commandCall) error {
	list := people{Spectators: []member{}, Bans: []member{}}
	for _, p := range r.People {
		if !p.Seated && r.presence.online(p.ID) {
			list.Spectators = append(list.Spectators, member{ID: p.ID, Name: p.Name})
		}
	}
	for _, c := range r.presence.crowdOrder {
		if c.beside == "" && len(list.Spectators) < maxSpectatorsListed {
			list.Spectators = append(list.Spectators, member{ID: c.id, Name: c.name})
		}
	}
	for _, b := range r.Bans {
		list.Bans = append(list.Bans, member{ID: b.Member, Name: b.Name})
	}
	r.outbox.to(req.client, encode(peopleMessage.New(list)))
	return nil
}

func (m *moderation) mutedIDs() []MemberID {
	ids := []MemberID{}
	for _, v := range m.Visitors {
		if v.Muted {
			ids = append(ids, v.ID)
		}
	}
	return ids
}
