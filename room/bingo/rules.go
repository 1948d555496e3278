package bingo

import (
	"slices"

	"popline/room"
)

const (
	notYourTurn   room.ErrorCode = "not_your_turn"
	badNumber     room.ErrorCode = "bad_number"
	alreadyCalled room.ErrorCode = "already_called"
	badCard       room.ErrorCode = "bad_card"
	notBingo      room.ErrorCode = "not_bingo"
)

var errNoMatch = room.Refuse(room.BadState, "No match is running.")

func (g *game) Decide(in room.Input) ([]room.Event, error) {
	events, err := g.decide(in)
	if err != nil {
		return events, err
	}
	return g.withReport(in, events)
}

func (g *game) decide(in room.Input) ([]room.Event, error) {
	if g.running() && g.Rules.topic() {
		if events, handled, err := g.decideTopic(in); handled {
			return events, err
		}
	}
	switch {
	case in.Cause == room.Commanded:
		return g.command(in)
	case in.Cause == room.Start && in.Table.Options.(options).topic():
		return g.startTopic(in)
	case in.Cause == room.Start && in.Table.Options.(options).hall():
		return g.startHall(in)
	case in.Cause == room.Start:
		return g.start(in)
	case !g.running():
		return nil, nil
	case in.Cause == room.Tick:
		return g.timeUp(in), nil
	case in.Cause == room.Resumed && !g.paused():
		return []room.Event{clockEvent.New(clock{g.ends(in.Now)}).Unrecorded()}, nil
	case in.Cause == room.Left && g.plays(in.By) && g.Rules.hall():
		return g.leaveHall(in), nil
	case in.Cause == room.End && g.Rules.hall():
		return g.finishHall(g.match, true), nil
	case in.Cause == room.Left && g.plays(in.By):
		return g.abandon(in.By), nil
	case in.Cause == room.Joined:
		return g.dealLate(in), nil
	case in.Cause == room.End:
		return []room.Event{g.finish(g.Podium, true)}, nil
	}
	return nil, nil
}

func (g *game) command(in room.Input) ([]room.Event, error) {
	switch in.Command.Type {
	case "call":
		return g.decideCall(in)
	case "draw":
		return g.decideDraw(in)
	case "reveal":
		return g.decideReveal(in)
	case "arrange":
		return g.decideArrange(in)
	case "mark":
		return g.decideMark(in)
	case "claim":
		return g.decideClaim(in)
	case "pause", "resume":
		return g.decidePause(in, in.Command.Type == "pause")
	case "set_team":
		return g.decideSetTeam(in)
	case "shuffle_teams":
		return g.decideShuffleTeams(in)
	case "get_report":
		return g.getReport(in)
	case "set_words":
		return g.setWords(in)
	case "pick_words":
		return g.pickWords(in)
	case "get_words":
		return g.getWords(in)
	}
	if topicCommands[in.Command.Type] != nil {
		return nil, room.Refuse(room.BadState, "No match of topic bingo is running.")
	}
	return g.hallCommand(in)
}

func (g *game) start(in room.Input) ([]room.Event, error) {
	d := dealt{Rules: in.Table.Options.(options), Names: map[room.MemberID]string{}, Cards: map[room.MemberID]card{}}
	if d.Rules.Words {
		if err := checkEnough(g.List, d.Rules.Size); err != nil {
			return nil, err
		}
		d.Words, d.Drawn = g.drawWords(d.Rules.Size*d.Rules.Size, in.Rand)
		d.Rules.Pool = len(d.Words)
	}
	players := in.Table.Players
	// Calling first is an advantage, so it goes round.
	first := g.Matches % len(players)
	var order []room.MemberID
	for _, p := range slices.Concat(players[first:], players[:first]) {
		order = append(order, p.ID)
		d.Names[p.ID], d.Cards[p.ID] = p.Name, deal(d.Rules, in.Rand)
	}

	var events []room.Event
	if d.Rules.Teams > 0 {
		kept, err := g.dealToTeams(in, &d)
		if err != nil {
			return nil, err
		}
		events = append(events, kept)
	}
	d.Rules = d.Rules.detached()
	dealing := dealtEvent.Owned
	if d.Rules.Teams > 0 {
		// Teammates share a card here, and must each have their own in the match.
		dealing = dealtEvent.New
	}
	events = append(events, dealing(d), startedEvent.Owned(started{in.Match, order}), room.FreshView(""))
	fresh := match{Rules: d.Rules, Order: order, Cards: d.Cards}
	switch {
	case d.Rules.ArrangeSeconds > 0 && fresh.unready(in.Table) > 0:
		events = append(events, fresh.enter(arranging, in.Now))
	case !d.Rules.byTurns():
		events = append(events, fresh.enter(calling, in.Now))
	}
	return events, nil
}

// checkPlaying refuses anyone who holds no card in a running match.
func (m *match) checkPlaying(in room.Input) error {
	_, seated := in.Table.Player(in.By)
	switch {
	case !seated:
		return room.Refuse(room.NotPlayer, "Spectators cannot do that. Take a seat to play.")
	case !m.running():
		return errNoMatch
	case !m.plays(in.By):
		return room.Refuse(room.NotPlayer, "You play from the next match.")
	}
	return nil
}

// timeUp is what happens at the deadline.
func (g *game) timeUp(in room.Input) []room.Event {
	switch {
	case g.Stage == arranging:
		return g.beginCalls(in.Now)
	case g.Stage == claiming && g.Rules.hall():
		return g.closeClaims(in)
	case g.Stage == claiming:
		return g.award(in, g.match, g.Claims)
	case g.Rules.Caller == callerTimer:
		return g.call(in, lastCall{Number: g.draw(g.drawable(), in.Rand)})
	default:
		// A stand-in calls as the easy bot does.
		return g.call(in, lastCall{By: g.Turn, Number: g.draw(g.Cards[g.Turn], in.Rand), StandIn: true})
	}
}
