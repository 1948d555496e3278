package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"popline/internal/puyo/position"
	"popline/room/puyo"
)

// The well is on the left, and a panel on its right.
const (
	width, height = 500, 630
	margin        = (height - puyo.Rows*cell) / 2
	panelLeft     = 2*margin + puyo.Columns*cell - 4
	panelWidth    = width - panelLeft - margin/2

	goalTop, queueTop, tallyTop = 106, 262, 496
	queueColumns, queueRows     = 3, 2
)

var (
	well = image.Rect(0, 0, puyo.Columns*cell, puyo.Rows*cell).Add(image.Pt(margin, margin))

	wall      = rgb(0x2f2370)
	rim       = rgb(0x8f7bf0)
	muted     = rgb(0xc3b8f5)
	checkers  = [2]color.RGBA{rgb(0x171038), rgb(0x1f1748)}
	hiddenRow = rgb(0x3b3169)
)

// background is what every picture has behind it.
var background = sync.OnceValue(func() *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	fillRect(canvas, canvas.Rect, wall)
	p := newPen(canvas, rasterx.Identity).moved(margin, margin)
	outline := fmt.Sprintf("M0 0H%dV%dH0z", well.Dx(), well.Dy())
	p.stroke(outline, checkers[0], 20)
	p.stroke(outline, rim, 13)
	for row := range puyo.Rows {
		for column := range puyo.Columns {
			corner := well.Min.Add(image.Pt(column, row).Mul(cell))
			shade := checkers[(row+column)%2]
			if row == 0 {
				shade = hiddenRow
			}
			fillRect(canvas, image.Rect(0, 0, cell, cell).Add(corner), shade)
		}
	}
	const dash = cell / 4
	for x := well.Min.X + dash/2; x < well.Max.X; x += 2 * dash {
		fillRect(canvas, image.Rect(0, -1, dash, 1).Add(image.Pt(x, well.Min.Y+cell)), muted)
	}
	write(canvas, newFace(38), yellow, margin+30, "Popline")
	return canvas
})

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // The font is built in, and sound.
	return parsed
})

// newFace returns a face for one goroutine.
func newFace(pixels float64) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: pixels, DPI: 72}) // It has no way to fail.
	return face
}

// renderer draws the frames of one position.
type renderer struct {
	backdrop, canvas   *image.RGBA
	label, body, large font.Face
}

func newRenderer(goal *position.Goal) *renderer {
	s := &renderer{
		backdrop: image.NewRGBA(background().Rect), canvas: image.NewRGBA(background().Rect),
		label: newFace(15), body: newFace(19), large: newFace(32),
	}
	copy(s.backdrop.Pix, background().Pix)
	if goal != nil {
		write(s.backdrop, s.label, muted, goalTop, "GOAL")
		wording := goal.String()
		for i, line := range wrap(s.body, strings.ToUpper(wording[:1])+wording[1:]) {
			write(s.backdrop, s.body, white, goalTop+26+23*i, line)
		}
	}
	return s
}

// draw returns an image that is good until the next call.
func (s *renderer) draw(shown frame) *image.RGBA {
	copy(s.canvas.Pix, s.backdrop.Pix)
	inWell := s.canvas.SubImage(well).(*image.RGBA)
	for _, sprite := range shown.sprites {
		stamp(inWell, sprite.tile, well.Min.Add(image.Pt(sprite.column*cell, int(sprite.row*cell))))
	}
	s.drawQueue(shown.queue)
	if shown.chain > 0 {
		write(s.canvas, s.large, yellow, tallyTop+40, strconv.Itoa(shown.chain)+"-chain")
	}
	if shown.score > 0 {
		write(s.canvas, s.label, muted, tallyTop+72, "SCORE")
		write(s.canvas, s.large, white, tallyTop+105, humanize.Comma(int64(shown.score)))
	}
	return s.canvas
}

func (s *renderer) drawQueue(queue []puyo.Pair) {
	if len(queue) == 0 {
		return
	}
	const gap, room = 12, queueColumns * queueRows
	label := "NEXT"
	if len(queue) > room {
		label = fmt.Sprintf("NEXT %d OF %d", room, len(queue))
	}
	write(s.canvas, s.label, muted, queueTop, label)
	for i, pair := range queue[:min(len(queue), room)] {
		corner := image.Pt(panelLeft+i%queueColumns*(cell+gap), queueTop+gap+i/queueColumns*(2*cell+gap))
		stamp(s.canvas, tile{kind: pair.Child}, corner)
		stamp(s.canvas, tile{kind: pair.Axis}, corner.Add(image.Pt(0, cell)))
	}
}

func stamp(canvas *image.RGBA, t tile, corner image.Point) {
	draw.Draw(canvas, t.image().Rect.Add(corner), t.image(), image.Point{}, draw.Over)
}

func fillRect(canvas *image.RGBA, area image.Rectangle, colour color.Color) {
	draw.Draw(canvas, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// write puts a line of text on the panel.
func write(canvas *image.RGBA, face font.Face, colour color.Color, baseline int, text string) {
	writer := font.Drawer{Dst: canvas, Src: image.NewUniform(colour), Face: face, Dot: fixed.P(panelLeft, baseline)}
	writer.DrawString(text)
}

// wrap breaks a text into lines that fit the panel.
func wrap(face font.Face, text string) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && font.MeasureString(face, lines[last]+" "+word).Ceil() <= panelWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
