package room

import (
	"slices"
	"time"
)

// entrants is what the running match's result needs and its replay must not show.
type entrants struct {
	// Profiles are as at the start, so that nobody chooses whose match it was once they know how it goes.
	Profiles map[MemberID]string `json:"profiles,omitempty"`
	Unrated  string              `json:"unrated,omitempty"`
	Removed  []MemberID          `json:"removed,omitempty"`
	// Removals has those of Removed whom a host removed.
	Removals []removal `json:"removals,omitempty"`
	// StoppedBy is the host who ended the match.
	StoppedBy MemberID `json:"stopped_by,omitempty"`
}

type removal struct {
	Member MemberID `json:"member"`
	By     MemberID `json:"by"`
	// AtMS is since the start of the match. The event leaves it out.
	AtMS int64 `json:"at_ms,omitempty"`
}

func (m *model) newEntrants(order []MemberID) entrants {
	fresh := entrants{Profiles: map[MemberID]string{}, Unrated: m.kind.unrated(m.options)}
	for _, p := range m.People {
		if p.Profile != "" && slices.Contains(order, p.ID) {
			fresh.Profiles[p.ID] = p.Profile
		}
	}
	return fresh
}

func (k *Kind) unrated(options any) string {
	if k.Unrated == nil {
		return ""
	}
	return k.Unrated(options)
}

func (s *state) leave(l left) {
	s.unseat(l.Member, l.Reason)
	if l.Reason == departKicked && s.Recording != nil {
		s.Entrants.Removed = append(s.Entrants.Removed, l.Member)
	}
}

func (s *state) noteRemoval(r removal, at time.Time) {
	if s.Recording != nil {
		r.AtMS = at.UnixMilli() - s.Recording.StartedAt
		s.Entrants.Removals = append(s.Entrants.Removals, r)
	}
}

// removalEvents put a person or a bot out at a host's word.
func removalEvents(r *room, p *person, by MemberID) ([]Event, error) {
	events, err := departureEvents(r, p, departKicked)
	if p.Seated && r.inMatch() {
		events = append(events, removedEvent.New(removal{Member: p.ID, By: by}))
	}
	return events, err
}

func (e entrants) complete(result *Result) {
	result.Unrated = e.Unrated
	for i := range result.Seats {
		seat := &result.Seats[i]
		seat.Profile, seat.Removed, seat.Stopped = e.Profiles[seat.Member], slices.Contains(e.Removed, seat.Member), seat.Member == e.StoppedBy
		if j := slices.IndexFunc(e.Removals, func(r removal) bool { return r.Member == seat.Member }); j >= 0 {
			seat.RemovedBy, seat.RemovedAtMS = e.Removals[j].By, e.Removals[j].AtMS
		}
	}
}

// stopMatch ends the running match at a host's word.
func stopMatch(r *room, from origin, by MemberID) error {
	events, err := r.decide(Input{Cause: End, By: by})
	if err != nil {
		return err
	}
	return r.commit(from, append(events, stoppedEvent.New(aboutMember{by}))...)
}
