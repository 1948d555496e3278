package room

import (
	"encoding/json"
	"fmt"
	"slices"

	"popline/internal/text/names"
)

// chatHistory is how many lines a newcomer is shown.
const chatHistory = 50

type phase string

const (
	phaseLobby    phase = "lobby"
	phasePlaying  phase = "playing"
	phaseFinished phase = "finished"
)

// state is everything about a room, apart from its game, that survives a
// restart. Only apply changes it.
type state struct {
	Game         string          `json:"game"`
	Options      json.RawMessage `json:"options"`
	Public       bool            `json:"public,omitempty"`
	PasswordHash string          `json:"password_hash,omitempty"`
	CreatorHash  string          `json:"creator_hash"`
	houseRules

	Seq     int64      `json:"seq"`
	Phase   phase      `json:"phase"`
	Host    MemberID   `json:"host,omitempty"`
	HadHost bool       `json:"had_host,omitempty"`
	People  []*person  `json:"people,omitempty"`
	Chat    []chatLine `json:"chat,omitempty"`

	// Speakers is the latest stored command of each spectator who has spoken lately.
	Speakers []spectatorCommand `json:"speakers,omitempty"`

	MatchID   string     `json:"match_id,omitempty"`
	Recording *recording `json:"recording,omitempty"`
}

// houseRules are the host's means of keeping order.
type houseRules struct {
	ChatOff bool `json:"chat_off,omitempty"`
	// Locked keeps out everyone who has no token.
	Locked bool `json:"locked,omitempty"`
}

// person is a bot or the holder of a token. Other spectators are not stored.
type person struct {
	ID        MemberID `json:"id"`
	Name      string   `json:"name"`
	Bot       string   `json:"bot,omitempty"`
	TokenHash string   `json:"token_hash,omitempty"`
	Seated    bool     `json:"seated,omitempty"`
	// Away marks a seat given up by staying offline, to be retaken on return.
	Away   bool  `json:"away,omitempty"`
	LastID int64 `json:"last_id,omitempty"`
	// NamedByHost keeps a person from changing the name back.
	NamedByHost bool `json:"named_by_host,omitempty"`

	look string
}

func (p *person) nameLook() string {
	if p.look == "" {
		p.look = names.Look(p.Name)
	}
	return p.look
}

// member is a person as others see them.
type member struct {
	ID     MemberID `json:"id"`
	Name   string   `json:"name"`
	Bot    string   `json:"bot,omitempty"`
	Online *bool    `json:"online,omitempty"`
}

type departure string

const (
	departLeft     departure = "left"
	departKicked   departure = "kicked"
	departWatching departure = "watching"
	departAway     departure = "away"
)

// The data of the room's own events.
type (
	chatLine struct {
		By   MemberID `json:"by"`
		Name string   `json:"name"`
		Text string   `json:"text"`
	}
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
		Host MemberID `json:"host"`
	}
	optionsChanged struct {
		Options json.RawMessage `json:"options"`
		Public  bool            `json:"public"`
		houseRules
	}
)

func (s *state) apply(e Event) error {
	switch e.Type {
	case "admitted":
		return Apply(e, func(p person) { s.People = append(s.People, &p) })
	case "joined":
		return Apply(e, s.seat)
	case "left":
		return Apply(e, s.unseat)
	case "renamed":
		return Apply(e, s.rename)
	case "host":
		return Apply(e, func(h hostChanged) { s.Host, s.HadHost = h.Host, true })
	case "options":
		return Apply(e, func(o optionsChanged) { s.Options, s.Public, s.houseRules = o.Options, o.Public, o.houseRules })
	case "chat":
		return Apply(e, func(line chatLine) {
			s.Chat = append(s.Chat[max(0, len(s.Chat)+1-chatHistory):], line)
		})
	}
	return fmt.Errorf("unknown room event %q", e.Type)
}

// rename also takes a name that the host has replaced out of the chat and the replay.
func (s *state) rename(r renamed) {
	p := s.person(r.Member)
	p.Name, p.look, p.NamedByHost = r.Name, "", r.ByHost
	if !r.ByHost {
		return
	}
	for i, line := range s.Chat {
		if line.By == p.ID {
			s.Chat[i].Name = p.Name
		}
	}
	if s.Recording == nil {
		return
	}
	for i, m := range s.Recording.Members {
		if m.ID == p.ID {
			s.Recording.Members[i].Name = p.Name
		}
	}
}

// seat moves the person to the end, so that People is in order of sitting down.
func (s *state) seat(j joined) {
	p := s.person(j.Member.ID)
	p.Seated, p.Away = true, false
	s.forget(p)
	s.People = append(s.People, p)
}

func (s *state) unseat(l left) {
	p := s.person(l.Member)
	p.Seated, p.Away = false, l.Reason == departAway
	if l.Reason == departLeft || l.Reason == departKicked {
		s.forget(p)
	}
}

func (s *state) forget(p *person) {
	s.People = slices.DeleteFunc(s.People, func(other *person) bool { return other == p })
}

func (s *state) find(match func(*person) bool) *person {
	if i := slices.IndexFunc(s.People, match); i >= 0 {
		return s.People[i]
	}
	return nil
}

func (s *state) person(id MemberID) *person {
	return s.find(func(p *person) bool { return p.ID == id })
}

func (s *state) holder(tokenHash string) *person {
	return s.find(func(p *person) bool { return p.TokenHash == tokenHash })
}

func (s *state) seated(id MemberID) bool {
	p := s.person(id)
	return p != nil && p.Seated
}

func (s *state) seatsTaken() (count int) {
	for _, p := range s.People {
		if p.Seated {
			count++
		}
	}
	return count
}

// maxSpeakers bounds the spectators whose commands stay safe to send again.
const maxSpeakers = 128

type spectatorCommand struct {
	By MemberID `json:"by"`
	ID int64    `json:"id"`
}

func (s *state) noteSpectator(command spectatorCommand) {
	s.Speakers = slices.DeleteFunc(s.Speakers, func(c spectatorCommand) bool { return c.By == command.By })
	s.Speakers = append(s.Speakers[max(0, len(s.Speakers)+1-maxSpeakers):], command)
}

func (s *state) spectatorLastID(id MemberID) int64 {
	if i := slices.IndexFunc(s.Speakers, func(c spectatorCommand) bool { return c.By == id }); i >= 0 {
		return s.Speakers[i].ID
	}
	return 0
}
