package bingo

import (
	"maps"
	"slices"

	"popline/room"
)

const (
	notYourTurn   room.ErrorCode = "not_your_turn"
	badNumber     room.ErrorCode = "bad_number"
	alreadyCalled room.ErrorCode = "already_called"

	// maxScores bounds the running score. Past it, those who have left are dropped.
	maxScores = 128
)

type callArguments struct {
	Number *int `json:"number"`
	// Calls ties the call to one turn, by the number of calls before it.
	Calls *int `json:"calls,omitempty"`
}

// Call is the command that calls a number in answer to a view.
func Call(view View, number int) room.Command {
	return room.NewCommand("call", callArguments{Number: &number, Calls: new(len(view.Called))})
}

func (g *game) Decide(in room.Input) ([]room.Event, error) {
	switch {
	case in.Cause == room.Commanded:
		return g.decideCall(in)
	case in.Cause == room.Start:
		return g.start(in), nil
	case !g.running():
		return nil, nil
	case in.Cause == room.Tick:
		return g.standIn(in), nil
	case in.Cause == room.Resumed:
		return []room.Event{room.Public("clock", clock{g.turnEnds(in.Now)}).Unrecorded()}, nil
	case in.Cause == room.Left && g.plays(in.By):
		return []room.Event{room.Public("abandoned", abandoned{in.By})}, nil
	case in.Cause == room.End:
		return []room.Event{g.finish([]room.MemberID{})}, nil
	}
	return nil, nil
}

func (g *game) start(in room.Input) []room.Event {
	d := dealt{Rules: in.Table.Options.(options), Names: map[room.MemberID]string{}, Cards: map[room.MemberID]card{}}
	players := in.Table.Players
	// Calling first is an advantage, so it goes round.
	first := g.Matches % len(players)
	var order []room.MemberID
	for _, p := range slices.Concat(players[first:], players[:first]) {
		order = append(order, p.ID)
		d.Names[p.ID], d.Cards[p.ID] = p.Name, deal(d.Rules, in.Rand)
	}
	return []room.Event{room.Secret("dealt", d), room.Public("started", started{in.Match, order}), room.FreshView("")}
}

func (g *game) decideCall(in room.Input) ([]room.Event, error) {
	if in.Command.Type != "call" {
		return nil, in.Command.Unknown()
	}
	var args callArguments
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	_, seated := in.Table.Player(in.By)
	switch {
	case args.Number == nil:
		return nil, room.Refuse(room.BadMessage, `A call needs a "number".`)
	case !seated:
		return nil, room.Refuse(room.NotPlayer, "Spectators cannot call. Take a seat to play.")
	case !g.running():
		return nil, room.Refuse(room.BadState, "No match is running.")
	case !g.plays(in.By):
		return nil, room.Refuse(room.NotPlayer, "You play from the next match.")
	case in.By != g.Turn || args.Calls != nil && *args.Calls != len(g.Called):
		return nil, room.Refuse(notYourTurn, "It is not your turn.")
	case slices.Contains(g.Called, *args.Number):
		return nil, room.Refuse(alreadyCalled, "%d has already been called.", *args.Number)
	case !slices.Contains(g.Cards[in.By], *args.Number):
		return nil, room.Refuse(badNumber, "%d is not on your card.", *args.Number)
	}
	return g.call(in, lastCall{By: in.By, Number: *args.Number}), nil
}

// standIn calls as the easy bot does. A card always has a number left, since a
// full card has won.
func (g *game) standIn(in room.Input) []room.Event {
	m := markAll(g.Called)
	open := g.Cards[g.Turn].unmarked(&m)
	return g.call(in, lastCall{By: g.Turn, Number: open[in.Rand.IntN(len(open))], StandIn: true})
}

func (g *game) call(in room.Input, c lastCall) []room.Event {
	m, lines := markAll(g.Called), Lines(g.Rules.Size)
	m[c.Number] = true
	event := called{lastCall: c, Lines: map[room.MemberID]int{}}
	var winners []room.MemberID
	for _, id := range g.Order {
		if event.Lines[id] = g.Cards[id].completed(lines, &m); event.Lines[id] >= g.Rules.Lines {
			winners = append(winners, id)
		}
	}
	if len(winners) == 0 {
		next := g.Order[(slices.Index(g.Order, c.By)+1)%len(g.Order)]
		event.Turn, event.Deadline = &next, g.turnEnds(in.Now)
		return []room.Event{room.Public("called", event)}
	}
	if g.Rules.Ties == tiesCaller && slices.Contains(winners, c.By) {
		winners = []room.MemberID{c.By}
	}
	return []room.Event{room.Public("called", event), g.finish(winners)}
}

func (g *game) finish(winners []room.MemberID) room.Event {
	wins := map[room.MemberID]int{}
	maps.Copy(wins, g.Wins)
	if len(wins) > maxScores {
		maps.DeleteFunc(wins, func(id room.MemberID, _ int) bool { return g.Cards[id] == nil })
	}
	for _, id := range winners {
		wins[id]++
	}
	return room.Public("finished", finished{Match: g.ID, Winners: winners, Ended: len(winners) == 0, Cards: g.Cards, Wins: wins})
}
