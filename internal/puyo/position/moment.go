package position

import (
	"slices"

	"popline/internal/puyo/playback"
	"popline/room/puyo"
)

// maxSnapshot is the last snapshot of the longest chain: one as the field settles, and two for each of 19 steps.
const maxSnapshot = 1 + 2*(fieldCells/4)

// Moment is how far a position has been played.
type Moment struct {
	// Played is how many of the moves are down.
	Played int `json:"played"`
	// Snapshot is how many snapshots of the chain that follows have been shown. With 0, nothing has popped yet.
	Snapshot int `json:"snapshot"`
}

// Screen is what a room shows of its position, under the names that its view has.
type Screen struct {
	Played int        `json:"played"`
	Chain  int        `json:"chain"`
	Field  puyo.Field `json:"field"`
}

// snapshots lists the latest field, and then each snapshot of its chain.
func (p Position) snapshots() (list []playback.Snapshot) {
	field, _ := p.Latest()
	for s, more := (playback.Snapshot{Field: field}), true; more; s, more = s.Next() {
		list = append(list, s)
	}
	return list
}

// Showing returns the position at the moment that a screen shows.
func (p Position) Showing(screen Screen) (Position, error) {
	p.At = &Moment{Played: screen.Played}
	if err := p.Check(); err != nil {
		return Position{}, err
	}
	list := p.snapshots()
	p.At.Snapshot = slices.IndexFunc(list, func(s playback.Snapshot) bool {
		return s.Field == screen.Field && s.Chain == screen.Chain
	})
	// A room may also show what a chain left without its tally.
	if end := len(list) - 1; p.At.Snapshot < 0 && list[end].Field == screen.Field {
		p.At.Snapshot = end
	}
	if p.At.Snapshot < 0 {
		return Position{}, errMoment
	}
	if len(p.Moves) == 0 && p.At.Snapshot == 0 {
		p.At = nil // There is no other moment to take it for.
	}
	return p, nil
}

// Shown returns the snapshot that At names, and whether its chain is over. With no At, it is the latest field.
func (p Position) Shown() (shown playback.Snapshot, over bool) {
	list, index := p.snapshots(), 0
	if p.At != nil {
		index = min(p.At.Snapshot, len(list)-1)
	}
	return list[index], index == len(list)-1
}

// AsShown returns the field at the position's moment with the pairs still to come, for a format that holds no moment.
// A position with no At is returned whole.
func (p Position) AsShown() Position {
	if p.At == nil {
		return p
	}
	shown, _ := p.Shown()
	_, played := p.Latest()
	return Position{Field: shown.Field, Pairs: p.Pairs[played:], Goal: p.Goal}
}

// SoFar returns the position without the moves that come after its moment.
func (p Position) SoFar() Position {
	if p.At != nil {
		p.Moves = p.Moves[:p.At.Played]
	}
	return p
}
