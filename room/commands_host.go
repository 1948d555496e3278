package room

import (
	"encoding/json"
	"strings"

	"github.com/google/uuid"
)

func addBot(r *room, req commandCall) error {
	var args struct{ Level string }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if len(r.kind.Bots) == 0 {
		return Refuse(BadState, "This game has no seats for bots.")
	}
	if _, ok := findBot(r.kind.Bots, args.Level); !ok {
		return Refuse(BadMessage, "There is no bot of level %.40q. The levels are %s.", args.Level, strings.Join(botNames(r.kind.Bots), ", "))
	}
	name := freeName(r, req.client.language.Bot(args.Level), req.client.language, "")
	events, err := r.admission(person{ID: newMemberID(), Name: name, Bot: args.Level}, rolePlayer, r.presence.online)
	if err != nil {
		return err
	}
	return r.commit(req.origin, events...)
}

func kick(r *room, req commandCall) error {
	var args struct{ Member MemberID }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if args.Member == req.by {
		return Refuse(BadMessage, "You cannot remove yourself. Leave instead.")
	}
	p, c := r.person(args.Member), r.presence.client(args.Member)
	var err error
	switch {
	case req.Type == "remove_bot" && (p == nil || p.Bot == ""):
		err = Refuse(BadMessage, "There is no such bot in this room.")
	case p != nil:
		err = unseat(r, req.origin, p, departKicked)
	case c != nil:
		err = r.commit(req.origin)
	default:
		err = Refuse(BadMessage, "There is no such member in this room.")
	}
	if err == nil && c != nil {
		r.outbox.close(c, closeKicked, "kicked")
	}
	return err
}

func renameOther(r *room, req commandCall, id MemberID, wanted string) error {
	if req.by != r.Host {
		return Refuse(NotHost, "Only the host can rename someone else.")
	}
	if !r.seated(id) {
		return Refuse(BadMessage, "There is no such player in this room.")
	}
	if err := r.commit(req.origin, renamedEvent.New(renamed{id, freeName(r, wanted, req.client.language, id), true})); err != nil {
		return err
	}
	if c := r.presence.client(id); c != nil {
		tellIdentity(r, c, "")
	}
	return nil
}

func setOptions(r *room, req commandCall) error {
	args := struct {
		Options json.RawMessage
		Public  bool
		houseRules
	}{Public: r.Public, houseRules: r.houseRules}
	if err := req.Decode(&args); err != nil {
		return err
	}
	options := r.options
	// Stored options stand, even where today's limits would refuse them.
	if args.Options != nil {
		var err error
		if options, err = r.kind.Options(r.options, args.Options); err != nil {
			return err
		}
	}
	encoded := mustEncode(options)
	if r.inMatch() && string(encoded) != string(mustEncode(r.options)) {
		return Refuse(BadState, "Options cannot change during a match.")
	}
	return r.commit(req.origin, optionsEvent.New(optionsChanged{encoded, args.Public, args.houseRules}))
}

func start(r *room, req commandCall) error {
	if r.inMatch() {
		return Refuse(BadState, "A match is already running.")
	}
	return restart(r, req)
}

func end(r *room, req commandCall) error {
	if !r.inMatch() {
		return Refuse(BadState, "No match is running.")
	}
	return r.play(req.origin, Input{Cause: End, By: req.by})
}

// restart is two decisions. Only the second carries the command's id, so that
// sending it again after an outage between them finishes the job.
func restart(r *room, req commandCall) error {
	if r.kind.Continuous {
		return Refuse(BadState, "This room has no matches: it is always playing.")
	}
	if r.seatsTaken() < 2 {
		return Refuse(BadState, "A match needs two or more players or bots.").Because("too_few_players", nil)
	}
	if r.inMatch() {
		if err := r.play(origin{}, Input{Cause: End, By: req.by}); err != nil {
			return err
		}
	}
	return r.play(req.origin, Input{Cause: Start, By: req.by, Match: uuid.NewString()})
}
