package bingo

import (
	"slices"
	"time"

	"popline/room"
)

// decideArrange takes a player's own layout of the numbers that they were
// dealt. Anyone who sends none keeps the deal, which is random.
func (g *game) decideArrange(in room.Input) ([]room.Event, error) {
	var args struct {
		Card card
		// Draft keeps a layout that is still being worked on, for a reload or the end of the time.
		Draft bool
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkPlaying(in); err != nil {
		return nil, err
	}
	if g.Stage != arranging {
		return nil, room.Refuse(room.BadState, "Cards cannot be arranged now.").Because("not_arranging", nil)
	}
	if !slices.Equal(slices.Sorted(slices.Values(args.Card)), slices.Sorted(slices.Values(g.Cards[in.By]))) {
		return nil, room.Refuse(badCard, `"card" must hold each of the %d numbers that you were dealt, once.`, len(g.Cards[in.By]))
	}
	events := []room.Event{arrangedEvent.New(arranged{in.By, args.Card})}
	if args.Draft {
		return events, nil
	}
	if !slices.Contains(g.Ready, in.By) {
		events = append(events, readyEvent.New(byPlayer{in.By}).Unrecorded())
		if g.unready(in.Table) == 1 {
			return append(events, g.beginCalls(in.Now)...), nil
		}
	}
	return append(events, room.FreshView(in.By)), nil
}

// unready counts the people who are still arranging.
func (m *match) unready(t room.Table) (count int) {
	for _, id := range m.Order {
		if m.playedByPerson(t, id) && !slices.Contains(m.Ready, id) {
			count++
		}
	}
	return count
}

// arrangingEnds is when time runs out, or sooner if all who are not ready have gone offline.
func (m *match) arrangingEnds(t room.Table) time.Time {
	limit, ends := m.TurnBegan+m.limit().Milliseconds(), m.TurnBegan
	for _, player := range t.Players {
		switch {
		case !m.playedByPerson(t, player.ID) || slices.Contains(m.Ready, player.ID):
		case player.OfflineSince.IsZero():
			return time.UnixMilli(limit)
		default:
			ends = max(ends, m.offlineDeadline(player))
		}
	}
	return time.UnixMilli(min(ends, limit))
}

// beginCalls sends fresh views, since open cards are shown from here on.
func (m *match) beginCalls(now time.Time) []room.Event {
	return []room.Event{m.enter(calling, now), room.FreshView("")}
}
