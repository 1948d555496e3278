package room

import "cmp"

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
	req.result <- err
}

func (req *joinRequest) handle() error {
	r := req.room
	if err := r.refresh(); err != nil {
		return err
	}
	if own := keyToken(r.id, req.client.key); req.token == "" && r.holder(hashToken(own)) != nil {
		req.token = own
	}
	hash := hashToken(req.token)
	if req.token == "" {
		if err := req.checkNewcomer(); err != nil {
			return err
		}
	} else if r.holder(hash) == nil && hash != r.CreatorHash {
		return Refuse(BadToken, "That token has no place in this room. Join without it.")
	}
	// If only the resume fails, people may still come in and see the game.
	if r.prepare() != nil {
		if err := r.reload(); err != nil {
			return err
		}
	}
	if p := r.holder(hash); p != nil {
		return req.readmit(p)
	}
	return req.admit()
}

// checkNewcomer decides whether someone without a token may come in.
func (req *joinRequest) checkNewcomer() error {
	r := req.room
	switch known := r.hub.passwords.known(r.PasswordHash); {
	case req.role == roleSpectator && req.beside != "" && r.holder(hashToken(req.beside)) != nil:
		return nil
	case r.Locked:
		return errLocked
	case r.PasswordHash == "":
		return nil
	case req.password == "":
		return errBadPassword.Because("password_needed", nil)
	case known == "":
		return unverifiedError{r.PasswordHash}
	case !sameSecret(req.password, known):
		return errWrongPassword
	}
	return nil
}

// admit lets in someone new, who has a token only if they created the room.
func (req *joinRequest) admit() error {
	r, c, isCreator := req.room, req.client, req.token != ""
	if c.id = keyMember(r.id, c.key); isCreator {
		c.id = newMemberID()
	}
	req.replace(r.presence.crowd[c.id])
	c.name, c.lastID = freeName(r, req.name, c.language, ""), r.spectatorLastID(c.id)
	if req.role == roleSpectator && !isCreator {
		req.welcome("")
		return nil
	}

	token := cmp.Or(req.token, keyToken(r.id, c.key))
	events, err := r.admission(person{ID: c.id, Name: c.name, TokenHash: hashToken(token)}, req.role, r.presence.online)
	if err != nil {
		return err
	}
	if isCreator || r.Host == "" && r.HadHost {
		events = append(events, hostEvent.New(hostChanged{c.id}))
	}
	if err := r.commit(origin{}, events...); err != nil {
		return err
	}
	req.welcome(token)
	return nil
}

// readmit gives a seat to the newest connection that holds its token.
func (req *joinRequest) readmit(p *person) error {
	r, c := req.room, req.client
	c.id = p.ID
	var events []Event
	retakesSeat := p.Away && r.seatsTaken() < maxSeats
	if retakesSeat {
		events = append(events, p.sitsDown())
	}
	if p.TokenHash == r.CreatorHash && r.Host != p.ID {
		events = append(events, hostEvent.New(hostChanged{p.ID}))
	}
	// The host's place can wait for the journal to return; a seat cannot.
	if err := r.commit(origin{}, events...); err != nil && (retakesSeat || r.reload() != nil) {
		return err
	}

	if r.seated(c.id) && !retakesSeat && !r.presence.online(c.id) {
		r.outbox.toAll(encode(presenceMessage.New(presenceChanged{c.id, true})))
	}
	req.replace(r.presence.people[c.id])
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
	r.presence.attach(c, &r.roster)
	w := newWelcome(r, c, token)
	r.presence.count.shown(w.Room.Spectators)
	r.outbox.to(c, encode(welcomeMessage.New(w)))
}
