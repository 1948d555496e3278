package versus

import (
	"fmt"

	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

// The data of the events about a match and its rounds.
type (
	started struct {
		Match  string                   `json:"match"`
		Order  []room.MemberID          `json:"order"`
		Names  map[room.MemberID]string `json:"names"`
		Target int                      `json:"target"`
	}
	countdown struct {
		Round   int     `json:"round"`
		MS      int64   `json:"ms"`
		GoAt    instant `json:"go_at"`
		Resumed bool    `json:"resumed"`
	}
	released struct {
		Round int `json:"round"`
	}
	margin struct {
		Rate int `json:"rate"`
	}
	roundOver struct {
		Winner *room.MemberID        `json:"winner"`
		Round  int                   `json:"round"`
		Wins   map[room.MemberID]int `json:"wins"`
		Reason string                `json:"reason"`
	}
	finished struct {
		Match   string                `json:"match"`
		Winners []room.MemberID       `json:"winners"`
		Wins    map[room.MemberID]int `json:"wins"`
		Reason  string                `json:"reason"`
		Ended   bool                  `json:"ended,omitempty"`
		standing
	}
)

// The data of the events about one board.
type (
	spawned struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		Pairs []puyo.Pair   `json:"pairs"`
	}
	held struct {
		By room.MemberID `json:"by"`
		hold
	}
	placed struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		puyo.Move
		Field puyo.Field  `json:"field"`
		Cells [2]puyo.Pos `json:"cells"`
		Pops  bool        `json:"pops"`
		Auto  bool        `json:"auto"`
	}
	stepped struct {
		By room.MemberID `json:"by"`
		playback.Snapshot
		Attack *attack `json:"attack,omitempty"`
	}
	attack struct {
		Cancelled int    `json:"cancelled"`
		Sent      int    `json:"sent"`
		Carry     int    `json:"carry"`
		Total     int    `json:"total"`
		Queues    queues `json:"queues"`
	}
	resolved struct {
		By       room.MemberID `json:"by"`
		Chains   int           `json:"chains"`
		Score    int           `json:"score"`
		Field    puyo.Field    `json:"field"`
		AllClear bool          `json:"all_clear"`
		Queues   queues        `json:"queues"`
	}
	buried struct {
		By     room.MemberID `json:"by"`
		Field  puyo.Field    `json:"field"`
		Cells  []puyo.Pos    `json:"cells"`
		Count  int           `json:"count"`
		Queues queues        `json:"queues"`
	}
	lost struct {
		By room.MemberID `json:"by"`
	}
)

func (g *game) Apply(e room.Event) error {
	at := instantOf(e.At)
	g.Bytes += len(e.Data)
	switch e.Type {
	case "rules":
		return room.Apply(e, func(o options) { g.match = match{Rules: o} })
	case "started":
		return room.Apply(e, func(s started) {
			g.ID, g.Order, g.Names, g.Running = s.Match, s.Order, s.Names, true
			g.Wins = map[room.MemberID]int{s.Order[0]: 0, s.Order[1]: 0}
			g.clearBoards()
		})
	case "dealt":
		return room.Apply(e, func(d deal) { g.Deal, g.Began, g.Active = &d, at, at })
	case "countdown":
		return room.Apply(e, func(c countdown) {
			if g.Round, g.GoAt = c.Round, c.GoAt; c.Resumed {
				g.Resumed = at
			}
		})
	case "go":
		g.GoAt, g.Began, g.Active = 0, g.Began+at-g.Active, at
		for _, b := range g.Boards {
			b.Since = at
		}
		return nil
	case "margin":
		return room.Apply(e, func(m margin) { g.Rate, g.Active = m.Rate, at })
	case "round":
		return room.Apply(e, func(r roundOver) {
			if g.Wins = r.Wins; r.Winner == nil {
				g.Draws++
			}
			g.cutPairs(at)
			g.clearBoards()
		})
	case "finished":
		return room.Apply(e, func(f finished) {
			g.cutPairs(at)
			g.Running, g.GoAt, g.Deal, g.Winners, g.standing = false, 0, nil, f.Winners, f.standing
		})
	case "held":
		return room.Apply(e, func(h held) { g.Boards[h.By].Held = &h.hold })
	}
	return g.applyToBoard(e, at)
}

func (g *game) applyToBoard(e room.Event, at instant) error {
	moved := func(id room.MemberID) *board {
		g.Active, g.Boards[id].Since = at, at
		return g.Boards[id]
	}
	switch e.Type {
	case "piece":
		return room.Apply(e, func(s spawned) {
			b := moved(s.By)
			b.State, b.Piece, b.Pairs, g.LastPiece = falling, s.Piece, s.Pairs, max(g.LastPiece, s.Piece)
		})
	case "placed":
		return room.Apply(e, func(p placed) {
			b := moved(p.By)
			b.State, b.Held, b.Field = chaining, nil, p.Field
		})
	case "snapshot":
		return room.Apply(e, func(s stepped) {
			b := moved(s.By)
			if b.Snapshot = s.Snapshot; s.Attack != nil {
				b.Carry, b.Total, b.AllClear = s.Attack.Carry, s.Attack.Total, false
				g.setQueues(s.Attack.Queues)
			}
		})
	case "resolved":
		return room.Apply(e, func(r resolved) {
			b := moved(r.By)
			b.Snapshot, b.AllClear = playback.Snapshot{Field: r.Field}, r.AllClear
			g.setQueues(r.Queues)
		})
	case "nuisance":
		return room.Apply(e, func(n buried) {
			b := moved(n.By)
			b.State, b.Field = burying, n.Field
			g.setQueues(n.Queues)
		})
	case "lost":
		return room.Apply(e, func(l lost) { moved(l.By).State = defeated })
	}
	return fmt.Errorf("unknown versus event %q", e.Type)
}

func (m *match) setQueues(all queues) {
	for id, q := range all {
		m.Boards[id].Queue = q
	}
}

func (g *game) clearBoards() {
	before := g.Boards
	g.Boards, g.Rate = map[room.MemberID]*board{}, firstRate
	for _, id := range g.Order {
		if g.Boards[id] = (&board{State: waiting}); before[id] != nil {
			g.Boards[id].Piece = before[id].Piece
		}
	}
}

// cutPairs notes the pairs whose placements may still be on the wire.
func (g *game) cutPairs(at instant) {
	cut := map[room.MemberID]int{}
	for id, b := range g.Boards {
		if b.awaitsPlacement() {
			cut[id] = b.Piece
		}
	}
	if len(cut) > 0 {
		g.Cut, g.CutAt = cut, at
	}
}
