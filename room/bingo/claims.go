package bingo

import (
	"slices"

	"popline/room"
)

func (m *match) checkMarking(in room.Input) error {
	if err := m.checkPlaying(in); err != nil {
		return err
	}
	switch {
	case m.Rules.hall():
		// Marks there outlast a prize, and without claims are for the player's own eyes.
		return nil
	case !m.Rules.Claim:
		return room.Refuse(room.BadState, "Cards mark themselves in this match.")
	case m.Stage == arranging:
		return room.Refuse(room.BadState, "The calls have not begun.")
	case m.placed(in.By) || slices.Contains(m.Claims, in.By):
		return room.Refuse(room.BadState, "You have your bingo already.")
	}
	return nil
}

// decideMark takes a wrong mark too, as paper does. Refusing it would give away the answer to a clue.
// In a hall, one mark covers all of a player's cards.
func (g *game) decideMark(in room.Input) ([]room.Event, error) {
	args := struct {
		Number int
		On     bool
	}{On: true}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkMarking(in); err != nil {
		return nil, err
	}
	// A free or blank cell holds 0.
	if args.Number == 0 || !slices.Contains(slices.Concat(g.hand(in.By)...), args.Number) {
		return nil, errNotOnCard(args.Number)
	}
	own := slices.DeleteFunc(append([]int{}, g.Marks[in.By]...), func(n int) bool { return n == args.Number })
	if args.On {
		own = append(own, args.Number)
	}
	if g.Rules.hall() {
		return setMarks(in.By, own), nil
	}
	var events []room.Event
	if args.On && !slices.Contains(g.Marks[in.By], args.Number) {
		events = g.noteAnswer(in.By, args.Number)
	}
	lines := g.lineCounter()(in.By, own)
	for _, id := range g.withTeammates(in.By) {
		events = append(events, setMarks(id, own)...)
		if lines != g.Lines[id] {
			// A player can repeat this without end, so the replay leaves it out.
			events = append(events, progressEvent.New(progress{id, lines}).Unrecorded())
		}
	}
	return events, nil
}

// setMarks stores a player's marks, and tells only them.
func setMarks(id room.MemberID, numbers []int) []room.Event {
	return []room.Event{marksEvent.New(marked{id, numbers}), ownMarksEvent.New(marked{id, numbers}).To(id)}
}

func (g *game) decideClaim(in room.Input) ([]room.Event, error) {
	if g.Rules.hall() {
		return g.claimInHall(in)
	}
	if err := g.checkMarking(in); err != nil {
		return nil, err
	}
	if err := g.checkMarks(in.By); err != nil {
		return nil, err
	}
	if lines := g.lineCounter()(in.By, g.Marks[in.By]); lines < g.Rules.Lines {
		return nil, room.Refuse(notBingo, "Your marks make %d of %d lines.", lines, g.Rules.Lines).
			Because("too_few_lines", map[string]any{"lines": lines, "target": g.Rules.Lines})
	}
	return g.claim(in, g.match, []room.MemberID{in.By}), nil
}

// claim accepts good claims. While another card has finished too, the place
// stays open for a moment, so that a slow phone does not decide it.
func (g *game) claim(in room.Input, m match, claimants []room.MemberID) (events []room.Event) {
	claimants = m.withTeammates(claimants...)
	claims, count := slices.Concat(m.Claims, claimants), m.lineCounter()
	open := slices.ContainsFunc(m.contenders(), func(id room.MemberID) bool {
		return !slices.Contains(claims, id) && count(id, m.Cards[id]) >= m.Rules.Lines
	})
	if open && m.Stage != claiming {
		events = append(events, m.enter(claiming, in.Now))
	}
	for _, id := range claimants {
		events = append(events, claimedEvent.New(byPlayer{id}))
	}
	if open {
		return events
	}
	return append(events, g.award(in, m, claims)...)
}
