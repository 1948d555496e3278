package bingo

import (
	"maps"
	"slices"

	"popline/room"
)

// openCells lists the cells of a card that hold a word and have no mark.
func (m *match) openCells(id room.MemberID) (open []int) {
	for cell, word := range m.Written[id] {
		if word != "" && m.Cards[id][cell] == 0 {
			open = append(open, cell)
		}
	}
	return open
}

// linesOf counts the lines of a card whose cells all pass a test.
func (m *match) linesOf(id room.MemberID, counts func(cell int) bool) int {
	var covered cells
	for cell := range m.Cards[id] {
		if counts(cell) {
			covered |= cellsOf(cell)
		}
	}
	return m.Rules.shape().anyLines(m.Rules.Lines).completed(covered)
}

// anyCanWin reports whether a card that is still in the running has enough lines with no empty cell.
func (m *match) anyCanWin() bool {
	return slices.ContainsFunc(m.contenders(), func(id room.MemberID) bool {
		return m.linesOf(id, func(cell int) bool { return m.Written[id][cell] != "" }) >= m.Rules.Lines
	})
}

func (m *match) checkOpenCell(id room.MemberID, cell int) error {
	switch {
	case cell < 0 || cell >= len(m.Written[id]) || m.Written[id][cell] == "":
		return room.Refuse(badNumber, "Your card has no word in that cell.").Because("empty_cell", nil)
	case m.Cards[id][cell] != 0:
		return room.Refuse(alreadyCalled, "That word is marked already.").Because("word_marked", nil)
	}
	return nil
}

// decideWordCall takes a cell's number, from 1.
func (g *game) decideWordCall(in room.Input) ([]room.Event, error) {
	var args callArguments
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkPlaying(in); err != nil {
		return nil, err
	}
	switch {
	case args.Number == nil:
		return nil, room.Refuse(room.BadMessage, `A call needs a "number".`)
	case g.paused():
		return nil, errPaused
	// A bot's view has only the calls that marked its card, and its job ends with its turn.
	case in.By != g.Turn, g.playedByPerson(in.Table, in.By) && g.isStale(args):
		return nil, errNotYourTurn
	}
	if err := g.checkOpenCell(in.By, *args.Number-1); err != nil {
		return nil, err
	}
	return g.callWord(in, lastCall{By: in.By}, *args.Number-1), nil
}

func (g *game) callWord(in room.Input, c lastCall, cell int) []room.Event {
	c.Number = len(g.Called) + 1
	word := g.Written[c.By][cell]
	after, marked := g.markWord(word, c.Number)
	after.Called, after.Last = append(slices.Clip(g.Called), c.Number), &c
	event := called{lastCall: c, Lines: after.Lines, Word: word, Cells: marked}
	if done := after.finishers(); len(done) > 0 {
		return append([]room.Event{calledEvent.New(event)}, after.award(in, after.match, done)...)
	}
	event.nextTurn = after.nextTurn(in.Now)
	return []room.Event{calledEvent.New(event)}
}

// markWord returns the game with a word marked by a call on every card that has it, and the cells
// that this marks. One call marks at most one cell of a card.
func (g *game) markWord(word string, call int) (after game, marked map[room.MemberID]int) {
	after, marked = *g, map[room.MemberID]int{}
	after.Cards, after.Lines = maps.Clone(g.Cards), map[room.MemberID]int{}
	key := wordKey(word)
	for _, id := range g.Order {
		open := g.openCells(id)
		found := slices.IndexFunc(open, func(cell int) bool { return wordKey(g.Written[id][cell]) == key })
		if found >= 0 && !slices.Contains(g.Cards[id], call) {
			marked[id], after.Cards[id] = open[found], slices.Clone(g.Cards[id])
			after.Cards[id][open[found]] = call
		}
		after.Lines[id] = after.linesOf(id, func(cell int) bool { return after.Cards[id][cell] != 0 })
	}
	return after, marked
}

func (m *match) finishers() []room.MemberID {
	return slices.DeleteFunc(m.contenders(), func(id room.MemberID) bool { return m.Lines[id] < m.Rules.Lines })
}

// topicLines reads each player's lines at the end, which a synonym may have raised since the last call.
func topicLines(events []room.Event) (lines map[room.MemberID]int, err error) {
	for _, e := range slices.Backward(events) {
		if e.Type == calledEvent.Name() || e.Type == acceptedEvent.Name() {
			err = room.Apply(e, func(last struct{ Lines map[room.MemberID]int }) { lines = last.Lines })
			break
		}
	}
	return lines, err
}
