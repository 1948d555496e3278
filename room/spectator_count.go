package room

import "time"

const (
	// countEvery is the least time between two spectator counts.
	countEvery = time.Second
	// smallCrowd is the most spectators who get the count in a write of its own.
	smallCrowd = 100
)

// spectatorCount throttles the messages that say how many are watching.
type spectatorCount struct {
	told   int
	toldAt time.Time
	// contradicted means that a welcome has shown some other count.
	contradicted bool
	// crowdUntold means that a large crowd has yet to hear the count.
	crowdUntold bool
}

func (s *spectatorCount) shown(count int) { s.contradicted = s.contradicted || count != s.told }

// due returns when a count may be told, and whether it needs to be.
func (s *spectatorCount) due(count int) (time.Time, bool) {
	return s.toldAt.Add(countEvery), s.contradicted || count != s.told
}

// tell queues the count for everyone, or for the people alone beside a large crowd.
func (s *spectatorCount) tell(count int, now time.Time, present *presence, out *outbox) {
	s.told, s.toldAt, s.contradicted = count, now, false
	message := s.message()
	if s.crowdUntold = len(present.crowd) > smallCrowd; !s.crowdUntold {
		out.toAll(message)
		return
	}
	for _, c := range present.people {
		out.to(c, message)
	}
}

// tellCrowd adds the count to a write that a large crowd is getting anyway.
func (s *spectatorCount) tellCrowd(out *outbox) {
	if s.crowdUntold {
		s.crowdUntold = false
		out.toAll(s.message())
	}
}

func (s *spectatorCount) message() []byte {
	return encode(spectatorsMessage.New(spectatorsCounted{s.told}))
}
