package picture

import (
	"image"
	"image/color"
	"sync"

	"popline/room/puyo"
)

// palette holds the colours of the art, and blends of those that meet at an edge.
type palette struct {
	color.Palette
	// nearest is indexed by the top five bits of red, green and blue.
	nearest [1 << 15]uint8
}

// unchanged is the index of the transparent colour.
const unchanged = 0

var sharedPalette = sync.OnceValue(func() *palette {
	p := &palette{Palette: color.Palette{
		color.Transparent, wall, rim, muted, checkers[0], checkers[1], hiddenRow, ink, white,
	}}
	blends := [][2]color.RGBA{{white, ink}, {wall, white}, {wall, yellow}, {wall, muted}, {checkers[0], rim}}
	for _, style := range styles[puyo.Red:] {
		p.Palette = append(p.Palette, style.fill, style.edge)
		blends = append(blends, [][2]color.RGBA{
			{style.fill, style.edge}, {style.fill, ink}, {style.fill, white}, {style.edge, checkers[1]}, {style.edge, white},
		}...)
	}
	pure := len(p.Palette)
	const steps = 6
	for _, ends := range blends {
		for i := 1; i < steps; i++ {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*i + int(b)*(steps-i)) / steps) }
			p.Palette = append(p.Palette, color.RGBA{mix(ends[0].R, ends[1].R), mix(ends[0].G, ends[1].G), mix(ends[0].B, ends[1].B), 0xff})
		}
	}
	for i := range p.nearest {
		p.nearest[i] = uint8(p.Index(color.RGBA{uint8(i>>10<<3 | 4), uint8(i>>5<<3 | 4), uint8(i<<3 | 4), 0xff}))
	}
	// Flat areas keep their exact colour, even where a blend is nearer the middle of its bucket.
	for i := unchanged + 1; i < pure; i++ {
		p.nearest[bucket(p.Palette[i].(color.RGBA))] = uint8(i)
	}
	return p
})

func bucket(c color.RGBA) int { return int(c.R>>3)<<10 | int(c.G>>3)<<5 | int(c.B>>3) }

// difference returns the frame that turns one image into the next.
func (p *palette) difference(previous, next *image.RGBA) *image.Paletted {
	frame := image.NewPaletted(changedArea(previous, next), p.Palette)
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		start, end := next.PixOffset(frame.Rect.Min.X, y), next.PixOffset(frame.Rect.Max.X, y)
		was, is, row := previous.Pix[start:end], next.Pix[start:end], frame.Pix[frame.PixOffset(frame.Rect.Min.X, y):]
		for i := 0; i < len(is); i += 4 {
			if [4]byte(is[i:]) != [4]byte(was[i:]) {
				row[i/4] = p.nearest[bucket(color.RGBA{R: is[i], G: is[i+1], B: is[i+2]})]
			}
		}
	}
	return frame
}
