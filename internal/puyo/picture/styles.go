package picture

import (
	"fmt"
	"image/color"

	"popline/room/puyo"
)

// style is a kind of puyo as web/static/puyo/faces.js draws it: each has its own outline and face, so that none
// is known by colour alone. Paths are SVG path data in a 100-unit cell whose centre is 0,0.
type style struct {
	fill, edge                   color.RGBA
	body, whites, darks, strokes string
}

const (
	gloss     = "M-27-17Q-23-24-15-26"
	neckDown  = "M-30 10Q-15 50-30 90H30Q15 50 30 10z"
	neckRight = "M10-26Q50-12 90-26V36Q50 20 10 36z"
)

var (
	ink    = rgb(0x261a4a)
	white  = rgb(0xffffff)
	yellow = rgb(0xffd43b)
)

var styles = [...]style{
	puyo.Red: {
		fill: rgb(0xff5c72), edge: rgb(0x8f1233),
		body:    "M-36-44L-17-34Q0-40 17-34L36-44Q40-30 36-19C54 16 32 44 0 44S-54 16-36-19Q-40-30-36-44z",
		whites:  "M-29-10L-5 0A12.5 12.5 0 1 1-29-10zM29-10L5 0A12.5 12.5 0 1 0 29-10z",
		darks:   disc(-15, 3, 5.5) + disc(15, 3, 5.5),
		strokes: "M-31-12L-5-1M31-12L5-1M-8 27Q0 21 8 27",
	},
	puyo.Green: {
		fill: rgb(0x4fd675), edge: rgb(0x126b38),
		body:    "M-4-33Q-20-34-22-47Q-6-49 0-39Q6-49 22-47Q20-34 4-33C56-30 58 44 0 44S-56-30-4-33z",
		darks:   "M-14 13H14C14 33-14 33-14 13z",
		strokes: "M-27 1Q-18-14-9 1M9 1Q18-14 27 1",
	},
	puyo.Blue: {
		fill: rgb(0x55a8ff), edge: rgb(0x16449c),
		body:    "M4-47C12-30 43-24 43 8S22 44 0 44S-43 38-43 8S-14-28 4-47z",
		whites:  "M-29 2H-5C-5 19-29 19-29 2zM5 2H29C29 19 5 19 5 2z",
		darks:   "M-23 2H-11C-11 13-23 13-23 2zM11 2H23C23 13 11 13 11 2z" + disc(0, 27, 4.5),
		strokes: "M-30 2H-4M4 2H30",
	},
	puyo.Yellow: {
		fill: yellow, edge: rgb(0x96600a),
		body: "M0-45Q10-45 19-28Q43-26 45-14Q46-6 36 9Q39 36 29 42Q20 46 0 38Q-20 46-29 42Q-39 36-36 9" +
			"Q-46-6-45-14Q-43-26-19-28Q-10-45 0-45z",
		darks:   disc(-15, -2, 6.5) + disc(15, -2, 6.5),
		strokes: "M-12 14Q-6 23 0 14Q6 23 12 14",
	},
	puyo.Purple: {
		fill: rgb(0xb983ff), edge: rgb(0x54239e),
		body:    "M-42 0C-42-56 42-56 42 0V34Q36 50 21 39Q10 49 0 40Q-10 49-21 39Q-36 50-42 34z",
		whites:  disc(0, -7, 19) + "M-13 22h10l-5 10zM3 22h10l-5 10z",
		darks:   disc(0, -6, 9),
		strokes: "M-17 22H17",
	},
	puyo.Nuisance: {
		fill: rgb(0xc9cbdc), edge: rgb(0x565873),
		body:    "M-17-37H17L38-16V19L18 40H-18L-38 19V-16z",
		strokes: "M-22-9l13 13m0-13l-13 13M9-9l13 13m0-13l-13 13M-8 20H8",
	},
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func disc(x, y, r float64) string {
	k := 0.5523 * r // A cubic with handles this long is a quarter circle.
	return fmt.Sprintf("M%.2f %.2f", x-r, y) + fmt.Sprintf(
		"c0 -%.2[2]f %.2[3]f -%.2[1]f %.2[1]f -%.2[1]fs%.2[1]f %.2[3]f %.2[1]f %.2[1]f"+
			"s-%.2[3]f %.2[1]f -%.2[1]f %.2[1]fs-%.2[1]f -%.2[3]f -%.2[1]f -%.2[1]fz", r, k, r-k)
}
