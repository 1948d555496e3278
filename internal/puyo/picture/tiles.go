package picture

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"popline/room/puyo"
)

// cell is the side of a cell, in pixels.
const cell = 44

// tile is one way that a puyo can look. There are a few hundred, each drawn once.
type tile struct {
	kind puyo.Cell
	// joins says, in the order of neighbours, which ones it has a neck to.
	joins [4]bool
	lit   bool
	// burst counts the frames since it popped.
	burst int
}

const burstFrames = 2

// neighbours gives each one's place, and the neck to it, which starts at the left or upper puyo of the two.
var neighbours = [4]struct {
	down, across int
	neck         string
}{{-1, 0, neckDown}, {0, 1, neckRight}, {1, 0, neckDown}, {0, -1, neckRight}}

var drawnTiles sync.Map

func (t tile) image() *image.RGBA {
	drawn, ok := drawnTiles.Load(t)
	if !ok {
		canvas := image.NewRGBA(image.Rect(0, 0, cell, cell))
		p := newPen(canvas, rasterx.Identity.Scale(cell/100.0, cell/100.0).Translate(50, 50))
		if t.burst > 0 {
			t.drawBurst(p)
		} else {
			t.drawPuyo(p)
		}
		drawn, _ = drawnTiles.LoadOrStore(t, canvas)
	}
	return drawn.(*image.RGBA)
}

func (t tile) drawPuyo(p pen) {
	style := styles[t.kind]
	if t.lit {
		style.fill = white
	}
	silhouette := func(draw func(pen, string)) {
		draw(p, style.body)
		for i, n := range neighbours {
			if t.joins[i] {
				draw(p.moved(100*float64(min(n.across, 0)), 100*float64(min(n.down, 0))), n.neck)
			}
		}
	}
	// All edges go under all fills, so that a group has one outline.
	silhouette(func(p pen, part string) { p.stroke(part, style.edge, 9) })
	silhouette(func(p pen, part string) { p.fill(part, style.fill) })
	p.stroke(gloss, color.NRGBA{0xff, 0xff, 0xff, 0x99}, 5)
	p.fill(style.whites, white)
	p.fill(style.darks, ink)
	p.stroke(style.strokes, ink, 5)
}

func (t tile) drawBurst(p pen) {
	const droplets = 7
	progress, colour := float64(t.burst)/(burstFrames+1), styles[t.kind].fill
	reach := 25 + 28*progress
	p.stroke(disc(0, 0, reach*0.55), colour, 12*(1-progress))
	for i := range droplets {
		y, x := math.Sincos(2 * math.Pi * float64(i) / droplets)
		p.fill(disc(reach*x, reach*y, 16*(1-progress)), colour)
	}
}

// pen draws SVG path data.
type pen struct {
	*rasterx.Stroker
	transform rasterx.Matrix2D
}

func newPen(canvas *image.RGBA, transform rasterx.Matrix2D) pen {
	size := canvas.Bounds().Size()
	scanner := rasterx.NewScannerGV(size.X, size.Y, canvas, canvas.Bounds())
	return pen{rasterx.NewStroker(size.X, size.Y, scanner), transform}
}

func (p pen) moved(x, y float64) pen { return pen{p.Stroker, p.transform.Translate(x, y)} }

func (p pen) fill(data string, colour color.Color) { p.paint(&p.Filler, data, colour) }

func (p pen) stroke(data string, colour color.Color, width float64) {
	p.SetStroke(fixed.Int26_6(64*width*p.transform.A), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	p.paint(p.Stroker, data, colour)
}

func (p pen) paint(adder rasterx.Adder, data string, colour color.Color) {
	var path oksvg.PathCursor
	if err := path.CompilePath(data); err != nil {
		panic(err) // Every path is this package's own.
	}
	p.Clear()
	path.AddTo(&rasterx.MatrixAdder{Adder: adder, M: p.transform})
	p.SetColor(colour)
	p.Draw()
}
