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
	Piece        int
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
	if !g.Running || g.countingDown() {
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
	mine, theirs := g.Boards[id], g.Boards[g.rival(id)]
	fastest := frames(entranceFrames + rowFrames*rowsFallen(mine.Field, puyo.Move{Column: spawnColumn}))
	t := Turn{
		Piece: mine.Piece, Mine: mine.side(g.Rate), Theirs: theirs.side(g.Rate), Rate: g.Rate,
		Pace: max(time.Duration(g.Rules.BotPaceMS)*time.Millisecond, fastest),
	}
	if theirs.State == chaining {
		t.playOut(theirs, mine.Since)
	}
	return t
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

// playOut follows the rival's running chain to its end.
func (t *Turn) playOut(theirs *board, now instant) {
	last, left := theirs.Snapshot, time.Duration(theirs.due()-now)*time.Millisecond
	for next, more := last.Next(); more; next, more = last.Next() {
		last, left = next, left+snapshotDuration(next)
	}
	made, carry := theirs.nuisanceFor(last.Score-theirs.Score, t.Rate)
	cancelled := min(made, t.Theirs.Ready)
	t.Mine.Coming += made - cancelled
	t.Theirs.Field, t.Theirs.Ready, t.Theirs.Banked, t.Theirs.Busy = last.Field, t.Theirs.Ready-cancelled, carry, max(left, 0)
}
