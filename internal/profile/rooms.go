package profile

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"go.uber.org/zap"

	"popline/room"
)

const (
	// MaxRooms bounds a profile's list. One more drops the one visited longest ago.
	MaxRooms = 100
	// A full queue drops a change, which the person's next visit to the room makes again.
	maxQueuedMemberships = 4096
	membershipWriters    = 16
	// visitEvery is how stale the time of the latest visit may be.
	visitEvery = time.Hour
)

// RoomEntry is a room that a profile owns or has a place in.
type RoomEntry struct {
	Code  string `json:"code"`
	Game  string `json:"game"`
	Owner bool   `json:"owner,omitempty"`
	// At is the latest visit, in Unix milliseconds.
	At int64 `json:"at"`
	// Hidden keeps it off the list. The entry stays, so that deleting the profile still reaches the room.
	Hidden bool `json:"hidden,omitempty"`
}

// covers reports whether a later visit adds too little to be worth a write.
func (e RoomEntry) covers(visit RoomEntry) bool {
	return e.Code == visit.Code && e.Owner == visit.Owner && !e.Hidden && visit.At-e.At < visitEvery.Milliseconds()
}

// NoteMembership is for [room.Hub.WatchMemberships]. It does not block.
func (s *Service) NoteMembership(m room.Membership) {
	// A profile always has the same writer, which keeps its changes in order.
	select {
	case s.memberships[crc32.ChecksumIEEE([]byte(m.Profile))%membershipWriters] <- m:
	default:
		s.log.Warn("dropped a change to a profile's rooms", zap.String("room", m.Code))
	}
}

func (s *Service) recordMemberships(ctx context.Context, queue <-chan room.Membership) {
	for {
		select {
		case m := <-queue:
			// An outage has been logged, and the next visit mends it.
			_ = s.recordMembership(ctx, m)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) recordMembership(ctx context.Context, m room.Membership) error {
	_, err := update(ctx, s, identities, m.Profile, func(d *stored[identity]) error {
		rooms, entry := d.value.Rooms, RoomEntry{Code: m.Code, Game: m.Game, Owner: m.Owner, At: time.Now().UnixMilli()}
		others := slices.DeleteFunc(slices.Clone(rooms), func(r RoomEntry) bool { return r.Code == m.Code })
		switch {
		case !d.exists(), m.Gone && len(others) == len(rooms):
			return errUnchanged
		case m.Gone:
			d.value.Rooms = others
		case len(rooms) > 0 && rooms[0].covers(entry):
			return errUnchanged
		default:
			d.value.Rooms = append([]RoomEntry{entry}, others[:min(len(others), MaxRooms-1)]...)
		}
		return nil
	})
	return err
}

// ListRooms returns the holder's rooms, latest visit first.
func (s *Service) ListRooms(ctx context.Context, who Holder) ([]RoomEntry, error) {
	rooms, err := s.pruneRooms(ctx, who.ID, who.rooms)
	return slices.DeleteFunc(rooms, func(r RoomEntry) bool { return r.Hidden }), err
}

// pruneRooms forgets the rooms that have expired. Asking loads a room, so it asks only of those old enough.
func (s *Service) pruneRooms(ctx context.Context, id string, rooms []RoomEntry) ([]RoomEntry, error) {
	kept := []RoomEntry{}
	for _, entry := range rooms {
		if life := s.config.RoomLife; life > 0 && time.Since(time.UnixMilli(entry.At)) > life {
			if _, err := s.config.Rooms.Lookup(entry.Code); hasCode(err, room.NoRoom) {
				if err := s.recordMembership(ctx, room.Membership{Profile: id, Code: entry.Code, Gone: true}); err != nil {
					return nil, err
				}
				continue
			}
		}
		kept = append(kept, entry)
	}
	return kept, nil
}

// HideRoom takes a room off a profile's list until its next visit. The place in the room stays.
func (s *Service) HideRoom(ctx context.Context, who Holder, code string) error {
	_, err := s.edit(ctx, who, func(p *identity) error {
		i := slices.IndexFunc(p.Rooms, func(r RoomEntry) bool { return r.Code == strings.ToUpper(code) })
		if i < 0 {
			return errUnchanged
		}
		p.Rooms[i].Hidden = true
		return nil
	})
	return err
}

// Seat is a place in a room that a browser holds by its token.
type Seat struct {
	Code  string `json:"code"`
	Token string `json:"token"`
}

// ClaimSeats makes seats the profile's, so that they outlast the browser's storage. Those that are gone are skipped.
func (s *Service) ClaimSeats(who Holder, seats []Seat) error {
	if len(seats) > MaxRooms {
		return room.Refuse(room.BadMessage, "A profile takes at most %d seats.", MaxRooms)
	}
	for _, seat := range slices.Backward(seats) {
		err := s.config.Rooms.ChangeProfile(seat.Code, room.ProfileChange{Profile: who.ID, Claim: seat.Token})
		if hasCode(err, room.Unavailable) {
			return err
		}
	}
	return nil
}

func hasCode(err error, code room.ErrorCode) bool {
	refusal, ok := errors.AsType[*room.Error](err)
	return ok && refusal.Code == code
}
