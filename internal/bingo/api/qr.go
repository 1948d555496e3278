package api

import (
	"net/http"
	"regexp"

	"popline/internal/edge/httpx"
	"popline/room"
)

// inviteLink keeps the route from drawing codes for anything but a room.
var inviteLink = regexp.MustCompile(`^https?://[!-~]{1,200}/r/[0-9A-Z]{6}$`)

// inviteCode does not look the room up, which would be a way round the limit on guesses.
func (h handlers) inviteCode(w http.ResponseWriter, r *http.Request) error {
	link := r.URL.Query().Get("link")
	if !inviteLink.MatchString(link) {
		return room.Refuse(room.BadMessage, `"link" must be a room's address, like http://192.168.0.5:8080/r/K7QM2X.`)
	}
	var picture []byte
	err := h.limits.Compute(r, func() (err error) {
		picture, err = httpx.QRCode(link)
		return err
	})
	if err != nil {
		return err
	}
	httpx.WriteFile(w, httpx.File{ContentType: "image/png", Body: picture})
	return nil
}
