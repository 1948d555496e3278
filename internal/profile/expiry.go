package profile

import (
	"context"
	"errors"
	"slices"
	"time"

	"popline/internal/journal"
	"popline/room"
)

// unusedLife is how long a profile that holds nothing outlasts its latest visit.
const unusedLife = 90 * 24 * time.Hour

// expire deletes unused profiles. On the way it offers the leaderboards everyone
// who is listed, so that a player who once fell off the end can return without playing.
func (s *Service) expire(ctx context.Context) error {
	var listed []string
	err := s.each(ctx, identities, "", func(d journal.Document) error {
		found, err := decode[identity](d)
		if err != nil {
			return err
		}
		if found.value.Listed {
			listed = append(listed, d.Key)
		}
		if unused, err := s.unused(ctx, d.Key, found.value); err != nil || !unused {
			return err
		}
		// A conflict is a visit, or the pruning of its rooms. The next pass looks again.
		if err := s.documents.Delete(ctx, identities, d.Key, d.Revision); !errors.Is(err, room.ErrConflict) {
			return s.outage(ctx, err)
		}
		return nil
	})
	for batch := range slices.Chunk(listed, placesShown) {
		if err == nil {
			err = s.refreshLeaderboards(ctx, batch...)
		}
	}
	return err
}

func (s *Service) unused(ctx context.Context, id string, p identity) (bool, error) {
	seenAt := p.CreatedAt
	for _, d := range p.Devices {
		seenAt = max(seenAt, d.SeenAt)
	}
	if time.Since(time.UnixMilli(seenAt)) < unusedLife || len(p.Puzzles) > 0 {
		return false, nil
	}
	if record, err := read[career](ctx, s, careers, id); err != nil || record.exists() {
		return false, err
	}
	for _, collection := range s.config.Owned {
		if page, err := s.documents.List(ctx, collection, journal.Query{Prefix: id + "/", Limit: 1}); err != nil || len(page) > 0 {
			return false, s.outage(ctx, err)
		}
	}
	rooms, err := s.pruneRooms(ctx, id, p.Rooms)
	return len(rooms) == 0, err
}
