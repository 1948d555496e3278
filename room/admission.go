package room

import (
	"cmp"

	"go.uber.org/zap"
)

// joinRequest is a connection that asks to come in.
type joinRequest struct {
	room   *room
	client *client
	name   string
	role   role
	token  string
	beside string
	// password is a digest.
	password string
	result   chan error
}

// unverifiedError asks the visitor's goroutine to run the slow password hash,
// which would hold up the room.
type unverifiedError struct{ hash string }

func (unverifiedError) Error() string { return "the password must be verified" }

// submit hands a room a copy of the request, and waits for its answer.
func (req joinRequest) submit(r *room) error {
	req.room, req.result = r, make(chan error, 1)
	r.post(&req)
	select {
	case err := <-req.result:
		return err
	case <-r.done:
		return r.stopped
	}
}

func (req *joinRequest) reply(err error) {
	r := req.room
	if err != nil {
		r.drop(req.client)
	}
	// A visitor who is turned away must not leave an empty room's clock running.
	r.paused = r.paused || r.presence.empty()
	// The caller may send messages of its own next, and none may come before the welcome.
	r.flush()
	req.result <- err
}

func (req *joinRequest) handle() error {
	r := req.room
	if err := r.refresh(); err != nil {
		return err
	}
	if r.Closed {
		return errClosed
	}
	tokenGiven, guest := req.token != "", r.isGuestToken(req.token) && !r.knows(hashToken(req.token))
	if own := keyToken(r.id, req.client.key); (req.token == "" || guest) && r.knows(hashToken(own)) {
		req.token = own
	}
	hash := hashToken(req.token)
	if own := r.tokenHashOf(req.client.profile); own != "" && own != hash && (!tokenGiven || guest) && !req.secondScreen() {
		req.token, hash = "", own
	}
	switch {
	case r.knows(hash):
	case req.banned():
		return errBanned
	case req.token != "" && !guest:
		return Refuse(BadToken, "That token has no place in this room. Join without it.")
	default:
		if err := req.checkNewcomer(); err != nil {
			return err
		}
	}
	defer r.payers.onBehalfOf(req.client)()
	// If the game cannot resume, people may still come in and see it.
	if r.findSponsor() == nil && r.prepare() != nil {
		if err := r.reload(); err != nil {
			return err
		}
	}
	if p := r.holder(hash); p != nil {
		return req.readmit(p)
	}
	return req.admit(hash == r.CreatorHash)
}

// knows reports whether a token opens the room. The owner's does even after they have left.
func (r *roster) knows(tokenHash string) bool {
	return tokenHash == r.CreatorHash || r.holder(tokenHash) != nil
}

func (req *joinRequest) banned() bool {
	r, key := req.room, req.client.key
	return len(r.Bans) > 0 &&
		r.banned(keyMember(r.id, key), req.client.profile, hashToken(req.token), hashToken(req.beside), hashToken(keyToken(r.id, key)))
}

// principal returns the person whose second screen this is, if it is one.
func (req *joinRequest) principal() *person {
	if !req.secondScreen() {
		return nil
	}
	r := req.room
	if own := r.tokenHashOf(req.client.profile); own != "" && r.holder(hashToken(req.beside)) == nil {
		return r.holder(own)
	}
	return r.holder(hashToken(req.beside))
}

func (req *joinRequest) secondScreen() bool { return req.role == roleSpectator && req.beside != "" }

// checkNewcomer decides whether someone without a token may come in.
func (req *joinRequest) checkNewcomer() error {
	r := req.room
	switch known := r.hub.passwords.known(r.PasswordHash); {
	case req.principal() != nil, !r.Locked && r.PasswordHash == "":
		return nil
	case r.visitor(keyMember(r.id, req.client.key)).Admitted && (req.role == roleSpectator || !r.Locked):
		return nil
	case r.Locked:
		return errLocked
	case req.password == "":
		return errBadPassword.Because("password_needed", nil)
	case known == "":
		return unverifiedError{r.PasswordHash}
	case !sameSecret(req.password, known):
		return errWrongPassword
	}
	return nil
}

// admit lets in someone new, who has a token only as the owner or as a moved waiter.
func (req *joinRequest) admit(isOwner bool) error {
	r, c := req.room, req.client
	if c.id = keyMember(r.id, c.key); isOwner || req.token != "" && r.person(c.id) != nil {
		c.id = newMemberID()
	}
	req.replace(r.presence.crowd[c.id])
	c.name = freeName(r, cmp.Or(r.visitor(c.id).Name, req.politeName(isOwner)), c.language, "")
	c.lastID = r.spectatorLastID(c.id)
	if req.role == roleSpectator && !isOwner {
		return req.admitSpectator()
	}

	if err := r.hub.limits().CheckJournal(c.address); err != nil {
		return err
	}
	token := cmp.Or(req.token, keyToken(r.id, c.key))
	newcomer := person{ID: c.id, Name: c.name, Avatar: c.avatar, TokenHash: hashToken(token), Seeking: r.takesSeekers(r.now)}
	newcomer.Profile = r.freeProfile(c.profile)
	if isOwner {
		// An owner who returns by their profile has no token to be told.
		token, newcomer.TokenHash, newcomer.Profile = req.token, r.CreatorHash, cmp.Or(r.OwnerProfile, newcomer.Profile)
	}
	events, err := r.admission(newcomer, req.role, r.seats(), r.presence.online)
	if err == nil && req.role == rolePlayer {
		events, err = seatEvents(r, &newcomer, events)
	}
	if err != nil {
		return err
	}
	if isOwner {
		events = append(events, hostEvent.New(hostChanged{Host: c.id, Owner: c.id}))
	} else if r.Host == "" && (r.HadHost || r.Quick) && !r.needsManager() {
		events = append(events, hostEvent.New(hostChanged{c.id, r.ownerID()}))
	}
	if err := r.commit(origin{}, events...); err != nil {
		return err
	}
	req.welcome(token)
	return nil
}

// admitSpectator stores nothing, unless it is to spare them the password next time.
func (req *joinRequest) admitSpectator() error {
	r, c := req.room, req.client
	if p := req.principal(); p != nil {
		c.beside = p.ID
	} else if r.PasswordHash != "" && !r.visitor(c.id).Admitted {
		// Watching does not wait for the journal to return.
		admitted := spectatorsAdmittedEvent.New(spectatorsAdmitted{[]MemberID{c.id}})
		if err := r.commit(origin{}, admitted); err != nil && r.reload() != nil {
			return err
		}
	}
	req.welcome("")
	return nil
}

// readmit gives a seat to the newest connection that holds its token.
func (req *joinRequest) readmit(p *person) error {
	r, c := req.room, req.client
	c.id = p.ID
	events := r.linkEvents(p, c.profile)
	retakesSeat := p.Away && !r.full()
	if retakesSeat {
		var err error
		if events, err = seatEvents(r, p, append(events, p.sitsDown())); err != nil {
			return err
		}
	}
	if p.TokenHash == r.CreatorHash && r.Host != p.ID {
		events = append(events, hostEvent.New(hostChanged{Host: p.ID, Owner: p.ID}))
	}
	// The host's place can wait for the journal to return; a seat cannot.
	if err := r.commit(origin{}, events...); err != nil && (retakesSeat || r.reload() != nil) {
		return err
	}

	if r.seated(c.id) && !retakesSeat && !r.presence.online(c.id) {
		r.outbox.toAll(encode(presenceMessage.New(presenceChanged{c.id, true})))
	}
	req.replace(r.presence.people[c.id])
	r.reportMembership(r.person(c.id).Profile, false)
	req.welcome(req.token)
	return nil
}

// replace closes a connection, if there is one, whose place the new one takes.
func (req *joinRequest) replace(old *client) {
	if r := req.room; old != nil {
		r.flush()
		old.conn.Close(closeReplaced, "opened elsewhere")
		r.presence.detach(old, r.now)
	}
}

// welcome attaches the client and sends it the present. The events of its own
// arrival go out first, to the others, since the welcome already holds them.
func (req *joinRequest) welcome(token string) {
	r, c := req.room, req.client
	r.flush()
	alone := r.presence.empty()
	r.presence.attach(c, &r.roster)
	if r.payers.sponsor == "" || c.id == r.Host {
		r.payers.sponsor = c.address
	}
	if alone {
		r.toldWaiting = r.waiting()
		// A countdown that nobody was there to see begins again.
		r.toldUpNext = upNext{}
		r.toldUpNext = r.upNext()
	}
	w := newWelcome(r, c, token)
	// The name outlasts the roster's, for the operator to see after they have left.
	c.name = w.Name
	r.logClient("joined a room", c, zap.String("role", string(w.Role)))
	r.presence.count.shown(w.Room.Spectators)
	r.outbox.to(c, encode(welcomeMessage.New(w)))
	if r.payers.toldLimited {
		r.outbox.to(c, encode(limitedMessage.New(limitedChanged{true})))
	}
}
