package versus

import (
	"slices"
	"time"

	"popline/internal/puyo/playback"
	"popline/room"
)

func (g *game) Apply(e room.Event) error {
	g.Bytes += len(e.Data)
	return eventList.Apply(g, e)
}

func (g *game) applyRules(o options, _ time.Time) { g.match = match{Rules: o} }

func (g *game) applyDealt(d deal, at time.Time) {
	g.Deal, g.Began, g.Active = &d, instantOf(at), instantOf(at)
}

func (g *game) applyNamed(n named, _ time.Time) {
	if _, plays := g.Names[n.Member]; plays {
		g.Names[n.Member] = n.Name
	}
}

func (g *game) applyHeld(h held, _ time.Time) { g.Boards[h.By].Held = &h.hold }

func (g *game) applyStarted(s started, at time.Time) {
	g.Resumed = instantOf(at)
	g.ID, g.Order, g.Names, g.Running = s.Match, s.Order, s.Names, true
	g.Solo, g.Wins = s.Solo, map[room.MemberID]int{}
	for _, id := range s.Order {
		g.Wins[id] = 0
	}
	g.clearBoards()
}

func (g *game) applySetup(s setup, _ time.Time) {
	for id, field := range s.Fields {
		g.Boards[id].Field = field
	}
	g.setQueues(s.Queues)
}

func (g *game) applyWave(w wave, at time.Time) {
	g.Waves, g.Active = w.Wave, instantOf(at)
	g.setQueues(w.Queues)
}

func (g *game) applyCountdown(c countdown, at time.Time) {
	g.Round, g.GoAt, g.Final = c.Round, c.GoAt, nil
	if c.Resumed {
		g.Resumed = instantOf(at)
	}
}

func (g *game) applyGo(_ countdownEnded, at time.Time) {
	now := instantOf(at)
	g.GoAt, g.Began, g.Active = 0, g.Began+now-g.Active, now
	for _, b := range g.Boards {
		b.Since = now
	}
}

func (g *game) applyMargin(m margin, at time.Time) { g.Rate, g.Active = m.Rate, instantOf(at) }

func (g *game) applyRound(r roundOver, at time.Time) {
	g.Wins, g.Active = r.Wins, instantOf(at)
	if r.Winner == nil {
		g.Draws++
	}
	g.noteInterruptedPairs(instantOf(at))
	g.Final = map[room.MemberID]finalBoard{}
	for id, b := range g.Boards {
		g.Final[id] = finalBoard{Field: b.Field, State: b.State, Total: b.Total}
	}
	g.clearBoards()
}

func (g *game) applyFinished(f finished, at time.Time) {
	g.noteInterruptedPairs(instantOf(at))
	g.Running, g.GoAt, g.Deal, g.Winners, g.challengers = false, 0, nil, f.Winners, f.challengers
	g.Reason, g.Places, g.Left, g.Paused = f.Reason, f.Places, f.Left, false
}

func (g *game) noteActivity(at time.Time) {
	if !g.stopped() {
		g.Active = instantOf(at)
	}
}

// touchBoard returns a player's board, and restarts its timer.
func (g *game) touchBoard(id room.MemberID, at time.Time) *board {
	g.noteActivity(at)
	g.Boards[id].Since = instantOf(at)
	return g.Boards[id]
}

func (g *game) applyPiece(s spawned, at time.Time) {
	b := g.touchBoard(s.By, at)
	b.State, b.Piece, b.Pairs, g.LastPiece = falling, s.Piece, s.Pairs, max(g.LastPiece, s.Piece)
}

func (g *game) applyPlaced(p placed, at time.Time) {
	b := g.touchBoard(p.By, at)
	b.State, b.Held, b.Field = chaining, nil, p.Field
}

func (g *game) applySnapshot(s chainSnapshot, at time.Time) {
	b := g.touchBoard(s.By, at)
	b.Snapshot = s.Snapshot
	if s.Attack != nil {
		b.Carry, b.Total, b.AllClear = s.Attack.Carry, s.Attack.Total, false
		g.setQueues(s.Attack.Queues)
		g.noteChain(s.By, s.Chain)
	}
}

func (m *match) noteChain(by room.MemberID, length int) {
	if m.BestChains == nil {
		m.BestChains = map[room.MemberID]int{}
	}
	m.BestChains[by] = max(m.BestChains[by], length)
}

func (g *game) applyResolved(r resolved, at time.Time) {
	b := g.touchBoard(r.By, at)
	b.Snapshot, b.AllClear = playback.Snapshot{Field: r.Field}, r.AllClear
	g.setQueues(r.Queues)
}

func (g *game) applyNuisance(n nuisanceDropped, at time.Time) {
	b := g.touchBoard(n.By, at)
	b.State, b.Field = takingNuisance, n.Field
	g.setQueues(n.Queues)
}

func (g *game) applyLost(l lost, at time.Time) {
	b := g.touchBoard(l.By, at)
	b.State, b.Held, b.Snapshot = defeated, nil, playback.Snapshot{Field: b.Field}
	g.Out = append(g.Out, l.By)
}

func (g *game) applyForfeited(f forfeited, _ time.Time) {
	g.Left = append(g.Left, f.By)
	g.setQueues(f.Queues)
}

func (m *match) setQueues(all queues) {
	for id, q := range all {
		m.Boards[id].Queue = q
	}
}

func (g *game) clearBoards() {
	before := g.Boards
	g.Boards, g.Rate, g.Out = map[room.MemberID]*board{}, firstRate, nil
	for _, id := range g.Order {
		if g.Boards[id] = (&board{State: waiting}); before[id] != nil {
			g.Boards[id].Piece = before[id].Piece
		}
		if slices.Contains(g.Left, id) {
			g.Boards[id].State = defeated
		}
	}
}

// noteInterruptedPairs notes the pairs whose placements may still be on the wire.
func (g *game) noteInterruptedPairs(at instant) {
	interrupted := map[room.MemberID]int{}
	for id, b := range g.Boards {
		if b.awaitsPlacement() {
			interrupted[id] = b.Piece
		}
	}
	if len(interrupted) > 0 {
		g.Interrupted, g.InterruptedAt = interrupted, at
	}
}
