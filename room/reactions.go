package room

import (
	"slices"
	"strings"
)

var reactions = []string{"cheer", "love", "fire", "yikes", "oops", "good_game"}

// reacted names its sender in full, since a spectator is on no roster.
type reacted struct {
	By       MemberID `json:"by"`
	Name     string   `json:"name"`
	Avatar   string   `json:"avatar,omitempty"`
	Reaction string   `json:"reaction"`
}

// react shows everyone a passing reaction. It follows the chat's rules, and stores nothing.
func react(r *room, req commandCall) error {
	var args struct{ Reaction string }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if !slices.Contains(reactions, args.Reaction) {
		return Refuse(BadMessage, `"reaction" must be one of %s.`, strings.Join(reactions, ", "))
	}
	c := req.client
	if err := r.checkMaySpeak(c); err != nil {
		return err
	}
	message := reacted{c.id, c.name, c.avatar, args.Reaction}
	if p := r.person(c.principal()); p != nil {
		message.By, message.Name, message.Avatar = p.ID, p.Name, p.Avatar
	}
	// Everyone counts as the crowd, so that a full room cannot fill each screen.
	return r.reactionLimits.run(c.principal(), true, r.now, func() error {
		r.outbox.toAll(encode(reactionMessage.New(message)))
		return nil
	})
}
