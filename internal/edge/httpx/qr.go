package httpx

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

const (
	modulePixels = 8
	// quietZone is the white margin that scanners need, in pixels.
	quietZone = 4 * modulePixels
)

// QRCode draws a link as a PNG.
func QRCode(link string) ([]byte, error) {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := code.Bounds().Dx() * modulePixels
	if code, err = barcode.Scale(code, side, side); err != nil {
		return nil, err
	}
	picture := image.NewGray(image.Rect(0, 0, side+2*quietZone, side+2*quietZone))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(quietZone), code, image.Point{}, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}
