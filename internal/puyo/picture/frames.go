package picture

import (
	"slices"

	"popline/internal/puyo/playback"
	"popline/internal/puyo/position"
	"popline/room/puyo"
)

// frame is one picture, before it is drawn.
type frame struct {
	sprites      []sprite
	queue        []puyo.Pair
	chain, score int
	// delay is in hundredths of a second.
	delay int
}

type sprite struct {
	tile
	row    float64
	column int
}

// spritesOf lists the puyos of a field, each joined to its like neighbours.
func spritesOf(field puyo.Field) (sprites []sprite) {
	for row := range puyo.Rows {
		for column := range puyo.Columns {
			t := tile{kind: field.At(puyo.Pos{row, column})}
			if t.kind == puyo.Empty {
				continue
			}
			for i, n := range neighbours {
				visible := row > 0 && row+n.down > 0
				t.joins[i] = visible && t.kind.IsColour() && field.At(puyo.Pos{row + n.down, column + n.across}) == t.kind
			}
			sprites = append(sprites, sprite{t, float64(row), column})
		}
	}
	return sprites
}

// timeline gathers the frames of an animation.
type timeline struct {
	// smooth adds the frames in between: falling, flashing and bursting.
	smooth bool
	now    frame
	frames []frame
}

const (
	openingDelay, closingDelay = 90, 250
	landedDelay, restDelay     = 22, 20
	litDelay, flickDelay       = 28, 6
)

// framesOf returns the frames of a position's moves and chains. They end at its moment, but a chain that has not begun is
// played through. As in a room, the tally is that of the latest move's chain.
func framesOf(p position.Position) []frame {
	s := timeline{smooth: countKeyFrames(p) <= maxSmoothKeyFrames, now: frame{queue: p.Pairs}}
	s.show(spritesOf(p.Field), openingDelay)
	field, landings := p.Field.Settled(), p.SoFar().Landings()
	if field != p.Field {
		s.fall(p.Field)
	}
	// latest is where the latest move's chain begins.
	latest := len(s.frames)
	if len(landings) == 0 {
		s.pop(field)
	}
	for i, landed := range landings {
		s.now = frame{queue: p.Pairs[i+1:]}
		s.drop(field, landed)
		latest = len(s.frames)
		field = s.pop(landed)
	}
	if shown, over := p.Shown(); shown.Phase != "" && !over {
		s.cut(latest, shown)
		s.frames = append(s.frames, shownFrame(p))
	}
	s.frames[len(s.frames)-1].delay = closingDelay
	return s.frames
}

// cut removes the frames that follow a snapshot, of the chain that begins at a frame.
func (s *timeline) cut(begins int, shown playback.Snapshot) {
	lastWholeStep := shown.Chain
	if shown.Phase == playback.Pop {
		lastWholeStep--
	}
	later := slices.IndexFunc(s.frames[begins:], func(f frame) bool { return f.chain > lastWholeStep })
	s.frames = s.frames[:begins+later]
}

func (s *timeline) show(sprites []sprite, delay int) {
	s.now.sprites, s.now.delay = sprites, delay
	s.frames = append(s.frames, s.now)
}

// faller is a puyo on its way from one row to another.
type faller struct {
	sprite
	to float64
}

// glide shows puyos falling past a field that stays still.
func (s *timeline) glide(still puyo.Field, fallers []faller) {
	if !s.smooth || len(fallers) == 0 {
		return
	}
	longest := 0.0
	for _, f := range fallers {
		longest = max(longest, f.to-f.row)
	}
	for _, progress := range []float64{0.15, 0.4, 0.72} {
		sprites := spritesOf(still)
		for _, f := range fallers {
			sprites = append(sprites, sprite{tile{kind: f.kind}, min(f.to, f.row+progress*longest), f.column})
		}
		s.show(sprites, flickDelay)
	}
}

// drop shows a pair coming down from the top.
func (s *timeline) drop(before, landed puyo.Field) {
	var pair []faller
	for _, p := range spritesOf(landed) {
		if before.At(p.pos()) == puyo.Empty {
			to := p.row
			p.row = 0
			if len(pair) > 0 && pair[0].column == p.column {
				pair[0].row = -1
			}
			pair = append(pair, faller{p, to})
		}
	}
	s.glide(before, pair)
	s.show(spritesOf(landed), landedDelay)
}

// fall shows floating puyos coming to rest.
func (s *timeline) fall(floating puyo.Field) {
	var fallers []faller
	var heights [puyo.Columns]int
	still := floating
	for _, p := range slices.Backward(spritesOf(floating)) {
		heights[p.column]++
		if to := float64(puyo.Rows - heights[p.column]); to > p.row {
			fallers = append(fallers, faller{p, to})
			still.Set(p.pos(), puyo.Empty)
		}
	}
	s.glide(still, fallers)
	s.show(spritesOf(floating.Settled()), restDelay)
}

// pop shows the chain of a settled field, and returns what it leaves.
func (s *timeline) pop(field puyo.Field) puyo.Field {
	for _, step := range position.Steps(field) {
		s.now.chain++
		s.now.score += step.Score
		lit, rest := spritesOf(field), field
		for i, p := range lit {
			lit[i].lit = slices.Contains(step.Cells, p.pos())
		}
		s.show(lit, litDelay)
		for _, at := range step.Cells {
			rest.Set(at, puyo.Empty)
		}
		for frame := 1; s.smooth && frame <= burstFrames; frame++ {
			sprites := spritesOf(rest)
			for _, at := range step.Cells {
				sprites = append(sprites, sprite{tile{kind: field.At(at), burst: frame}, float64(at[0]), at[1]})
			}
			s.show(sprites, flickDelay)
		}
		s.fall(rest)
		field = step.After
	}
	return field
}

func (s sprite) pos() puyo.Pos { return puyo.Pos{int(s.row), s.column} }
