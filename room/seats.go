package room

const (
	defaultSeats = 64
	// maxSeats bounds what a game may ask for.
	maxSeats = 512
	// sparePeople is how many tokens a room remembers beyond its seats.
	sparePeople = 192
)

// seats is how many players and bots a room with these options takes.
func (k *Kind) seats(options any) int {
	if k.Seats == nil || k.Seats(options) == 0 {
		return defaultSeats
	}
	return min(k.Seats(options), maxSeats)
}

func (k *Kind) fewestPlayers(options any) int {
	if k.FewestPlayers == nil {
		return 2
	}
	return k.FewestPlayers(options)
}

func (m *model) seats() int { return m.kind.seats(m.options) }

func (m *model) full() bool { return m.seatsTaken() >= m.seats() }

// checkSeats refuses options that have fewer seats than are taken.
func (m *model) checkSeats(options any) error {
	if seats := m.kind.seats(options); seats < m.seats() && m.seatsTaken() > seats {
		return Refuse(BadState, "That game seats %d, and more are here.", seats).Because("too_many_players", map[string]any{"max": seats})
	}
	return nil
}
