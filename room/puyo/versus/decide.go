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
	// maxDraws ends a match between players who never beat each other.
	maxDraws = 5
	// maxRecordBytes bounds the play that a replay holds.
	maxRecordBytes = 2 << 20

	reasonForfeit = "forfeit"
	reasonDefeat  = "defeat"
	reasonTime    = "time"
	reasonPairs   = "pairs"
)

// alwaysRecorded lists the events that a replay keeps however long the match is.
var alwaysRecorded = []string{
	startedEvent.Name(), countdownEvent.Name(), goEvent.Name(), roundEvent.Name(), forfeitedEvent.Name(), finishedEvent.Name(),
}

var errNoMatch = room.Refuse(room.BadState, "No match is running.")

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
	case in.Cause == room.Commanded && (in.Command.Type == "pause" || in.Command.Type == "resume"):
		return g.decidePause(in, in.Command.Type == "pause")
	case in.Cause == room.Commanded:
		return nil, in.Command.Unknown()
	case in.Cause == room.Start:
		return g.start(in), nil
	case !g.Running:
		return nil, nil
	case in.Cause == room.Tick:
		return g.nextTimer(in.Table).fire(in), nil
	case in.Cause == room.Resumed && !g.Paused:
		return []room.Event{g.countdownToResume(in)}, nil
	case in.Cause == room.Left && slices.Contains(g.remaining(), in.By):
		return g.forfeit(in.Table, in.By), nil
	case in.Cause == room.End:
		return []room.Event{g.finish(in.Table, finished{Wins: g.Wins, Reason: "ended", Ended: true})}, nil
	}
	return nil, nil
}

func (g *game) start(in room.Input) []room.Event {
	rules := in.Table.Options.(options)
	s := started{Match: in.Match, Names: map[room.MemberID]string{}, Target: rules.Wins}
	// Someone who is offline is dealt in only if there could be no match without them.
	size := max(len(g.Lineup(in.Table).Players), rules.fewestPlayers())
	for _, p := range g.inOrder(in.Table)[:size] {
		s.Order, s.Names[p.ID] = append(s.Order, p.ID), p.Name
	}
	rules.Handicaps = rules.Handicaps.among(s.Order)
	s.Handicaps = rules.Handicaps
	seed := in.Rand.Uint64()
	if size == 1 {
		s.Solo = g.newSoloRules(rules.Mode, in.Now)
		if s.Solo.Day != "" {
			seed = dailySeed(s.Solo.Day)
		}
	}
	events := []room.Event{
		rulesEvent.New(rules), startedEvent.New(s),
		g.dealRound(rules, seed), startCountdown(in, countdown{Round: 1, MS: int64(rules.CountdownMS)}),
	}
	return append(append(events, setUpBoards(rules, s.Order)...), room.FreshView(""))
}

func (g *game) dealRound(rules options, seed uint64) room.Event {
	sequence := puyo.NewSequence(seed)
	if from := rules.givenPosition(); from != nil {
		copy(sequence[:], from.Pairs)
	}
	return dealtEvent.New(deal{g.LastPiece + 1, sequence})
}

// setUpBoards fills the boards that do not start a round empty, if there are any.
func setUpBoards(rules options, players []room.MemberID) []room.Event {
	s := setup{Fields: map[room.MemberID]puyo.Field{}, Queues: queues{}}
	for _, id := range players {
		if from := rules.givenPosition(); from != nil {
			s.Fields[id], s.Queues[id] = from.Field, queue{Ready: from.Nuisance}
		} else if h := rules.Handicaps.of(id); h.Rows > 0 {
			s.Fields[id] = h.startingField()
		}
	}
	if len(s.Fields) == 0 {
		return nil
	}
	return []room.Event{setupEvent.New(s)}
}

func startCountdown(in room.Input, c countdown) room.Event {
	c.GoAt = instantOf(in.Now) + instant(c.MS)
	return countdownEvent.New(c)
}

// endCountdown ends a countdown, and gives a pair to each player who is owed one.
func (g *game) endCountdown(in room.Input) []room.Event {
	ended := countdownEnded{Round: g.Round}
	if g.Solo != nil {
		ended.Began = g.Began + instantOf(in.Now) - g.Active
	}
	events := []room.Event{goEvent.New(ended)}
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
	over, draws := roundOver{Round: g.Round, Wins: maps.Clone(g.Wins), Reason: reasonDefeat}, g.Draws
	switch survivors := g.survivors(); len(survivors) {
	case 0:
		draws++
	case 1:
		over.Winner = &survivors[0]
		over.Wins[survivors[0]]++
	default:
		over.Reason = reasonTime
		draws++
	}

	events := []room.Event{roundEvent.New(over)}
	result := finished{Winners: g.leader(over.Wins), Wins: over.Wins, Reason: "wins"}
	switch {
	case over.Winner != nil && over.Wins[*over.Winner] == g.Rules.Wins:
		return append(events, g.finish(in.Table, result))
	case draws == maxDraws:
		result.Reason = "draws"
		return append(events, g.finish(in.Table, result))
	}
	next := countdown{Round: g.Round + 1, MS: int64(g.Rules.CountdownMS) + resultTime.Milliseconds()}
	events = append(events, g.dealRound(g.Rules, in.Rand.Uint64()), startCountdown(in, next))
	return append(events, setUpBoards(g.Rules, g.remaining())...)
}
