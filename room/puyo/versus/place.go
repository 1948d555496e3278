package versus

import (
	"time"

	"popline/room"
	"popline/room/puyo"
)

const (
	badMove room.ErrorCode = "bad_move"

	// latePlacementGrace is how long after its round a placement may still be an honest one.
	latePlacementGrace = 2 * time.Second
	// steeringFrames is the least time for which a bot's pair is seen moving before it drops.
	steeringFrames = 8

	spawnRow, spawnColumn = 1, 2
	rotations             = 4
)

// childOffsets is how many rows and columns the child is from the axis, by rotation.
var childOffsets = [rotations]puyo.Pos{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// placement is the arguments of "place". They are pointers, so that none can be left out.
type placement struct {
	Piece    *int `json:"piece"`
	Column   *int `json:"column"`
	Rotation *int `json:"rotation"`
}

func (g *game) place(in room.Input) ([]room.Event, error) {
	var args placement
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	player, seated := in.Table.Player(in.By)
	b := g.Boards[in.By]
	switch {
	case args.Piece == nil || args.Column == nil || args.Rotation == nil:
		return nil, room.Refuse(room.BadMessage, `A placement needs a "piece", a "column" and a "rotation".`)
	case !seated:
		return nil, room.Refuse(room.NotPlayer, "Spectators cannot place a pair. Take a seat to play.")
	case g.wasJustInterrupted(in, *args.Piece):
		return nil, nil
	case !g.Running:
		return nil, errNoMatch
	case b == nil:
		return nil, room.Refuse(room.NotPlayer, "You are waiting for your match.")
	}

	move := puyo.Move{Column: *args.Column, Rotation: *args.Rotation}
	if err := b.check(*args.Piece, move); err != nil {
		return []room.Event{room.FreshView(in.By)}, err
	}
	now, drop := instantOf(in.Now), rowFrames*rowsFallen(b.Field, move)
	at := max(b.Since.after(frames(entranceFrames+drop)), g.GoAt)
	if player.Bot != "" {
		at = max(at, b.Since+instant(g.Rules.BotPaceMS), now.after(frames(steeringFrames+drop)))
		shown := aimEvent.New(aim{in.By, b.Piece, move, int64(at - now)})
		return []room.Event{heldEvent.New(held{in.By, hold{move, at}}), shown}, nil
	}
	if at > now || g.stopped() {
		return []room.Event{heldEvent.New(held{in.By, hold{move, at}})}, nil
	}
	return g.land(in, in.By, move), nil
}

func (g *game) wasJustInterrupted(in room.Input, piece int) bool {
	interrupted, ok := g.Interrupted[in.By]
	return ok && interrupted == piece && instantOf(in.Now) <= g.InterruptedAt.after(latePlacementGrace)
}

func (b *board) check(piece int, move puyo.Move) error {
	switch {
	case b.State != falling || piece != b.Piece:
		return room.Refuse(badMove, "Pair %d is not in play.", piece)
	case b.Held != nil:
		return room.Refuse(badMove, "Pair %d has already been placed.", piece)
	}
	if _, reached := b.Field.Place(b.Pairs[0], move); !reached {
		return room.Refuse(badMove, "The pair cannot reach column %d with rotation %d.", move.Column, move.Rotation)
	}
	return nil
}

// restingCells returns where the axis and the child of a legal move end up. A row below 0 is off the field.
func restingCells(field puyo.Field, move puyo.Move) [2]puyo.Pos {
	heights, offset := field.Heights(), childOffsets[move.Rotation]
	top := func(column int) int { return puyo.Rows - 1 - heights[column] }
	beside := move.Column + offset[1]
	return [2]puyo.Pos{{top(move.Column) - max(offset[0], 0), move.Column}, {top(beside) + min(offset[0], 0), beside}}
}

// rowsFallen counts the rows that the axis falls until the pair rests, before any half of it falls on alone.
func rowsFallen(field puyo.Field, move puyo.Move) int {
	cells := restingCells(field, move)
	return max(min(cells[0][0], cells[1][0]-childOffsets[move.Rotation][0])-spawnRow, 0)
}

// relayPose passes on where a pair is, for show. It is encoded afresh, so that nothing else rides along.
func (g *game) relayPose(in room.Input) ([]room.Event, error) {
	var p pose
	if err := in.Command.Decode(&p); err != nil {
		return nil, err
	}
	b := g.Boards[in.By]
	if !g.Running || b == nil || b.State != falling || p.Piece != b.Piece || !p.onField() {
		return nil, room.Refuse(badMove, "That is not a pose of your pair in play.")
	}
	p.By = in.By
	return []room.Event{poseEvent.New(p).Except(in.By)}, nil
}

func (p pose) onField() bool {
	return 0 <= p.Row && p.Row <= puyo.Rows-1 && 0 <= p.Column && p.Column < puyo.Columns && 0 <= p.Rotation && p.Rotation < rotations
}
