package versus

import (
	"math/rand/v2"

	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

const (
	allClearBonus = 30
	// maxFall is the most nuisance that falls at once.
	maxFall = 30
)

// advance moves a board on, once its timer is due.
func (g *game) advance(in room.Input, id room.MemberID) []room.Event {
	switch b := g.Boards[id]; {
	case b.Held != nil:
		return g.land(in, id, b.Held.Move)
	case b.State == falling:
		return g.land(in, id, puyo.Move{Column: spawnColumn})
	case b.State == takingNuisance:
		return g.nextPair(in, id, b.Field)
	}
	return g.advanceChain(in, id)
}

func (g *game) land(in room.Input, id room.MemberID, move puyo.Move) []room.Event {
	b := g.Boards[id]
	field, _ := b.Field.Place(b.Pairs[0], move)
	p := placed{
		By: id, Piece: b.Piece, Move: move, Field: field, Cells: restingCells(b.Field, move),
		Pops: field.Resolve().Chains > 0, Auto: in.Cause == room.Tick && b.Held == nil,
	}
	if p.Pops {
		return []room.Event{placedEvent.New(p)}
	}
	return append([]room.Event{placedEvent.New(p)}, g.endTurn(in, id, field, g.queues())...)
}

// advanceChain shows the next moment of a chain, or ends it.
func (g *game) advanceChain(in room.Input, id room.MemberID) []room.Event {
	b := g.Boards[id]
	if next, more := b.Next(); more {
		s := chainSnapshot{By: id, Snapshot: next}
		if next.Phase == playback.Pop {
			s.Attack = g.attack(id, next.Score-b.Score)
		}
		return []room.Event{snapshotEvent.New(s)}
	}
	all := g.queues()
	all.release(id)
	end := resolvedEvent.New(resolved{id, b.Chain, b.Score, b.Field, b.Field == puyo.Field{}, all})
	return append([]room.Event{end}, g.endTurn(in, id, b.Field, all)...)
}

// attack turns one step's points into nuisance, which cancels the player's own queue first.
func (g *game) attack(id room.MemberID, points int) *attack {
	b, all := g.Boards[id], g.queues()
	made, carry := b.nuisanceFor(points, g.rateOf(id))
	cancelled := all.cancel(id, made)
	all.send(id, g.rivals(id), made-cancelled)
	return &attack{Cancelled: cancelled, Sent: made - cancelled, Carry: carry, Total: b.Total + points, Queues: all}
}

func (b *board) nuisanceFor(points, rate int) (count, carry int) {
	count, carry = (b.Carry+points)/rate, (b.Carry+points)%rate
	if b.AllClear {
		count += allClearBonus
	}
	return count, carry
}

// endTurn follows a placement and its chain: nuisance falls if any is ready, and otherwise the next pair comes.
func (g *game) endTurn(in room.Input, id room.MemberID, field puyo.Field, all queues) []room.Event {
	count := min(all[id].Ready, maxFall)
	if count == 0 {
		return g.nextPair(in, id, field)
	}
	all.cancel(id, count)
	field, cells := dropNuisance(field, count, in.Rand)
	return []room.Event{nuisanceEvent.New(nuisanceDropped{id, field, orEmpty(cells), count, all})}
}

// dropNuisance drops nuisance in full rows, and the rest in distinct random columns. What finds no room vanishes.
func dropNuisance(field puyo.Field, count int, random *rand.Rand) (_ puyo.Field, cells []puyo.Pos) {
	heights, columns := field.Heights(), random.Perm(puyo.Columns)
	for i := range count {
		column := columns[i%puyo.Columns]
		heights[column]++
		if cell := (puyo.Pos{puyo.Rows - heights[column], column}); cell.Valid() {
			field.Set(cell, puyo.Nuisance)
			cells = append(cells, cell)
		}
	}
	return field, cells
}

func (g *game) nextPair(in room.Input, id room.MemberID, field puyo.Field) []room.Event {
	if field.Dead() {
		return []room.Event{lostEvent.New(lost{id})}
	}
	if reason := g.limitReached(instantOf(in.Now)); reason != "" {
		return g.endSolo(in, reason)
	}
	return []room.Event{g.spawn(id, g.Boards[id].Piece+1)}
}

// spawn is the only way that pairs leave the secret deal.
func (g *game) spawn(id room.MemberID, piece int) room.Event {
	sequence, n := &g.Deal.Sequence, piece-g.Deal.First
	return pieceEvent.New(spawned{id, piece, []puyo.Pair{sequence.At(n), sequence.At(n + 1), sequence.At(n + 2)}})
}
