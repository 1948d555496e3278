package room

import (
	"encoding/json"
	"slices"
)

// settingsChange is the arguments of set_options. What is nil stays as it is.
type settingsChange struct {
	Options   json.RawMessage
	Public    *bool
	ChatOff   *bool `json:"chat_off"`
	Locked    *bool
	Password  *string
	AutoStart *bool `json:"auto_start"`
	AutoNext  *bool `json:"auto_next"`

	PrivateReplays *bool `json:"private_replays"`
}

func (c settingsChange) needs() authority {
	switch {
	case c.Password != nil:
		return owner
	case c.Locked != nil, c.PrivateReplays != nil:
		return coHost
	}
	return caretaker
}

func valueOr[T any](change *T, current T) T {
	if change == nil {
		return current
	}
	return *change
}

func setOptions(r *room, req commandCall) error {
	var change settingsChange
	if err := req.Decode(&change); err != nil {
		return err
	}
	if err := r.require(req.by, change.needs()); err != nil {
		return err
	}
	options, err := changedOptions(r, req.by, change.Options)
	if err != nil {
		return err
	}
	next := optionsChanged{
		Options: options, Public: valueOr(change.Public, r.Public), Password: r.PasswordHash != "", houseRules: r.houseRules,
	}
	decoded, err := r.kind.storedOptions(options)
	if err != nil {
		return err
	}
	if err := r.checkSeats(decoded); err != nil {
		return err
	}
	next.Unrated, next.Seats = r.kind.unrated(decoded), r.kind.seats(decoded)
	next.ChatOff, next.Locked = valueOr(change.ChatOff, r.ChatOff), valueOr(change.Locked, r.Locked)
	next.policy = policy{AutoStart: valueOr(change.AutoStart, r.AutoStart), AutoNext: valueOr(change.AutoNext, r.AutoNext)}

	var events []Event
	if change.Password != nil {
		hash, err := newPasswordHash(r, req.by, *change.Password)
		if err != nil {
			return err
		}
		next.Password = hash != ""
		events = append(events, passwordEvent.New(passwordChanged{hash}))
	}
	if closes := next.Locked || next.Password; closes && !r.Locked && r.PasswordHash == "" {
		events = append(events, spectatorsAdmittedEvent.New(spectatorsAdmitted{r.presence.recentSpectators(maxVisitors)}))
	}
	next.PrivateReplays = valueOr(change.PrivateReplays, r.PrivateReplays)
	if matches := r.finishedMatches(); next.PrivateReplays != r.PrivateReplays && len(matches) > 0 {
		events = append(events, redactEvent.New(redaction{Matches: matches}))
	}
	renames := rudeNameEvents(r, decoded, req.client.language)
	if err := r.commit(req.origin, slices.Concat(events, renames, []Event{optionsEvent.New(next)})...); err != nil {
		return err
	}
	redactLatest(r)
	return nil
}

func changedOptions(r *room, by MemberID, change json.RawMessage) (json.RawMessage, error) {
	current := mustEncode(r.options)
	// Stored options stand, even where today's limits would refuse them.
	if change == nil {
		return current, nil
	}
	options, err := r.kind.Options(r.options, change)
	if err != nil {
		return nil, err
	}
	encoded := mustEncode(options)
	if r.inMatch() && string(encoded) != string(current) {
		return nil, Refuse(BadState, "Options cannot change during a match.")
	}
	if r.kind.HostRuns != nil && r.kind.HostRuns(options) {
		return encoded, r.require(by, coHost)
	}
	return encoded, nil
}

// optionsWithoutEvents drop a leaver's own options, which would otherwise stay in force unseen.
func optionsWithoutEvents(r *room, id MemberID) []Event {
	if r.kind.WithoutMember == nil {
		return nil
	}
	rest, changed := r.kind.WithoutMember(r.options, id)
	if !changed {
		return nil
	}
	return []Event{optionsEvent.New(optionsChanged{
		Options: mustEncode(rest), Public: r.Public, Password: r.PasswordHash != "",
		Seats: r.kind.seats(rest), Unrated: r.kind.unrated(rest), houseRules: r.houseRules, policy: r.policy,
	})}
}

// newPasswordHash holds up the owner's own room for the slow hash, so it shares their chat limit.
func newPasswordHash(r *room, by MemberID, password string) (hash string, err error) {
	err = r.chatLimits.run(by, false, r.now, func() error {
		hash, err = r.hub.hashPassword(r.payer(), password)
		return err
	})
	return hash, err
}
