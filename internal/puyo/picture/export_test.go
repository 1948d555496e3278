package picture

import (
	"popline/internal/puyo/position"
	"popline/room/puyo"
)

// Seen is what a frame shows.
type Seen struct {
	Field               puyo.Field
	Pairs, Chain, Score int
}

func (f frame) seen() Seen {
	s := Seen{Pairs: len(f.queue), Chain: f.chain, Score: f.score}
	for _, p := range f.sprites {
		s.Field.Set(p.pos(), p.kind)
	}
	return s
}

func SeenInPNG(p position.Position) Seen { return shownFrame(p).seen() }

func SeenAtEndOfGIF(p position.Position) Seen {
	frames := framesOf(p)
	return frames[len(frames)-1].seen()
}

var FieldIn = fieldIn
