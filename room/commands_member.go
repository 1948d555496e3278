package room

import "popline/internal/text/names"

func rename(r *room, req commandCall) error {
	var args struct {
		Name   string
		Member MemberID
	}
	if err := req.Decode(&args); err != nil {
		return err
	}
	if args.Member != "" && args.Member != req.by {
		return renameOther(r, req, args.Member, args.Name)
	}
	c, p := req.client, r.person(req.by)
	if err := r.checkUnmuted(c); err != nil {
		return err
	}
	namedByHost := p != nil && p.NamedByHost || r.visitor(c.principal()).Name != ""
	if namedByHost && r.authorityOf(c.id) < caretaker {
		return Refuse(NotHost, "The host chose your name, and only the host can change it.").Because("named_by_host", nil)
	}
	if r.authorityOf(c.id) < coHost && r.refusesName(r.options, args.Name) {
		return errRudeName
	}
	name := freeName(r, args.Name, c.language, req.by)
	if p == nil {
		r.presence.renameInCrowd(c, name)
	} else if err := r.commit(req.origin, renamedEvent.New(renamed{Member: p.ID, Name: name}).about(p)); err != nil {
		return err
	}
	tellIdentity(r, c, "")
	return nil
}

// freeName returns a clean name that nobody but self could be mistaken for.
func freeName(r *room, wanted string, language names.Language, self MemberID) string {
	return names.Distinct(wanted, language, r.rand, func(look string) bool {
		return r.presence.crowdHasLook(look, self) || r.find(func(p *person) bool { return p.ID != self && p.nameLook() == look }) != nil
	})
}

func tellIdentity(r *room, c *client, token string) {
	c.name = r.nameOf(c)
	r.outbox.to(c, encode(youMessage.New(r.identify(c, token))))
}

func setRole(r *room, req commandCall) error {
	var args struct{ Role role }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if err := args.Role.check(); err != nil {
		return err
	}
	var (
		c, p  = req.client, r.person(req.by)
		token string
		err   error
	)
	switch {
	case r.seated(c.id) == (args.Role == rolePlayer):
		return r.commit(req.origin)
	case args.Role == roleSpectator:
		err = unseat(r, req.origin, p, departWatching)
	case r.full():
		err = errRoomFull
	case p != nil:
		err = commitSeat(r, req.origin, p, p.sitsDown())
	case r.Locked:
		err = errLocked
	default:
		token, err = seatSpectator(r, req)
	}
	if err != nil {
		return err
	}
	tellIdentity(r, c, token)
	r.announce([]Event{FreshView(c.id)}, r.Seq)
	return nil
}

// seatSpectator stores someone who has only watched so far.
func seatSpectator(r *room, req commandCall) (token string, err error) {
	c, token := req.client, keyToken(r.id, req.client.key)
	if c.beside != "" {
		if err := r.checkUnmuted(c); err != nil {
			return "", err
		}
	}
	newcomer := person{ID: c.id, Name: c.name, Avatar: c.avatar, Profile: r.freeProfile(c.profile), TokenHash: hashToken(token)}
	events, err := r.admission(newcomer, rolePlayer, r.seats(), r.presence.online)
	if err != nil {
		return "", err
	}
	if err := commitSeat(r, req.origin, &newcomer, events...); err != nil {
		return "", err
	}
	r.presence.promote(c)
	return token, nil
}

func leave(r *room, req commandCall) error {
	if p := r.person(req.by); p != nil {
		if err := unseat(r, req.origin, p, departLeft); err != nil {
			return err
		}
	}
	if r.inMatch() && r.presence.connected() == 1 && r.find(func(p *person) bool { return p.Seated && p.Bot == "" }) == nil {
		// An empty room waits, so bots alone would never finish the match, and leaving would cost nothing.
		if err := r.play(origin{}, Input{Cause: End}); err != nil {
			return err
		}
	}
	r.outbox.close(req.client, closeNormal, "left")
	return nil
}

func unseat(r *room, from origin, p *person, why departure) error {
	events, err := departureEvents(r, p, why)
	if err != nil {
		return err
	}
	return r.commit(from, events...)
}

// departureEvents take someone's seat, and for a departure that is final, their
// token and any host's place as well.
func departureEvents(r *room, p *person, why departure) ([]Event, error) {
	var events []Event
	if why.final() && p.CoHost {
		events = append(events, coHostEvent.New(coHostChanged{Member: p.ID}))
	}
	events = append(events, leftEvent.New(left{p.ID, p.Name, why}).about(p))
	if p.Seated {
		inGame, err := r.decide(Input{Cause: Left, By: p.ID})
		if err != nil {
			return nil, err
		}
		events = append(append(events, inGame...), optionsWithoutEvents(r, p.ID)...)
	}
	if why.final() && p.ID == r.Host {
		next := hostChanged{Host: r.successor()}
		if p.ID != r.ownerID() {
			next.Owner = r.ownerID()
		}
		events = append(events, hostEvent.New(next))
	}
	return events, nil
}
