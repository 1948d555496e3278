package room

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
)

// erasedName stands in rooms and replays for someone whose profile has been deleted.
const erasedName = "Anonymous"

// Membership is a change to where a profile has a place.
type Membership struct {
	Profile string
	Code    string
	Game    string
	Owner   bool
	// Gone means that it has left the room, or been removed.
	Gone bool
}

// WatchMemberships has rooms report each profile that arrives, returns, leaves or becomes
// the owner. A crash can lose a report, which the next visit makes again. watch must not block.
func (h *Hub) WatchMemberships(watch func(Membership)) { h.memberships.Store(&watch) }

type profileLinked struct {
	Member  MemberID `json:"member"`
	Profile string   `json:"profile"`
}

func (r *roster) linkProfile(link profileLinked) {
	p := r.person(link.Member)
	if p.Profile = link.Profile; p.TokenHash == r.CreatorHash {
		r.OwnerProfile = link.Profile
	}
}

// tokenHashOf returns the hash of the token that a profile stands for here, if any.
func (r *roster) tokenHashOf(profile string) string {
	if profile == "" {
		return ""
	}
	if profile == r.OwnerProfile {
		return r.CreatorHash
	}
	if p := r.find(func(p *person) bool { return p.Profile == profile }); p != nil {
		return p.TokenHash
	}
	return ""
}

// freeProfile is empty for a profile that has a place here already, as none has two.
func (r *roster) freeProfile(profile string) string {
	if r.tokenHashOf(profile) != "" {
		return ""
	}
	return profile
}

// linkEvents give a person's place to the profile that they came with. A place keeps its first
// profile, so that an owner's link opened on a shared computer does not give the room away.
func (r *roster) linkEvents(p *person, profile string) []Event {
	if p.Profile != "" || r.freeProfile(profile) == "" {
		return nil
	}
	return []Event{profileEvent.New(profileLinked{p.ID, profile})}
}

// profiles says, for each profile with a place here, whether it is the owner's.
func (r *roster) profiles() map[string]bool {
	owns := map[string]bool{}
	for _, p := range r.People {
		owns[p.Profile] = false
	}
	owns[r.OwnerProfile] = true
	delete(owns, "")
	return owns
}

// changesProfiles spares most entries the comparison of who has a place.
func (e entry) changesProfiles() bool {
	return slices.ContainsFunc(e.Events, func(s storedEvent) bool {
		return !s.FromGame && slices.Contains([]string{admittedEvent.Name(), leftEvent.Name(), handedOverEvent.Name(), profileEvent.Name(), erasedEvent.Name()}, s.Type)
	})
}

func (r *room) reportMembership(profile string, gone bool) {
	if watch := r.hub.memberships.Load(); watch != nil && profile != "" {
		(*watch)(Membership{profile, r.code, r.Game, profile == r.OwnerProfile, gone})
	}
}

func (r *room) reportMembershipsSince(before map[string]bool) {
	after := r.profiles()
	for profile := range before {
		if _, stays := after[profile]; !stays {
			r.reportMembership(profile, true)
		}
	}
	for profile, owns := range after {
		if owned, was := before[profile]; !was || owned != owns {
			r.reportMembership(profile, false)
		}
	}
}

// ProfileChange is what a profile does to a room without coming in.
type ProfileChange struct {
	Profile string `json:"profile"`
	// Claim is the token of a place that the profile takes over.
	Claim string `json:"claim,omitempty"`
	// Erase gives up the profile's place, and takes its name and its chat out of the room.
	Erase bool `json:"erase,omitempty"`
}

// ChangeProfile makes a change, or does nothing if the room has no such place.
func (h *Hub) ChangeProfile(code string, change ProfileChange) error {
	return h.visit(code, func(r *room) error {
		if change.Erase {
			return eraseProfile(r, change.Profile)
		}
		if p := r.holder(hashToken(change.Claim)); p != nil {
			return r.commit(origin{}, r.linkEvents(p, change.Profile)...)
		}
		return nil
	})
}

func eraseProfile(r *room, profile string) error {
	hash := r.tokenHashOf(profile)
	if hash == "" {
		return nil
	}
	erased := profileLinked{Profile: profile}
	var events []Event
	if p := r.holder(hash); p != nil {
		anonymous := *p
		erased.Member, anonymous.Name = p.ID, erasedName
		departure, err := departureEvents(r, &anonymous, departLeft)
		if err != nil {
			return err
		}
		events = append(replacedNameEvents(r, p.ID, erasedName), departure...)
	}
	if err := r.commit(origin{}, append([]Event{erasedEvent.New(erased)}, events...)...); err != nil {
		return err
	}
	if erased.Member == "" {
		// An owner who has left has no screens here.
		return nil
	}
	for _, c := range r.presence.screensOf(erased.Member) {
		r.outbox.close(c, closeKicked, "profile deleted")
	}
	return nil
}

func (s *state) eraseProfile(erased profileLinked) {
	if s.OwnerProfile == erased.Profile {
		s.OwnerProfile = ""
	}
	s.Chat = slices.DeleteFunc(s.Chat, func(line chatLine) bool { return line.By == erased.Member })
	delete(s.Entrants.Profiles, erased.Member)
}

// EraseProfile takes a profile's name and id out of a finished match, if that is still stored.
func EraseProfile(ctx context.Context, editor MatchEditor, match, profile string) error {
	err := editor.ReplaceMatch(ctx, match, func(stored StoredMatch) (StoredMatch, error) {
		var result Result
		if json.Unmarshal(stored.Result, &result) != nil {
			return stored, errNoEdit
		}
		i := slices.IndexFunc(result.Seats, func(seat ResultSeat) bool { return seat.Profile == profile })
		if i < 0 {
			return stored, errNoEdit
		}
		result.Seats[i].Name, result.Seats[i].Profile = erasedName, ""
		stored.Result = mustEncode(result)
		if recorded := (recording{}); json.Unmarshal(stored.Record, &recorded) == nil && recorded.rename(result.Seats[i].Member, erasedName) {
			stored.Record = mustEncode(recorded)
		}
		return stored, nil
	})
	if errors.Is(err, ErrNotFound) || errors.Is(err, errNoEdit) {
		return nil
	}
	return err
}
