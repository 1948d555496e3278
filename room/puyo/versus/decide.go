package versus

import (
	"maps"
	"slices"
	"time"

	"popline/room"
	"popline/room/puyo"
)

const (
	// resultTime is added to the countdown between rounds, to show who won.
	resultTime = 1500 * time.Millisecond
	// maxDraws ends a match between two players who never beat each other.
	maxDraws = 5
	// maxRecordBytes bounds the play that a replay holds.
	maxRecordBytes = 2 << 20

	reasonForfeit = "forfeit"
)

// alwaysRecorded lists the events that a replay keeps however long the match is.
var alwaysRecorded = []string{startedEvent.Name(), countdownEvent.Name(), goEvent.Name(), roundEvent.Name(), finishedEvent.Name()}

func (g *game) Decide(in room.Input) ([]room.Event, error) {
	events, err := g.decide(in)
	for i, e := range events {
		if g.Running && g.Bytes > maxRecordBytes && !slices.Contains(alwaysRecorded, e.Type) {
			events[i] = e.Unrecorded()
		}
	}
	return events, err
}

func (g *game) decide(in room.Input) ([]room.Event, error) {
	switch {
	case in.Cause == room.Commanded && in.Command.Type == "place":
		return g.place(in)
	case in.Cause == room.Commanded && in.Command.Type == "pose":
		return g.relayPose(in)
	case in.Cause == room.Commanded:
		return nil, in.Command.Unknown()
	case in.Cause == room.Start:
		return g.start(in), nil
	case !g.Running:
		return nil, nil
	case in.Cause == room.Tick:
		return g.nextTimer(in.Table).fire(in), nil
	case in.Cause == room.Resumed:
		return []room.Event{startCountdown(in, countdown{Round: g.Round, MS: int64(g.Rules.CountdownMS), Resumed: true})}, nil
	case in.Cause == room.Left && g.Boards[in.By] != nil:
		return g.forfeit(in.Table, in.By), nil
	case in.Cause == room.End:
		return []room.Event{g.finish(in.Table, finished{Wins: g.Wins, Reason: "ended", Ended: true})}, nil
	}
	return nil, nil
}

func (g *game) start(in room.Input) []room.Event {
	rules := in.Table.Options.(options)
	s := started{Match: in.Match, Names: map[room.MemberID]string{}, Target: rules.Wins}
	for _, p := range g.inOrder(in.Table)[:matchSize] {
		s.Order, s.Names[p.ID] = append(s.Order, p.ID), p.Name
	}
	return []room.Event{
		rulesEvent.New(rules), startedEvent.New(s),
		g.dealRound(in), startCountdown(in, countdown{Round: 1, MS: int64(rules.CountdownMS)}), room.FreshView(""),
	}
}

func (g *game) dealRound(in room.Input) room.Event {
	return dealtEvent.New(deal{g.LastPiece + 1, puyo.NewSequence(in.Rand.Uint64())})
}

func startCountdown(in room.Input, c countdown) room.Event {
	c.GoAt = instantOf(in.Now) + instant(c.MS)
	return countdownEvent.New(c)
}

// endCountdown ends a countdown, and gives a pair to each player who is owed one.
func (g *game) endCountdown(room.Input) []room.Event {
	events := []room.Event{goEvent.New(countdownEnded{g.Round})}
	for _, id := range g.Order {
		if b := g.Boards[id]; b.State == waiting {
			events = append(events, g.spawn(id, g.Deal.First))
		} else if b.awaitsPlacement() {
			events = append(events, g.spawn(id, b.Piece))
		}
	}
	return events
}

// endRound gives the round to the only player who has not lost.
func (g *game) endRound(in room.Input) []room.Event {
	over, draws := roundOver{Round: g.Round, Wins: maps.Clone(g.Wins), Reason: "defeat"}, g.Draws
	switch survivors := slices.DeleteFunc(slices.Clone(g.Order), g.hasLost); len(survivors) {
	case 1:
		over.Winner = &survivors[0]
		over.Wins[survivors[0]]++
	case 2:
		over.Reason = "time"
		fallthrough
	default:
		draws++
	}

	events := []room.Event{roundEvent.New(over)}
	result := finished{Wins: over.Wins, Reason: "wins"}
	for _, id := range g.Order {
		if over.Wins[id] > over.Wins[g.rival(id)] {
			result.Winners = []room.MemberID{id}
		}
	}
	switch {
	case over.Winner != nil && over.Wins[*over.Winner] == g.Rules.Wins:
		return append(events, g.finish(in.Table, result))
	case draws == maxDraws:
		result.Reason = "draws"
		return append(events, g.finish(in.Table, result))
	}
	next := countdown{Round: g.Round + 1, MS: int64(g.Rules.CountdownMS) + resultTime.Milliseconds()}
	return append(events, g.dealRound(in), startCountdown(in, next))
}

func (m *match) hasLost(id room.MemberID) bool { return m.Boards[id].State == defeated }

// forfeit ends the match in favour of whoever is not among the gone.
func (g *game) forfeit(t room.Table, gone ...room.MemberID) []room.Event {
	winners := slices.DeleteFunc(slices.Clone(g.Order), func(id room.MemberID) bool { return slices.Contains(gone, id) })
	return []room.Event{g.finish(t, finished{Winners: winners, Wins: g.Wins, Reason: reasonForfeit})}
}

func (g *game) finish(t room.Table, f finished) room.Event {
	f.Match, f.Winners, f.challengers = g.ID, orEmpty(f.Winners), g.afterMatch(t, g.Order, f.Winners)
	return finishedEvent.New(f)
}
