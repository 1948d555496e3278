package versus

import (
	"fmt"
	"slices"
	"time"

	"popline/room"
	"popline/room/puyo"
)

// botTimeout is well within pairLimit, whose drop down the third column soon loses the round.
const botTimeout = 3 * time.Second

// Turn is what a bot is shown when its pair comes into play. A person could work all of it out from the view.
type Turn struct {
	Piece int
	// Theirs is the most threatening rival's side, and has an empty field if there is no rival.
	Mine, Theirs Side
	// Rate is the points that one nuisance costs.
	Rate int
	// Pace is about how long the bot takes over a pair.
	Pace time.Duration
}

// Side is one player's board as it will be once any running chain has ended.
type Side struct {
	Field puyo.Field
	// Pairs are the pairs in sight that are still to be placed.
	Pairs []puyo.Pair
	// Ready nuisance falls after the next placement. Coming nuisance waits for the other side's chain to end.
	Ready, Coming int
	// Banked is the points that the next chain starts with: the carry, and the worth of an all clear.
	Banked int
	// Busy is how long the running chain has left.
	Busy time.Duration
}

// Place is the command that places the turn's pair.
func (t Turn) Place(move puyo.Move) room.Command {
	return room.NewCommand("place", placement{&t.Piece, &move.Column, &move.Rotation})
}

func (g *game) Jobs(t room.Table) (jobs []room.Job) {
	if !g.Running || g.stopped() {
		return nil
	}
	for _, id := range g.Order {
		if p, _ := t.Player(id); p.Bot != "" && g.Boards[id].awaitsPlacement() {
			jobs = append(jobs, room.Job{
				Key: fmt.Sprint(id, "/", g.Boards[id].Piece), Bot: p.Bot, Seat: id, View: g.turn(id), Timeout: botTimeout,
			})
		}
	}
	return jobs
}

// fallback places the pair as low as it can go, which keeps the bot in the round.
func fallback(job room.Job) (room.Command, bool) {
	turn := job.View.(Turn)
	field := turn.Mine.Field
	moves := field.Moves(nil, turn.Mine.Pairs[0])
	if len(moves) == 0 {
		return room.Command{}, false
	}
	topRow := func(move puyo.Move) int {
		cells := restingCells(field, move)
		return min(cells[0][0], cells[1][0])
	}
	return turn.Place(slices.MaxFunc(moves, func(a, b puyo.Move) int { return topRow(a) - topRow(b) })), true
}

func (g *game) turn(id room.MemberID) Turn {
	mine, rate := g.Boards[id], g.rateOf(id)
	fastest := frames(entranceFrames + rowFrames*rowsFallen(mine.Field, puyo.Move{Column: spawnColumn}))
	t := Turn{
		Piece: mine.Piece, Mine: mine.side(rate), Theirs: Side{Pairs: slices.Clone(mine.Pairs)}, Rate: rate,
		Pace: max(time.Duration(g.Rules.BotPaceMS)*time.Millisecond, fastest),
	}
	strongest := -1
	for _, rival := range g.rivals(id) {
		b := g.Boards[rival]
		theirs, sent := b.side(g.rateOf(rival)), 0
		if b.State == chaining {
			sent = theirs.playOut(b, g.rateOf(rival), mine.Since)
		}
		t.Mine.Coming += sent
		if threat := b.threat(sent); threat > strongest {
			strongest, t.Theirs = threat, theirs
		}
	}
	return t
}

// threat ranks rivals: by what a running chain has yet to send, and then by the puyos that they have to build with.
func (b *board) threat(sending int) int {
	const cells = puyo.Rows * puyo.Columns
	threat := cells - b.Field.Count(puyo.Empty) - b.Field.Count(puyo.Nuisance)
	if b.State == chaining {
		threat += cells * (1 + sending)
	}
	return threat
}

func (b *board) side(rate int) Side {
	s := Side{Field: b.Field, Pairs: slices.Clone(b.Pairs), Ready: b.Queue.Ready, Coming: b.Queue.Pending, Banked: b.Carry}
	if b.State != falling {
		s.Pairs = s.Pairs[1:]
	}
	if b.AllClear {
		s.Banked += allClearBonus * rate
	}
	return s
}

// playOut follows a rival's running chain to its end, and returns the nuisance that it has yet to send.
func (s *Side) playOut(b *board, rate int, now instant) (sent int) {
	last, left := b.Snapshot, time.Duration(b.due(noHandicap)-now)*time.Millisecond
	for next, more := last.Next(); more; next, more = last.Next() {
		last, left = next, left+snapshotDuration(next)
	}
	made, carry := b.nuisanceFor(last.Score-b.Score, rate)
	cancelled := min(made, s.Ready)
	s.Field, s.Ready, s.Banked, s.Busy = last.Field, s.Ready-cancelled, carry, max(left, 0)
	return made - cancelled
}
