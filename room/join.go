package room

import (
	"cmp"
	"encoding/json"

	"github.com/google/uuid"

	"popline/internal/text/names"
)

const (
	maxSeats = 64
	// maxPeople bounds the tokens that a room remembers, seated or not.
	maxPeople = 256
)

type role string

const (
	rolePlayer    role = "player"
	roleSpectator role = "spectator"
)

func (wanted role) check() error {
	if wanted != rolePlayer && wanted != roleSpectator {
		return Refuse(BadMessage, `"role" must be "player" or "spectator".`)
	}
	return nil
}

// Join is the first message on a connection.
type Join struct {
	Name     string `json:"name"`
	Role     string `json:"role"`
	Token    string `json:"token"`
	Password string `json:"password"`
	// Key is a secret that the client makes up. Joining again with it gives the
	// same identity, so that a lost welcome cannot leave a seat behind.
	Key string `json:"key"`
	// Beside is the token of someone in the room. It lets a second screen watch,
	// past the lock and the password, and leaves their seat alone.
	Beside string `json:"beside,omitempty"`
	// Language is a tag such as "ko", for the names that the room makes up. One
	// that the server does not know means English.
	Language string `json:"language,omitempty"`
}

// ParseJoin reads a connection's first message. A failure is an [*Error].
func ParseJoin(raw []byte) (Join, error) {
	var join Join
	command, _, err := parseCommand(raw)
	if err != nil {
		return join, err
	}
	if command.Type != "join" {
		return join, Refuse(BadMessage, `The first message must be "join".`)
	}
	return join, command.Decode(&join)
}

type joinLetter struct {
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

func (l *joinLetter) answer(r *room, err error) {
	if err != nil && l.client.attached {
		r.drop(l.client)
	}
	// A visitor who is turned away must not leave an empty room's clock running.
	r.paused = r.paused || r.presence.count() == 0
	l.result <- err
}

func (l *joinLetter) deliver(r *room) error {
	if r.stale {
		if err := r.reload(); err != nil {
			return err
		}
	}
	if own := keyToken(r.ledger.id, l.client.key); l.token == "" && r.holder(hashToken(own)) != nil {
		l.token = own
	}
	hash := hashToken(l.token)
	if l.token == "" {
		if err := r.checkDoor(l); err != nil {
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
		return r.readmit(l, p)
	}
	return r.admit(l)
}

// checkDoor decides whether someone without a token may come in.
func (r *room) checkDoor(l *joinLetter) error {
	switch {
	case l.role == roleSpectator && l.beside != "" && r.holder(hashToken(l.beside)) != nil:
		return nil
	case r.Locked:
		return errLocked
	}
	return r.checkPassword(l)
}

func (r *room) checkPassword(l *joinLetter) error {
	switch known := r.hub.passwords.known(r.PasswordHash); {
	case r.PasswordHash == "":
		return nil
	case l.password == "":
		return errBadPassword.Because("password_needed", nil)
	case known == "":
		return unverifiedError{r.PasswordHash}
	case !sameSecret(l.password, known):
		return errWrongPassword
	}
	return nil
}

// admit lets in someone new, who has a token only if they created the room.
func (r *room) admit(l *joinLetter) error {
	c, isCreator := l.client, l.token != ""
	if c.id = keyMember(r.ledger.id, c.key); isCreator {
		c.id = newMemberID()
	}
	r.replace(r.presence.crowd[c.id])
	c.name, c.lastID = r.freeName(l.name, c.language, ""), r.spectatorLastID(c.id)
	if l.role == roleSpectator && !isCreator {
		return r.welcome(c, "")
	}

	token := cmp.Or(l.token, keyToken(r.ledger.id, c.key))
	events, err := r.admission(person{ID: c.id, Name: c.name, TokenHash: hashToken(token)}, l.role)
	if err != nil {
		return err
	}
	if isCreator || r.Host == "" && r.HadHost {
		events = append(events, hostEvent(c.id))
	}
	if err := r.commit(origin{}, events); err != nil {
		return err
	}
	return r.welcome(c, token)
}

// readmit gives a seat to the newest connection that holds its token.
func (r *room) readmit(l *joinLetter, p *person) error {
	c := l.client
	c.id = p.ID
	var events []Event
	retakesSeat := p.Away && r.seatsTaken() < maxSeats
	if retakesSeat {
		events = append(events, joinedEvent(p))
	}
	if p.TokenHash == r.CreatorHash && r.Host != p.ID {
		events = append(events, hostEvent(p.ID))
	}
	// The host's place can wait for the journal to return; a seat cannot.
	if err := r.commit(origin{}, events); err != nil && retakesSeat {
		return err
	}

	if p.Seated && !retakesSeat && !r.presence.online(p.ID) {
		r.outbox.toAll(presenceMessage(p.ID, true))
	}
	r.replace(r.presence.people[p.ID])
	return r.welcome(c, l.token)
}

// replace closes a connection, if there is one, whose place a newer one takes.
func (r *room) replace(old *client) {
	if old != nil {
		r.flush()
		old.conn.Close(closeReplaced, "opened elsewhere")
		r.detach(old)
	}
}

// admission returns the events that store a new person or bot.
func (r *room) admission(p person, wanted role) ([]Event, error) {
	if wanted == rolePlayer && r.seatsTaken() >= maxSeats {
		return nil, errRoomFull
	}
	var events []Event
	if len(r.People) >= maxPeople {
		oldest := r.find(func(p *person) bool { return !p.Seated && p.ID != r.Host && !r.presence.online(p.ID) })
		if oldest == nil {
			return nil, errRoomFull
		}
		delete(r.presence.droppedAt, oldest.ID)
		events = append(events, Secret("left", left{oldest.ID, oldest.Name, departLeft}))
	}
	events = append(events, Secret("admitted", p))
	if wanted == rolePlayer {
		events = append(events, joinedEvent(&p))
	}
	return events, nil
}

func joinedEvent(p *person) Event { return Public("joined", joined{p.asMember(true)}) }

func (p *person) asMember(online bool) member {
	m := member{ID: p.ID, Name: p.Name, Bot: p.Bot}
	if p.Bot == "" {
		m.Online = &online
	}
	return m
}

func newMemberID() MemberID { return MemberID(uuid.NewString()) }

// freeName returns a clean name that nobody but self could be mistaken for.
func (r *room) freeName(wanted string, language names.Language, self MemberID) string {
	own := ""
	if c := r.presence.crowd[self]; c != nil {
		own = names.Look(c.name)
	}
	return names.Distinct(wanted, language, r.rand, func(look string) bool {
		if _, taken := r.presence.crowdLooks[look]; taken && look != own {
			return true
		}
		return r.find(func(p *person) bool { return p.ID != self && p.nameLook() == look }) != nil
	})
}

// identity is what a client is told about itself.
type identity struct {
	Name  string `json:"name"`
	Role  role   `json:"role"`
	Token string `json:"token,omitempty"`
}

func (r *room) identify(c *client, token string) identity {
	you := identity{Name: r.nameOf(c), Role: roleSpectator, Token: token}
	if r.seated(c.id) {
		you.Role = rolePlayer
	}
	return you
}

type welcome struct {
	You MemberID `json:"you"`
	identity
	Seq    int64    `json:"seq"`
	LastID int64    `json:"last_id"`
	Now    int64    `json:"now"`
	Room   roomView `json:"room"`
	Game   any      `json:"game"`
}

type roomView struct {
	Code       string          `json:"code"`
	Game       string          `json:"game"`
	Phase      phase           `json:"phase"`
	Host       MemberID        `json:"host"`
	Options    json.RawMessage `json:"options"`
	Public     bool            `json:"public"`
	Password   bool            `json:"password"`
	Match      string          `json:"match,omitempty"`
	Bots       []string        `json:"bots"`
	Seats      int             `json:"seats"`
	Spectators int             `json:"spectators"`
	Members    []member        `json:"members"`
	Chat       []chatLine      `json:"chat"`
	houseRules
}

// welcome attaches a client and sends it the present. The events of its own
// arrival go out first, to the others, since the welcome already holds them.
func (r *room) welcome(c *client, token string) error {
	r.flush()
	r.attach(c)
	view := roomView{
		Code: r.code, Game: r.Game, Phase: r.Phase, Host: r.Host, Options: r.Options, Public: r.Public,
		Password: r.PasswordHash != "", Match: r.MatchID, Seats: maxSeats, Spectators: r.spectators(),
		Bots: botNames(r.kind.Bots), Members: []member{}, Chat: append([]chatLine{}, r.Chat...), houseRules: r.houseRules,
	}
	for _, p := range r.People {
		if p.Seated {
			view.Members = append(view.Members, p.asMember(r.presence.online(p.ID)))
		}
	}
	r.presence.countChanged = r.presence.countChanged || view.Spectators != r.presence.toldCount
	r.outbox.to(c, message("welcome", welcome{
		You: c.id, identity: r.identify(c, token), Seq: r.Seq, LastID: r.lastID(c), Now: r.now.UnixMilli(),
		Room: view, Game: r.viewOf(r.liveTable(), c.id),
	}))
	return nil
}
