// Package picture draws puyo positions as PNG and animated GIF, in the page's style.
// It takes positions that pass [position.Position.Check].
package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"popline/internal/puyo/position"
)

// The shape that chat apps show without cropping.
const (
	CardWidth  = 1200
	CardHeight = height
)

// PNG draws a position at its moment, or else as its last move lands.
func PNG(p position.Position) ([]byte, error) { return still(shownFrame(p), p.Goal, width) }

// Card is for a link's preview. It has a wider ground, and shows a chain before it pops, which says more than what it left.
func Card(p position.Position) ([]byte, error) { return still(landingFrame(p), p.Goal, CardWidth) }

// landingFrame has the latest field, and the tally of the chain that is about to pop.
func landingFrame(p position.Position) frame {
	field, played := p.Latest()
	result := field.Resolve()
	return frame{sprites: spritesOf(field), queue: p.Pairs[played:], chain: result.Chains, score: result.Score}
}

func shownFrame(p position.Position) frame {
	f := landingFrame(p)
	if shown, _ := p.Shown(); shown.Phase != "" {
		f.sprites, f.chain, f.score = spritesOf(shown.Field), shown.Chain, shown.Score
	}
	return f
}

func still(f frame, goal *position.Goal, wide int) ([]byte, error) {
	drawn := newRenderer(goal).draw(f)
	canvas := image.NewRGBA(image.Rect(0, 0, wide, height))
	fillRect(canvas, canvas.Rect, wall)
	draw.Draw(canvas, drawn.Rect.Add(image.Pt((wide-width)/2, 0)), drawn, image.Point{}, draw.Src)

	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, canvas)
	return file.Bytes(), err
}
