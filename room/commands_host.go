package room

import (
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
	bot := person{ID: newMemberID(), Name: name, Bot: args.Level}
	events, err := r.admission(bot, rolePlayer, r.seats(), r.presence.online)
	if err != nil {
		return err
	}
	return commitSeat(r, req.origin, &bot, events...)
}

func removeBot(r *room, req commandCall) error {
	var args aboutMember
	if err := req.Decode(&args); err != nil {
		return err
	}
	p := r.person(args.Member)
	if p == nil || p.Bot == "" {
		return Refuse(BadMessage, "There is no such bot in this room.")
	}
	events, err := removalEvents(r, p, req.by)
	if err != nil {
		return err
	}
	return r.commit(req.origin, events...)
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
	return stopMatch(r, req.origin, req.by)
}

// restart is two decisions. Only the second carries the command's id, so that
// sending it again after an outage between them finishes the job.
func restart(r *room, req commandCall) error {
	if r.kind.Continuous {
		return Refuse(BadState, "This room has no matches: it is always playing.")
	}
	if r.seatsTaken() < r.kind.fewestPlayers(r.options) {
		return Refuse(BadState, "A match needs two or more players or bots.").Because("too_few_players", nil)
	}
	if r.inMatch() {
		if err := stopMatch(r, origin{}, req.by); err != nil {
			return err
		}
	}
	return r.play(req.origin, Input{Cause: Start, By: req.by, Match: uuid.NewString()})
}
