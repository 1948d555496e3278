package profile

import (
	"cmp"
	"context"
	"slices"
	"time"

	"popline/room"
)

const (
	// maxDevices bounds a profile's tokens. One more revokes the one that has gone unused longest.
	maxDevices = 32
	// LinkLife is how long a code for a second device works.
	LinkLife = 10 * time.Minute
)

var errBadCode = room.Refuse(BadProfile, "That code is wrong, used or out of date.").Because("bad_code", nil)

type device struct {
	TokenHash string `json:"token_hash"`
	SeenAt    int64  `json:"seen_at"`
}

func (p *identity) device(token string) *device {
	if i := slices.IndexFunc(p.Devices, func(d device) bool { return matches(d.TokenHash, token) }); i >= 0 {
		return &p.Devices[i]
	}
	return nil
}

func (p *identity) addDevice(id string) (token string) {
	token = id + randomText(tokenLength)
	slices.SortStableFunc(p.Devices, func(a, b device) int { return cmp.Compare(a.SeenAt, b.SeenAt) })
	p.Devices = append(p.Devices[max(0, len(p.Devices)+1-maxDevices):], device{hashSecret(token), time.Now().UnixMilli()})
	return token
}

// NewLink returns a code that adds one device within [LinkLife], in place of any earlier one.
func (s *Service) NewLink(ctx context.Context, who Holder) (string, error) {
	code := who.ID + randomText(codeLength)
	_, err := s.edit(ctx, who, func(p *identity) error {
		p.LinkHash, p.LinkUntil = hashSecret(code), time.Now().Add(LinkLife).UnixMilli()
		return nil
	})
	return groupCode(code), err
}

// NewRecovery returns a code that adds a device at any time, in place of any earlier one.
func (s *Service) NewRecovery(ctx context.Context, who Holder) (string, error) {
	code := who.ID + randomText(codeLength)
	_, err := s.edit(ctx, who, func(p *identity) error {
		p.RecoveryHash = hashSecret(code)
		return nil
	})
	return groupCode(code), err
}

// AddDevice trades a link's code or a recovery code for a new token.
func (s *Service) AddDevice(ctx context.Context, typed string) (token string, err error) {
	code := cleanCode(typed)
	if len(code) != idLength+codeLength {
		return "", room.Refuse(room.BadMessage, "A code has %d letters and digits, and that has %d.", idLength+codeLength, len(code)).
			Because("code_length", map[string]any{"want": idLength + codeLength, "got": len(code)})
	}
	_, err = update(ctx, s, identities, IDOf(code), func(d *stored[identity]) error {
		switch p := &d.value; {
		case matches(p.LinkHash, code) && time.Now().UnixMilli() < p.LinkUntil:
			p.LinkHash, p.LinkUntil = "", 0
		case !matches(p.RecoveryHash, code):
			return errBadCode
		}
		token = d.value.addDevice(IDOf(code))
		return nil
	})
	return token, err
}

// SignOut revokes the holder's own token.
func (s *Service) SignOut(ctx context.Context, who Holder) error {
	_, err := s.edit(ctx, who, func(p *identity) error {
		p.Devices = slices.DeleteFunc(p.Devices, func(d device) bool { return matches(d.TokenHash, who.token) })
		return nil
	})
	return err
}

// SignOutOthers revokes every token but the holder's, and any link that is waiting to be used.
func (s *Service) SignOutOthers(ctx context.Context, who Holder) (Holder, error) {
	return s.edit(ctx, who, func(p *identity) error {
		p.Devices, p.LinkHash, p.LinkUntil = []device{*p.device(who.token)}, "", 0
		return nil
	})
}
