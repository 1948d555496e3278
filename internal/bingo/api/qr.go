package api

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io"
	"net/http"
	"regexp"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"popline/internal/edge/httpx"
	"popline/room"
)

const (
	modulePixels = 8
	// quietZone is the white margin that scanners need, in pixels.
	quietZone = 4 * modulePixels
)

// inviteLink keeps the route from drawing codes for anything but a room.
var inviteLink = regexp.MustCompile(`^https?://[!-~]{1,200}/r/[0-9A-Z]{6}$`)

// inviteCode does not look the room up, which would be a way round the limit on guesses.
func (h handlers) inviteCode(w http.ResponseWriter, r *http.Request) error {
	link := r.URL.Query().Get("link")
	if !inviteLink.MatchString(link) {
		return room.Refuse(room.BadMessage, `"link" must be a room's address, like http://192.168.0.5:8080/r/K7QM2X.`)
	}
	var file bytes.Buffer
	if err := h.limits.Compute(r, func() error { return drawCode(&file, link) }); err != nil {
		return err
	}
	httpx.WriteFile(w, httpx.File{ContentType: "image/png", Body: file.Bytes()})
	return nil
}

func drawCode(file io.Writer, link string) error {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return err
	}
	side := code.Bounds().Dx() * modulePixels
	if code, err = barcode.Scale(code, side, side); err != nil {
		return err
	}
	picture := image.NewGray(image.Rect(0, 0, side+2*quietZone, side+2*quietZone))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(quietZone), code, image.Point{}, draw.Src)
	return png.Encode(file, picture)
}
