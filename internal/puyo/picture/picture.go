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

// PNG draws a position as its last move lands, with the chain that is about to pop.
func PNG(p position.Position) ([]byte, error) { return still(p, width) }

// Card is the PNG on a wider ground, for a link's preview.
func Card(p position.Position) ([]byte, error) { return still(p, CardWidth) }

func still(p position.Position, wide int) ([]byte, error) {
	field, played := p.Latest()
	result := field.Resolve()
	drawn := newRenderer(p.Goal).draw(frame{
		sprites: spritesOf(field), queue: p.Pairs[played:], chain: result.Chains, score: result.Score,
	})
	canvas := image.NewRGBA(image.Rect(0, 0, wide, height))
	fillRect(canvas, canvas.Rect, wall)
	draw.Draw(canvas, drawn.Rect.Add(image.Pt((wide-width)/2, 0)), drawn, image.Point{}, draw.Src)

	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, canvas)
	return file.Bytes(), err
}
