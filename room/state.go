package room

import (
	"encoding/json"
)

// state is everything about a room, apart from its game, that survives a
// restart. Only events change it.
type state struct {
	Game         string          `json:"game"`
	Options      json.RawMessage `json:"options"`
	Public       bool            `json:"public,omitempty"`
	PasswordHash string          `json:"password_hash,omitempty"`
	houseRules
	policy
	quickMatch
	// NextHeld means that the host has called off the automatic start of the next match.
	NextHeld bool `json:"next_held,omitempty"`
	restrictions

	// Seq is the number of the latest public event.
	Seq  int64   `json:"seq"`
	Chat chatLog `json:"chat,omitempty"`
	roster
	moderation
	matchState
}

// houseRules are the host's means of keeping order.
type houseRules struct {
	ChatOff bool `json:"chat_off,omitempty"`
	// Locked keeps out everyone who has no token.
	Locked bool `json:"locked,omitempty"`
	// PrivateReplays keeps finished matches to those whom the room has let in.
	PrivateReplays bool `json:"private_replays,omitempty"`
}

// rename also takes a name that the host has replaced out of the chat and the running replay.
func (s *state) rename(r renamed) {
	s.roster.rename(r)
	if !r.ByHost {
		s.updateVisitor(r.Member, func(v *visitor) { v.Name = "" })
		return
	}
	s.updateVisitor(r.Member, func(v *visitor) { v.Name = r.Name })
	s.Chat.rename(r.Member, r.Name)
	if b := s.banOf(r.Member); b != nil {
		b.Name = r.Name
	}
	if s.Recording != nil {
		s.Recording.rename(r.Member, r.Name)
	}
}
