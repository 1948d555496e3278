package bingo

import (
	"slices"
	"time"

	"popline/room"
)

func (g *game) Apply(e room.Event) error { return eventList.Apply(g, e) }

func (g *game) applyListed(l listed, _ time.Time) { g.List, g.Selection = l.Words, selection{} }

func (g *game) applyDealt(d dealt, _ time.Time) {
	g.match = match{Rules: d.Rules, Names: d.Names, Cards: d.Cards, Words: d.Words, Drawn: d.Drawn}
	g.More, g.Goals = d.More, d.Goals
	g.Teams, g.Report = d.Teams, nil
}

func (g *game) applyArranged(a arranged, _ time.Time) { g.Cards[a.By] = a.Card }

func (g *game) applyNamed(n named, _ time.Time) {
	g.Evening.rename(n.Member, n.Name)
	if _, plays := g.Names[n.Member]; plays {
		g.Names[n.Member] = n.Name
	}
}

func (g *game) applyHeld(h held, _ time.Time) { g.Held, g.Asked = h.Number, append(g.Asked, h.Number) }

func (g *game) applyMarks(m marked, _ time.Time) { g.Marks = with(g.Marks, m.By, m.Marks) }

func (g *game) applyStarted(s started, at time.Time) {
	g.Matches++
	g.ID, g.Order = s.Match, s.Order
	// A hall may have no cards but paper ones.
	if len(s.Order) > 0 {
		g.Turn = s.Order[0]
	}
	g.TurnBegan, g.ClockBegan = at.UnixMilli(), at.UnixMilli()
}

func (g *game) applyStage(s staged, at time.Time) {
	g.Stage, g.Turn, g.Podium, g.Claims, g.TurnBegan = s.Stage, s.whose(), s.Podium, nil, at.UnixMilli()
}

func (g *game) applyReady(r byPlayer, _ time.Time) { g.Ready = append(g.Ready, r.By) }

func (g *game) applyCalled(c called, at time.Time) {
	g.Called, g.Last, g.Lines, g.Held = append(g.Called, c.Number), new(c.lastCall), c.Lines, 0
	g.Turn, g.TurnBegan = c.whose(), at.UnixMilli()
	g.Near, g.Checked = c.Near, nil
	if c.Word != "" {
		g.applyWordCalled(c)
	}
}

func (g *game) applyProgress(p progress, _ time.Time) { g.Lines = with(g.Lines, p.By, p.Lines) }

func (g *game) applyClaimed(c byPlayer, _ time.Time) { g.Claims = append(g.Claims, c.By) }

func (g *game) applyClock(_ clock, at time.Time) {
	g.TurnBegan, g.ClockBegan = at.UnixMilli(), at.UnixMilli()
}

func (g *game) applyAbandoned(a byPlayer, _ time.Time) {
	g.Gone, g.WentAt = append(g.Gone, a.By), with(g.WentAt, a.By, len(g.Called))
	g.Claims = slices.DeleteFunc(g.Claims, func(id room.MemberID) bool { return id == a.By })
}

func (g *game) applyFinished(f finished, _ time.Time) {
	g.Stage, g.Turn, g.Held, g.Claims = calling, "", 0, nil
	g.PausedAt = 0
	g.Winners, g.Wins, g.Podium, g.Ended = f.Winners, f.Wins, f.Podium, f.Ended
}

// with sets an entry in a map that may be nil.
func with[T any](byMember map[room.MemberID]T, id room.MemberID, value T) map[room.MemberID]T {
	if byMember == nil {
		byMember = map[room.MemberID]T{}
	}
	byMember[id] = value
	return byMember
}
