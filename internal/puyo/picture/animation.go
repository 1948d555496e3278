package picture

import (
	"bytes"
	"context"
	"image"
	"image/gif"

	"popline/internal/puyo/position"
)

// maxSmoothKeyFrames is where an animation gives up the frames in between. It then has only its
// key frames: one for each move and two for each step, which the bound on pairs keeps under 600.
const maxSmoothKeyFrames = 50

// framesPerKeyFrame is the most that a smooth animation has.
const framesPerKeyFrame = 4

// Frames returns at least the number of frames in a position's GIF, at little cost.
func Frames(p position.Position) int {
	keyFrames := countKeyFrames(p)
	if keyFrames <= maxSmoothKeyFrames {
		return keyFrames * framesPerKeyFrame
	}
	return keyFrames
}

func countKeyFrames(p position.Position) int {
	const opening = 2 // The field as it stands, and once it has settled.
	landings := p.SoFar().Landings()
	if len(landings) == 0 {
		return opening + 2*p.Field.Resolve().Chains
	}
	keyFrames := opening
	for _, landed := range landings {
		keyFrames += 1 + 2*landed.Resolve().Chains
	}
	return keyFrames
}

// GIF animates a position's moves and chains up to its moment, in a loop. It stops early if ctx ends.
func GIF(ctx context.Context, p position.Position) ([]byte, error) {
	renderer, colours := newRenderer(p.Goal), sharedPalette()
	animation := gif.GIF{Config: image.Config{ColorModel: colours.Palette, Width: width, Height: height}}
	previous := image.NewRGBA(renderer.canvas.Rect)
	for _, frame := range framesOf(p) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		drawn := renderer.draw(frame)
		animation.Image = append(animation.Image, colours.difference(previous, drawn))
		animation.Delay = append(animation.Delay, frame.delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		copy(previous.Pix, drawn.Pix)
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

// changedArea returns a rectangle, never empty, around the pixels that differ.
func changedArea(a, b *image.RGBA) image.Rectangle {
	const run = 20 // Pixels compared at once. It divides the width.
	var area image.Rectangle
	for y := range height {
		for x := 0; x < width; x += run {
			if i := a.PixOffset(x, y); !bytes.Equal(a.Pix[i:i+4*run], b.Pix[i:i+4*run]) {
				area = area.Union(image.Rect(x, y, x+run, y+1))
			}
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}
