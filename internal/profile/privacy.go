package profile

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"popline/internal/journal"
	"popline/room"
)

// deletionGrace is how long a deletion keeps being repeated, to catch a write that was already under way.
const deletionGrace = 2 * time.Minute

// Download is everything that the server holds under a profile, but for the hashes of its secrets.
type Download struct {
	Holder
	CreatedAt int64             `json:"created_at"`
	Rooms     []RoomEntry       `json:"rooms"`
	Games     map[string]Totals `json:"games"`
	Matches   []Match           `json:"matches"`
	// Documents holds what other features have saved, by collection and key.
	Documents map[string]map[string]json.RawMessage `json:"documents"`
}

// Download gathers all of a profile.
func (s *Service) Download(ctx context.Context, who Holder) (Download, error) {
	found, err := read[identity](ctx, s, identities, who.ID)
	if err != nil {
		return Download{}, err
	}
	all := Download{Holder: who, CreatedAt: found.value.CreatedAt, Rooms: who.rooms, Documents: map[string]map[string]json.RawMessage{}}
	if all.Games, all.Matches, err = s.wholeCareer(ctx, who.ID); err != nil {
		return Download{}, err
	}
	for _, collection := range s.config.Owned {
		err := s.each(ctx, collection, who.ID+"/", func(d journal.Document) error {
			all.Documents[collection] = with(all.Documents[collection], d.Key, d.Value)
			return nil
		})
		if err != nil {
			return Download{}, err
		}
	}
	return all, nil
}

// wholeCareer returns a profile's totals, and its matches oldest first.
func (s *Service) wholeCareer(ctx context.Context, id string) (map[string]Totals, []Match, error) {
	record, err := read[career](ctx, s, careers, id)
	matches := []Match{}
	for page := 1; err == nil && page <= record.value.Pages; page++ {
		var older stored[[]Match]
		older, err = read[[]Match](ctx, s, histories, pageKey(id, page))
		matches = append(matches, older.value...)
	}
	return record.value.Games, append(matches, record.value.Recent...), err
}

// deletion is a profile that is on its way out. It is stored first, so that a restart finishes the job.
type deletion struct {
	At    int64    `json:"at"`
	Rooms []string `json:"rooms,omitempty"`
}

// Delete removes a profile at once. Its name leaves its rooms and replays in the background.
func (s *Service) Delete(ctx context.Context, who Holder) error {
	_, err := update(ctx, s, deletions, who.ID, func(d *stored[deletion]) error {
		d.value = deletion{At: time.Now().UnixMilli()}
		for _, entry := range who.rooms {
			d.value.Rooms = append(d.value.Rooms, entry.Code)
		}
		return nil
	})
	if err != nil {
		return err
	}
	select {
	case s.deleted <- struct{}{}:
	default:
	}
	return s.deleteIdentity(ctx, who.ID)
}

func (s *Service) deleteIdentity(ctx context.Context, id string) error {
	if err := s.remove(ctx, identities, id); err != nil {
		return err
	}
	return s.refreshLeaderboards(ctx, id)
}

// remove deletes a document at whatever revision, if it is there.
func (s *Service) remove(ctx context.Context, collection, key string) error {
	for {
		found, err := s.documents.Get(ctx, collection, key)
		if errors.Is(err, room.ErrNotFound) {
			return nil
		}
		if err == nil {
			err = s.documents.Delete(ctx, collection, key, found.Revision)
		}
		if !errors.Is(err, room.ErrConflict) {
			return s.outage(ctx, err)
		}
	}
}

func (s *Service) finishDeletions(ctx context.Context) error {
	var failures error
	err := s.each(ctx, deletions, "", func(d journal.Document) error {
		pending, err := decode[deletion](d)
		if err == nil {
			err = s.erase(ctx, d.Key, pending.value.Rooms)
		}
		if err == nil && time.Since(time.UnixMilli(pending.value.At)) > deletionGrace {
			err = s.remove(ctx, deletions, d.Key)
		}
		// One that fails must not hold up the rest.
		failures = errors.Join(failures, err)
		return nil
	})
	return errors.Join(err, failures)
}

// erase can be done twice. The career goes last, as it lists the matches to go through.
func (s *Service) erase(ctx context.Context, id string, rooms []string) error {
	if err := s.deleteIdentity(ctx, id); err != nil {
		return err
	}
	for _, code := range rooms {
		if err := s.config.Rooms.ChangeProfile(code, room.ProfileChange{Profile: id, Erase: true}); hasCode(err, room.Unavailable) {
			return errUnavailable
		}
	}
	_, matches, err := s.wholeCareer(ctx, id)
	if err != nil {
		return err
	}
	for _, match := range matches {
		if err := room.EraseProfile(ctx, s.config.Store, match.Match, id); err != nil {
			return s.outage(ctx, err)
		}
	}
	for _, collection := range append([]string{histories}, s.config.Owned...) {
		if err := s.each(ctx, collection, id+"/", func(d journal.Document) error { return s.remove(ctx, collection, d.Key) }); err != nil {
			return err
		}
	}
	return s.remove(ctx, careers, id)
}
