package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"popline/internal/puyo/position"
	"popline/room/puyo"
)

const (
	twoChain = "PRG...\nBRGO..\nBRGOY.\nPairs: RG BB\nMoves: 2-up\nGoal: make a chain of 2 or more"
	tall     = "RGBYRG RGBYRG BYRGBY BYRGBY RGBYRG RGBYRG BYRGBY BYRGBY RGBYRG RGBYRG RGBYRG RRGGBB"
)

// longest has the most pairs, and pops with every second one.
var longest = "......\nPairs:" + strings.Repeat(" RR", position.MaxPairs) + "\nMoves:" + strings.Repeat(" 1-up", position.MaxPairs)

func mustRead(t testing.TB, text string) position.Position {
	p, err := position.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// fieldIn reads a field back from a picture, by a point on each puyo's forehead.
func fieldIn(picture image.Image, left int) (field puyo.Field) {
	for i := range puyo.Rows * puyo.Columns {
		row, column := i/puyo.Columns, i%puyo.Columns
		seen := color.RGBAModel.Convert(picture.At(left+margin+column*cell+cell/2, margin+row*cell+8))
		for kind, style := range styles {
			if style.fill == seen {
				field.Set(puyo.Pos{row, column}, puyo.Cell(kind))
			}
		}
	}
	return field
}

func TestStillsShowTheLastLanding(t *testing.T) {
	p := mustRead(t, twoChain)
	for wide, drawStill := range map[int]func(position.Position) ([]byte, error){width: PNG, CardWidth: Card} {
		file, err := drawStill(p)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil || picture.Bounds() != image.Rect(0, 0, wide, height) {
			t.Fatalf("not a PNG %d wide: %v", wide, err)
		}
		if got := fieldIn(picture, (wide-width)/2); got != p.Landings()[0] {
			t.Errorf("the picture shows\n%v", got)
		}
	}
}

func TestGIFPlaysTheMoveAndEachStep(t *testing.T) {
	p := mustRead(t, twoChain)
	file, err := GIF(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	landed := p.Landings()[0]
	awaited := []puyo.Field{p.Field, landed, position.Steps(landed)[0].After, position.Steps(landed)[1].After}
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if len(awaited) > 0 && fieldIn(screen, 0) == awaited[0] {
			awaited = awaited[1:]
		}
	}
	if len(awaited) > 0 {
		t.Errorf("never shown:\n%v", awaited[0])
	}
}

func TestFramesAreBounded(t *testing.T) {
	for _, text := range []string{"......", "RRRR..\n......", twoChain, tall, longest} {
		p := mustRead(t, text)
		if played := len(framesOf(p)); played > Frames(p) || Frames(p) > 600 {
			t.Errorf("%.20q has %d frames, and %d were foretold", text, played, Frames(p))
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := GIF(cancelled, mustRead(t, longest)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestKindsDifferInOutline(t *testing.T) {
	for a := puyo.Red; a <= puyo.Nuisance; a++ {
		for b := puyo.Red; b < a; b++ {
			first, second, apart := tile{kind: a}.image().Pix, tile{kind: b}.image().Pix, 0
			for alpha := 3; alpha < len(first); alpha += 4 {
				if (first[alpha] > 127) != (second[alpha] > 127) {
					apart++
				}
			}
			if apart < cell*cell/20 {
				t.Errorf("the outlines of %v and %v differ in %d pixels", a, b, apart)
			}
		}
	}
}

func BenchmarkCard(b *testing.B) {
	p := mustRead(b, tall)
	for b.Loop() {
		if _, err := Card(p); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkGIF(b *testing.B) {
	for name, text := range map[string]string{"two-chain": twoChain, "tall": tall, "longest": longest} {
		p := mustRead(b, text)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				file, err := GIF(b.Context(), p)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file)), "bytes")
			}
			b.ReportMetric(float64(Frames(p)), "frames")
		})
	}
}
