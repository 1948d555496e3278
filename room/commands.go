package room

import (
	"unicode/utf8"

	"golang.org/x/time/rate"

	"popline/internal/text/names"
)

// Chat limits: characters in a line, then lines a second and at once, for one
// connection and for all of a room's spectators together.
const (
	maxChatLength  = 500
	chatRate       = 2
	chatBurst      = 10
	crowdChatRate  = 10
	crowdChatBurst = 64
)

// request is a command on its way through a room.
type request struct {
	client *client
	origin
	Command
}

// execute runs a command that the room knows, and gives any other to the game.
func (r *room) execute(req request) error {
	switch req.Type {
	case "chat":
		return r.noisy(req, r.chat)
	case "rename":
		return r.noisy(req, r.rename)
	case "set_role":
		return r.noisy(req, r.setRole)
	case "leave":
		return r.leave(req)
	}
	if run := r.hostCommand(req.Type); run != nil {
		if req.by != r.Host {
			return Refuse(NotHost, "Only the host can do that.")
		}
		return run(req)
	}
	return r.play(req.origin, Input{Cause: Commanded, By: req.by, Command: req.Command})
}

func (r *room) chat(req request) error {
	var args struct{ Text string }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if r.ChatOff {
		return Refuse(BadState, "The host has turned chat off.").Because("chat_off", nil)
	}
	text := names.CleanLine(args.Text)
	if names.Clean(text) == "" {
		return Refuse(BadMessage, "A chat line cannot be blank.")
	}
	if utf8.RuneCountInString(text) > maxChatLength {
		return Refuse(BadMessage, "A chat line holds at most %d characters.", maxChatLength).
			Because("chat_too_long", map[string]any{"max": maxChatLength})
	}
	return r.commit(req.origin, []Event{Public("chat", chatLine{req.by, r.nameOf(req.client), text})})
}

// noisy runs a command that puts a line in everyone's chat, within the chat limits.
func (r *room) noisy(req request, run func(request) error) error {
	c := req.client
	if c.chat == nil {
		c.chat = rate.NewLimiter(chatRate, chatBurst)
	}
	inCrowd := !r.presence.online(c.id) && req.Type == "chat"
	if c.chat.TokensAt(r.now) < 1 || inCrowd && r.crowdChat.TokensAt(r.now) < 1 {
		return Refuse(RateLimited, "That is going too fast. Wait a moment.")
	}
	if err := run(req); err != nil {
		return err
	}
	// Only what was said counts, so that retries in an outage are free.
	c.chat.AllowN(r.now, 1)
	if inCrowd {
		r.crowdChat.AllowN(r.now, 1)
	}
	return nil
}

func (r *room) rename(req request) error {
	var args struct {
		Name   string
		Member MemberID
	}
	if err := req.Decode(&args); err != nil {
		return err
	}
	if args.Member != "" && args.Member != req.by {
		return r.renameOther(req, args.Member, args.Name)
	}
	c, name := req.client, r.freeName(args.Name, req.client.language, req.by)
	if p := r.person(c.id); p != nil {
		if p.NamedByHost && p.ID != r.Host {
			return Refuse(NotHost, "The host chose your name, and only the host can change it.").Because("named_by_host", nil)
		}
		event := eventAbout(p)("renamed", renamed{Member: p.ID, Name: name})
		if err := r.commit(req.origin, []Event{event}); err != nil {
			return err
		}
	} else {
		r.detach(c)
		c.name = name
		r.attach(c)
	}
	r.tellIdentity(c, "")
	return nil
}

// eventAbout picks who hears of a change to a person: spectators are not listed.
func eventAbout(p *person) func(string, any) Event {
	if p.Seated {
		return Public
	}
	return Secret
}

func (r *room) tellIdentity(c *client, token string) {
	r.outbox.to(c, message("you", r.identify(c, token)))
}

func (r *room) setRole(req request) error {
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
		return r.commit(req.origin, nil)
	case args.Role == roleSpectator:
		err = r.unseatPerson(req.origin, p, departWatching)
	case r.seatsTaken() >= maxSeats:
		err = errRoomFull
	case p != nil:
		err = r.commit(req.origin, []Event{joinedEvent(p)})
	case r.Locked:
		err = errLocked
	default:
		token, err = r.seatSpectator(req)
	}
	if err != nil {
		return err
	}
	r.tellIdentity(c, token)
	r.announceViews(c.id)
	return nil
}

// seatSpectator stores someone who has only watched so far.
func (r *room) seatSpectator(req request) (token string, err error) {
	c, token := req.client, keyToken(r.ledger.id, req.client.key)
	events, err := r.admission(person{ID: c.id, Name: c.name, TokenHash: hashToken(token)}, rolePlayer)
	if err != nil {
		return "", err
	}
	if err := r.commit(req.origin, events); err != nil {
		return "", err
	}
	r.detach(c)
	r.attach(c)
	return token, nil
}

func (r *room) leave(req request) error {
	if p := r.person(req.by); p != nil {
		if err := r.unseatPerson(req.origin, p, departLeft); err != nil {
			return err
		}
	}
	r.outbox.close(req.client, closeNormal, "left")
	return nil
}

// unseatPerson takes someone's seat, and for a departure that is final, their
// token and any host's place as well.
func (r *room) unseatPerson(from origin, p *person, why departure) error {
	events := []Event{eventAbout(p)("left", left{p.ID, p.Name, why})}
	if p.Seated {
		inGame, err := r.decide(Input{Cause: Left, By: p.ID})
		if err != nil {
			return err
		}
		events = append(events, inGame...)
	}
	final := why == departLeft || why == departKicked
	if final && p.ID == r.Host {
		var next MemberID
		if heir := r.heir(); heir != nil {
			next = heir.ID
		}
		events = append(events, hostEvent(next))
	}
	err := r.commit(from, events)
	if err == nil && final {
		delete(r.presence.droppedAt, p.ID)
	}
	return err
}
