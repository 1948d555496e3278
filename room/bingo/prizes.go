package bingo

import (
	"slices"

	"popline/room"
)

// maxCardsShown bounds the winning cards that come with a prize.
const maxCardsShown = 6

// unprompted lists the players who hold the open prize and need not say so.
func (m *match) unprompted(t room.Table) []room.MemberID {
	return slices.DeleteFunc(m.holders(), func(id room.MemberID) bool { return m.Rules.Claim && m.playedByPerson(t, id) })
}

// holders lists the players with a card that holds the open prize.
func (m *match) holders() []room.MemberID {
	j := m.judge(m.Called)
	return slices.DeleteFunc(m.inHall(), func(id room.MemberID) bool { return !slices.ContainsFunc(m.hand(id), j.wins) })
}

// unheard reports whether a card holds the open prize and has yet to claim it.
func (g *game) unheard(m *match) bool {
	j := m.judge(m.Called)
	return m.Rules.CallerOnly ||
		slices.ContainsFunc(m.holders(), func(id room.MemberID) bool { return !slices.Contains(m.Claims, id) }) ||
		slices.ContainsFunc(g.paperInPlay(), func(p paperCard) bool { return j.wins(p.Card) && !slices.Contains(m.PaperClaims, p.ID) })
}

// claimPrize accepts good claims. While another card holds the pattern too, the
// prize stays open for a moment. m is the match as the decision has left it so far.
func (g *game) claimPrize(in room.Input, m match, claimants []room.MemberID) (events []room.Event) {
	m.Claims = slices.Concat(m.Claims, claimants)
	open := g.unheard(&m)
	if open && m.Stage != claiming {
		events = append(events, m.enter(claiming, in.Now))
	}
	if open || m.Rules.Claim {
		for _, id := range claimants {
			events = append(events, claimedEvent.New(byPlayer{id}))
		}
	}
	if open {
		return events
	}
	return append(events, g.givePrize(in, m)...)
}

// closeClaims gives the prize to those who have claimed it, if any of them is still here.
func (g *game) closeClaims(in room.Input) []room.Event {
	m := g.match
	switch {
	case slices.ContainsFunc(m.Claims, m.plays) || len(m.PaperClaims) > 0:
		return g.givePrize(in, m)
	case m.canCall():
		return []room.Event{m.enter(calling, in.Now)}
	}
	return g.finishHall(m, false)
}

// givePrize awards the open prize to m's claims, and opens the next on the same call.
func (g *game) givePrize(in room.Input, m match) []room.Event {
	won, j := prizeWon{Pattern: m.Goals[len(m.Won)].Pattern, Players: []room.MemberID{}, Calls: len(m.Called), Paper: m.PaperClaims}, m.judge(m.Called)
	for _, id := range m.inHall() {
		if hand := m.hand(id); slices.Contains(m.Claims, id) {
			won.Players = append(won.Players, id)
			won.Cards = append(won.Cards, winningCard{By: id, Card: hand[slices.IndexFunc(hand, j.wins)]})
		}
	}
	for _, p := range g.paperInPlay() {
		if slices.Contains(m.PaperClaims, p.ID) {
			won.Cards = append(won.Cards, winningCard{Paper: p.ID, Card: p.Card})
		}
	}
	won.Cards = won.Cards[:min(len(won.Cards), maxCardsShown)]

	m.Won, m.Stage, m.Claims, m.PaperClaims = append(slices.Clip(m.Won), won), calling, nil, nil
	events := []room.Event{prizeEvent.New(won)}
	if len(m.Won) == len(m.Goals) {
		return append(events, g.finishHall(m, false)...)
	}
	events = append(events, nearEvent.New(*m.nearness()))
	if winners := m.unprompted(in.Table); len(winners) > 0 || !m.canCall() {
		return append(events, g.claimPrize(in, m, winners)...)
	}
	return append(events, m.enter(calling, in.Now))
}

// decideAward is the host's word that nobody else claims the open prize. With
// only a caller, it is their word that a card in the hall has won.
func (g *game) decideAward(in room.Input) ([]room.Event, error) {
	var args struct {
		// Prizes ties the command to one prize, by the number given before it.
		Prizes *int
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkRunsHall(in); err != nil {
		return nil, err
	}
	switch {
	case !in.Table.Manages(in.By):
		// An acting host could otherwise claim, and shut out those who would share.
		return nil, errOwnersJob
	case args.Prizes != nil && *args.Prizes != len(g.Won):
		return nil, room.Refuse(room.BadState, "That prize has been given.").Because("prize_given", nil)
	case g.Rules.CallerOnly:
		return g.givePrize(in, g.match), nil
	case g.Stage != claiming:
		return nil, room.Refuse(room.BadState, "Nobody has claimed this prize.")
	}
	return g.closeClaims(in), nil
}

var errOwnersJob = room.Refuse(room.NotHost, "Only the room's owner can do that.").Because("owner_only", nil)

// claimInHall refuses a false claim with no event at all, so that it cannot hold up the calls.
func (g *game) claimInHall(in room.Input) ([]room.Event, error) {
	var args struct {
		// Auto is for a player whose page marks for them: the calls are their marks.
		Auto bool
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkPlaying(in); err != nil {
		return nil, err
	}
	switch {
	case !g.Rules.Claim:
		return nil, room.Refuse(room.BadState, "Cards win by themselves in this match.")
	case slices.Contains(g.Claims, in.By):
		return nil, room.Refuse(room.BadState, "You have your bingo already.")
	}
	own, called := g.Marks[in.By], markAll(g.Called)
	if args.Auto {
		own = g.Called
	}
	if wrong := card(own).unmarked(&called); len(wrong) > 0 {
		label := g.label(wrong[0])
		return nil, room.Refuse(notBingo, "%q has not been called. Unmark it.", label).Because("wrong_mark", map[string]any{"label": label})
	}
	if away := g.judge(own).away(g.hand(in.By)...); away > 0 {
		return nil, room.Refuse(notBingo, "Not yet: your best card needs %d more. You are still in the game.", away).
			Because("not_yet", map[string]any{"count": away})
	}
	return g.claimPrize(in, g.match, []room.MemberID{in.By}), nil
}
