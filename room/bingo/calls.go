package bingo

import (
	"math/rand/v2"
	"slices"

	"popline/room"
)

type callArguments struct {
	Number *int `json:"number"`
	// Calls ties the call to one turn, by the number of calls before it.
	Calls *int `json:"calls,omitempty"`
	// Clue is the host's wish to show the word's clue first.
	Clue bool `json:"clue,omitempty"`
}

// Call is the command that calls a number in answer to a view.
func Call(view View, number int) room.Command {
	return room.NewCommand("call", callArguments{Number: &number, Calls: new(len(view.Called))})
}

var errNotYourTurn = room.Refuse(notYourTurn, "It is not your turn.")

func (g *game) decideCall(in room.Input) ([]room.Event, error) {
	var args callArguments
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if args.Number == nil {
		return nil, room.Refuse(room.BadMessage, `A call needs a "number".`)
	}
	number := *args.Number
	if g.running() && g.Rules.Caller == callerHost && in.Table.Manages(in.By) {
		return g.hostCall(in, args, func() int { return number })
	}
	if err := g.checkPlaying(in); err != nil {
		return nil, err
	}
	switch {
	case g.paused():
		return nil, errPaused
	case in.By != g.Turn || g.isStale(args):
		return nil, errNotYourTurn
	case slices.Contains(g.Called, number):
		return nil, errCalled(number)
	case !slices.Contains(g.Cards[in.By], number):
		return nil, errNotOnCard(number)
	}
	return g.call(in, lastCall{By: in.By, Number: number}), nil
}

func errCalled(number int) error {
	return room.Refuse(alreadyCalled, "%d has already been called.", number)
}

func errNotOnCard(number int) error { return room.Refuse(badNumber, "%d is not on your card.", number) }

func (m *match) isStale(args callArguments) bool {
	return args.Calls != nil && *args.Calls != len(m.Called)
}

func (g *game) decideDraw(in room.Input) ([]room.Event, error) {
	var args callArguments
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	return g.hostCall(in, args, func() int { return g.draw(g.drawable(), in.Rand) })
}

func (g *game) decideReveal(in room.Input) ([]room.Event, error) {
	if err := g.checkHostCalls(in); err != nil {
		return nil, err
	}
	if g.Held == 0 {
		return nil, room.Refuse(room.BadState, "No clue is on show.")
	}
	return g.call(in, lastCall{By: in.By, Number: g.Held}), nil
}

func (m *match) checkHostCalls(in room.Input) error {
	switch {
	case !in.Table.Manages(in.By):
		return room.Refuse(room.NotHost, "Only the host can do that.")
	case !m.running():
		return errNoMatch
	case m.Rules.Caller != callerHost:
		return room.Refuse(room.BadState, "The host does not call in this match.")
	case m.paused():
		return errPaused
	case m.Stage != calling:
		return room.Refuse(room.BadState, "Calls wait while players are %s.", m.Stage)
	}
	return nil
}

// hostCall makes the host's call, or holds it back behind its clue.
func (g *game) hostCall(in room.Input, args callArguments, choose func() int) ([]room.Event, error) {
	if err := g.checkHostCalls(in); err != nil {
		return nil, err
	}
	if g.Held != 0 {
		return nil, room.Refuse(room.BadState, "Reveal the answer to this clue first.")
	}
	switch number := choose(); {
	case g.isStale(args):
		return nil, errNotYourTurn
	case number < 1 || number > g.Rules.Pool:
		return nil, room.Refuse(badNumber, "A call is from 1 to %d.", g.Rules.Pool)
	case slices.Contains(g.Called, number):
		return nil, errCalled(number)
	case args.Clue && g.clue(number) != "":
		return []room.Event{heldEvent.New(held{number}), clueEvent.New(clueShown{g.clue(number)})}, nil
	default:
		return g.call(in, lastCall{By: in.By, Number: number}), nil
	}
}

// pool returns every number in the match, as one large card.
func (m *match) pool() card {
	all := make(card, m.Rules.Pool)
	for i := range all {
		all[i] = i + 1
	}
	return all
}

// draw picks one of the numbers that have not been called. There must be one.
func (m *match) draw(from card, random *rand.Rand) int {
	called := markAll(m.Called)
	open := from.unmarked(&called)
	return open[random.IntN(len(open))]
}

// call makes a call, and decides all that follows from it.
func (g *game) call(in room.Input, c lastCall) []room.Event {
	if g.Rules.hall() {
		return g.callInHall(in, c)
	}
	c.Clue = g.clue(c.Number)
	after := g.match
	after.Called, after.Last, after.Held = append(slices.Clip(g.Called), c.Number), &c, 0

	event := called{lastCall: c, Lines: map[room.MemberID]int{}}
	all := markAll(after.Called)
	// done holds those who finish without having to say so.
	var done []room.MemberID
	for _, id := range g.Order {
		if g.Rules.Claim && g.playedByPerson(in.Table, id) {
			event.Lines[id] = g.countLines(g.Cards[id], markedOf(&all, g.Marks[id]))
		} else if event.Lines[id] = g.countLines(g.Cards[id], &all); event.Lines[id] >= g.Rules.Lines && g.contends(id) {
			done = append(done, id)
		}
	}
	if len(done) == 0 && after.canCall() {
		event.nextTurn = after.nextTurn(in.Now)
		return []room.Event{calledEvent.Owned(event)}
	}
	if g.Rules.Claim {
		return append([]room.Event{calledEvent.New(event)}, g.claim(in, after, done)...)
	}
	return append([]room.Event{calledEvent.Owned(event)}, g.award(in, after, done)...)
}

// lineCounter returns a function that counts the lines on a player's card that
// are both called and among the given marks.
func (m *match) lineCounter() func(id room.MemberID, marked []int) int {
	called := markAll(m.Called)
	return func(id room.MemberID, marked []int) int { return m.countLines(m.Cards[id], markedOf(&called, marked)) }
}

// markedOf returns the calls that are among a player's marks.
func markedOf(called *marks, marked []int) *marks {
	var both marks
	for _, number := range marked {
		both[number] = called[number]
	}
	return &both
}

func (m *match) countLines(c card, marked *marks) int {
	shape := m.Rules.shape()
	return shape.anyLines(m.Rules.Lines).completed(shape.covered(c, marked))
}
