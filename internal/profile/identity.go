package profile

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"popline/internal/text/names"
	"popline/room"
)

const (
	maxPreferenceBytes = 16 << 10
	maxPuzzles         = 2000
	maxPuzzleID        = 64
	// seenEvery is how stale a device's last visit may be, which spares most visits a write.
	seenEvery = 24 * time.Hour
)

// Details is what a player says of themselves.
type Details struct {
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitempty"`
	// Listed means that they have joined the leaderboards.
	Listed bool `json:"listed"`
	// Preferences are the page's own, by name.
	Preferences map[string]json.RawMessage `json:"preferences,omitempty"`
	// Puzzles are the ids of those solved.
	Puzzles []string `json:"puzzles,omitempty"`
}

// Size is about how many bytes the details take in the journal.
func (d *Details) Size() int {
	// They came from JSON, so they encode.
	encoded, _ := json.Marshal(d)
	return len(encoded)
}

// identity is a profile's own document. Times are in Unix milliseconds.
type identity struct {
	Details
	CreatedAt    int64       `json:"created_at"`
	Devices      []device    `json:"devices"`
	RecoveryHash string      `json:"recovery_hash,omitempty"`
	LinkHash     string      `json:"link_hash,omitempty"`
	LinkUntil    int64       `json:"link_until,omitempty"`
	Rooms        []RoomEntry `json:"rooms,omitempty"`
	// Barred means that the operator keeps it off the leaderboards.
	Barred bool `json:"barred,omitempty"`
}

// Change is a partial change to [Details]. What is nil stays, a null
// preference is removed, and puzzles are only ever added.
type Change struct {
	Name        *string                    `json:"name"`
	Avatar      *string                    `json:"avatar"`
	Listed      *bool                      `json:"listed"`
	Preferences map[string]json.RawMessage `json:"preferences"`
	Puzzles     []string                   `json:"puzzles"`
}

func (d *Details) apply(change Change) error {
	if change.Name != nil {
		d.Name = names.Clean(*change.Name)
	}
	if change.Avatar != nil {
		d.Avatar = *change.Avatar
	}
	if change.Listed != nil {
		d.Listed = *change.Listed
	}
	if d.Preferences == nil {
		d.Preferences = map[string]json.RawMessage{}
	}
	for name, value := range change.Preferences {
		if d.Preferences[name] = value; string(value) == "null" {
			delete(d.Preferences, name)
		}
	}
	d.Puzzles = slices.Compact(slices.Sorted(slices.Values(append(d.Puzzles, change.Puzzles...))))
	return d.check()
}

func (d *Details) check() error {
	preferences, err := json.Marshal(d.Preferences)
	switch {
	case err != nil:
		return err
	case len(preferences) > maxPreferenceBytes:
		return room.Refuse(room.BadMessage, "A profile's preferences hold at most %d KiB.", maxPreferenceBytes>>10)
	case len(d.Puzzles) > maxPuzzles || slices.ContainsFunc(d.Puzzles, func(id string) bool { return len(id) > maxPuzzleID }):
		return room.Refuse(room.BadMessage, "A profile holds at most %d puzzles' ids, of %d bytes each.", maxPuzzles, maxPuzzleID)
	case d.Avatar != "" && !names.IsAvatar(d.Avatar):
		return room.Refuse(room.BadMessage, `"avatar" must be a name and a digit, such as "fox-3".`)
	case d.Listed && d.Name == "":
		return room.Refuse(room.BadMessage, "A profile on the leaderboards needs a name.").Because("name_needed", nil)
	}
	return nil
}

// Create makes a profile, and returns the token of its first device.
func (s *Service) Create(ctx context.Context, details Change) (token string, err error) {
	fresh := identity{CreatedAt: time.Now().UnixMilli()}
	if err := fresh.apply(details); err != nil {
		return "", err
	}
	// Otherwise a first match could end before the place from which results are counted is stored.
	if err := s.startFollowing(ctx); err != nil {
		return "", err
	}
	for err = room.ErrConflict; errors.Is(err, room.ErrConflict); {
		id := randomText(idLength)
		fresh.Devices = nil
		token = fresh.addDevice(id)
		err = write(ctx, s, identities, id, stored[identity]{value: fresh})
	}
	return token, err
}

// Holder is someone who has shown a profile's token.
type Holder struct {
	ID string `json:"id"`
	Details
	Devices     int  `json:"devices"`
	HasRecovery bool `json:"has_recovery"`

	token string
	rooms []RoomEntry
}

func (p *identity) holder(token string) Holder {
	return Holder{IDOf(token), p.Details, len(p.Devices), p.RecoveryHash != "", token, p.Rooms}
}

// Authenticate finds the profile of a token.
func (s *Service) Authenticate(ctx context.Context, token string) (Holder, error) {
	found, err := read[identity](ctx, s, identities, IDOf(token))
	if err != nil {
		return Holder{}, err
	}
	known := found.value.device(token)
	if known == nil {
		return Holder{}, errBadToken
	}
	if time.Since(time.UnixMilli(known.SeenAt)) > seenEvery {
		known.SeenAt = time.Now().UnixMilli()
		// If this fails, the next visit records it.
		_ = write(ctx, s, identities, IDOf(token), found)
	}
	return found.value.holder(token), nil
}

// edit changes a profile, unless the holder's token has been revoked meanwhile.
func (s *Service) edit(ctx context.Context, who Holder, change func(*identity) error) (Holder, error) {
	after, err := update(ctx, s, identities, who.ID, func(p *stored[identity]) error {
		if p.value.device(who.token) == nil {
			return errBadToken
		}
		return change(&p.value)
	})
	return after.holder(who.token), err
}

// Update changes a profile's details. A refused change changes nothing.
func (s *Service) Update(ctx context.Context, who Holder, change Change) (Holder, error) {
	after, err := s.edit(ctx, who, func(p *identity) error {
		if p.Barred && change.Listed != nil && *change.Listed {
			return errBarred
		}
		return p.apply(change)
	})
	if err == nil && (change.Listed != nil || after.Listed && (change.Name != nil || change.Avatar != nil)) {
		err = s.refreshLeaderboards(ctx, who.ID)
	}
	return after, err
}
