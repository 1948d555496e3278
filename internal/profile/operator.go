package profile

import (
	"context"

	"popline/room"
)

var errBarred = room.Refuse(room.BadState, "This server's operator has taken this profile off the leaderboards.").Because("barred", nil)

// Barred returns a profile's name, and whether the operator keeps it off the leaderboards.
func (s *Service) Barred(ctx context.Context, id string) (name string, barred bool, err error) {
	who, err := read[identity](ctx, s, identities, id)
	if err == nil && !who.exists() {
		err = errNoProfile
	}
	return who.value.Name, who.value.Barred, err
}

// SetBarred takes a profile off the leaderboards, or lets its holder join them again.
func (s *Service) SetBarred(ctx context.Context, id string, barred bool) error {
	_, err := update(ctx, s, identities, id, func(who *stored[identity]) error {
		if !who.exists() {
			return errNoProfile
		}
		who.value.Barred, who.value.Listed = barred, who.value.Listed && !barred
		return nil
	})
	if err != nil {
		return err
	}
	return s.refreshLeaderboards(ctx, id)
}
