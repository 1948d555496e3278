package room

// appointee reads the person whom the owner names as owner or co-host.
func appointee(r *room, req commandCall, id MemberID) (*person, error) {
	p := r.person(id)
	switch {
	case id == req.by:
		return nil, Refuse(BadMessage, "You own this room already.")
	case p == nil || p.Bot != "":
		return nil, Refuse(BadMessage, "That is for a person who has, or had, a seat in this room.").Because("needs_seat", nil)
	}
	return p, nil
}

func setCoHost(r *room, req commandCall) error {
	args := coHostChanged{CoHost: true}
	if err := req.Decode(&args); err != nil {
		return err
	}
	if _, err := appointee(r, req, args.Member); err != nil {
		return err
	}
	return r.commit(req.origin, coHostEvent.New(args))
}

func setOwner(r *room, req commandCall) error {
	var args struct{ Member MemberID }
	if err := req.Decode(&args); err != nil {
		return err
	}
	p, err := appointee(r, req, args.Member)
	if err != nil {
		return err
	}
	var events []Event
	if p.CoHost {
		events = append(events, coHostEvent.New(coHostChanged{Member: p.ID}))
	}
	events = append(events, handedOverEvent.New(aboutMember{p.ID}), hostEvent.New(hostChanged{Host: p.ID, Owner: p.ID}))
	return r.commit(req.origin, events...)
}
