package room

import "slices"

// seatEvents adds the game's answer to the events that seat someone, if its running match takes latecomers.
func seatEvents(r *room, p *person, events []Event) ([]Event, error) {
	if !r.inMatch() || r.kind.TakesLatecomers == nil || !r.kind.TakesLatecomers(r.options) {
		return events, nil
	}
	table := r.liveTable()
	table.Players = append(table.Players, Player{ID: p.ID, Name: p.Name, Bot: p.Bot})
	inGame, err := r.decideAt(table, Input{Cause: Joined, By: p.ID})
	return append(events, inGame...), err
}

// noteLatecomer adds a player to the running match's replay and result.
func (m *model) noteLatecomer(entered struct{ By MemberID }) {
	p := m.person(entered.By)
	if !slices.ContainsFunc(m.Recording.Members, func(other member) bool { return other.ID == p.ID }) {
		m.Recording.Members = append(m.Recording.Members, member{ID: p.ID, Name: p.Name, Bot: p.Bot, Avatar: p.Avatar})
	}
	if p.Profile == "" {
		return
	}
	if m.Entrants.Profiles == nil {
		m.Entrants.Profiles = map[MemberID]string{}
	}
	m.Entrants.Profiles[p.ID] = p.Profile
}

// commitSeat commits the events that seat someone, with what follows from them in the game.
func commitSeat(r *room, from origin, p *person, events ...Event) error {
	events, err := seatEvents(r, p, events)
	if err != nil {
		return err
	}
	return r.commit(from, events...)
}
