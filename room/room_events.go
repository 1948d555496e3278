package room

import (
	"encoding/json"
	"time"
)

// roomEvents lists what every room says, whatever its game.
var roomEvents EventList[*state]

// The stored events.
var (
	admittedEvent = Declare(&roomEvents, "admitted", ToNobody, func(s *state, p person, _ time.Time) { s.admit(p) })
	joinedEvent   = Declare(&roomEvents, "joined", ToEveryone, func(s *state, j joined, _ time.Time) { s.seat(j.Member.ID) })
	leftEvent     = Declare(&roomEvents, "left", ToEveryone, func(s *state, l left, _ time.Time) { s.leave(l) })
	renamedEvent  = Declare(&roomEvents, "renamed", ToEveryone, func(s *state, r renamed, _ time.Time) { s.rename(r) })
	hostEvent     = Declare(&roomEvents, "host", ToEveryone, func(s *state, h hostChanged, _ time.Time) { s.setHost(h.Host) })
	chatEvent     = Declare(&roomEvents, "chat", ToEveryone, func(s *state, line chatLine, _ time.Time) { s.Chat.add(line) })
	optionsEvent  = Declare(&roomEvents, "options", ToEveryone, func(s *state, o optionsChanged, _ time.Time) {
		s.Options, s.Public, s.houseRules, s.policy = o.Options, o.Public, o.houseRules, o.policy
	})
	nextHeldEvent = Declare(&roomEvents, "next_held", ToNobody, func(s *state, _ struct{}, _ time.Time) { s.NextHeld = true })
	avatarEvent   = Declare(&roomEvents, "avatar", ToEveryone, func(s *state, a avatarChanged, _ time.Time) {
		s.person(a.Member).Avatar = a.Avatar
	})

	handedOverEvent = Declare(&roomEvents, "handed_over", ToNobody, func(s *state, to aboutMember, _ time.Time) { s.handOver(to.Member) })
	passwordEvent   = Declare(&roomEvents, "password", ToNobody, func(s *state, p passwordChanged, _ time.Time) { s.PasswordHash = p.Hash })
	coHostEvent     = Declare(&roomEvents, "co_host", ToEveryone, func(s *state, c coHostChanged, _ time.Time) {
		s.person(c.Member).CoHost = c.CoHost
	})

	profileEvent = Declare(&roomEvents, "profile", ToNobody, func(s *state, link profileLinked, _ time.Time) { s.linkProfile(link) })
	erasedEvent  = Declare(&roomEvents, "erased", ToNobody, func(s *state, link profileLinked, _ time.Time) { s.eraseProfile(link) })
	stoppedEvent = Declare(&roomEvents, "stopped", ToNobody, func(s *state, by aboutMember, _ time.Time) { s.Entrants.StoppedBy = by.Member })
	removedEvent = Declare(&roomEvents, "removed", ToNobody, (*state).noteRemoval)

	bannedEvent   = Declare(&roomEvents, "banned", ToNobody, func(s *state, b ban, _ time.Time) { s.addBan(b) })
	unbannedEvent = Declare(&roomEvents, "unbanned", ToNobody, func(s *state, u aboutMember, _ time.Time) { s.liftBan(u.Member) })
	mutedEvent    = Declare(&roomEvents, "muted", ToEveryone, func(s *state, m mutedChanged, _ time.Time) {
		s.updateVisitor(m.Member, func(v *visitor) { v.Muted = m.Muted })
	})
	spectatorsAdmittedEvent = Declare(&roomEvents, "spectators_admitted", ToNobody, func(s *state, a spectatorsAdmitted, _ time.Time) {
		s.admitSpectators(a.Members)
	})
	restrictedEvent = Declare(&roomEvents, "restricted", ToNobody, func(s *state, r restrictions, _ time.Time) { s.restrictions = r })

	redactEvent   = Declare(&roomEvents, "redact", ToNobody, func(s *state, r redaction, _ time.Time) { s.queueRedaction(r) })
	redactedEvent = Declare(&roomEvents, "redacted", ToNobody, func(s *state, _ struct{}, _ time.Time) { s.finishRedaction() })
)

// The messages that are not stored.
var (
	welcomeMessage    = transient[welcome]("welcome")
	youMessage        = transient[identity]("you")
	viewMessage       = transient[gameView]("view")
	presenceMessage   = transient[presenceChanged]("presence")
	spectatorsMessage = transient[spectatorsCounted]("spectators")
	waitingMessage    = transient[waitingChanged]("waiting")
	limitedMessage    = transient[limitedChanged]("limited")
	peopleMessage     = transient[people]("people")
	upNextMessage     = transient[upNext]("up_next")
	movedMessage      = transient[moved]("moved")
	reactionMessage   = transient[reacted]("reaction")
	pongMessage       = transient[pong]("pong")
)

func transient[T any](name string) EventType[T] {
	return Declare[*state, T](&roomEvents, name, Transient, nil)
}

type (
	joined struct {
		Member member `json:"member"`
	}
	left struct {
		Member MemberID  `json:"member"`
		Name   string    `json:"name"`
		Reason departure `json:"reason"`
	}
	renamed struct {
		Member MemberID `json:"member"`
		Name   string   `json:"name"`
		ByHost bool     `json:"by_host,omitempty"`
	}
	hostChanged struct {
		Host  MemberID `json:"host"`
		Owner MemberID `json:"owner"`
	}
	aboutMember struct {
		Member MemberID `json:"member"`
	}
	coHostChanged struct {
		Member MemberID `json:"member"`
		CoHost bool     `json:"co_host"`
	}
	mutedChanged struct {
		Member MemberID `json:"member"`
		Muted  bool     `json:"muted"`
	}
	passwordChanged struct {
		Hash string `json:"hash"`
	}
	spectatorsAdmitted struct {
		Members []MemberID `json:"members"`
	}
	limitedChanged struct {
		Limited bool `json:"limited"`
	}
	waitingChanged struct {
		Waiting bool `json:"waiting"`
	}
	optionsChanged struct {
		Options  json.RawMessage `json:"options"`
		Public   bool            `json:"public"`
		Password bool            `json:"password"`
		Seats    int             `json:"seats"`
		Unrated  string          `json:"unrated,omitempty"`
		houseRules
		policy
	}
	moved struct {
		Code  string `json:"code"`
		Token string `json:"token"`
	}
	gameView struct {
		Game any `json:"game"`
	}
	presenceChanged struct {
		Member MemberID `json:"member"`
		Online bool     `json:"online"`
	}
	spectatorsCounted struct {
		Count int `json:"count"`
	}
	pong struct {
		Now int64 `json:"now"`
	}
)

// about keeps a change to a person private unless they are seated, as spectators are not listed.
func (e Event) about(p *person) Event {
	if !p.Seated {
		e.audience = ToNobody
	}
	return e
}
