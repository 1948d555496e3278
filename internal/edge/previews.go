package edge

import (
	"net/http"
	"regexp"
	"strings"

	"popline/internal/edge/httpx"
)

var roomCode = regexp.MustCompile(`^[A-Za-z0-9]{6}$`)

func (s *Server) serveHome(w http.ResponseWriter, r *http.Request) error {
	return s.servePreview(w, r, "Popline", "Bingo and puyo with friends, in the browser. No account needed.")
}

// serveInvite does not look the room up. A preview is fetched and kept by a chat service, so it
// says only what the link does: not who is there, nor whether the room exists or has a password.
func (s *Server) serveInvite(w http.ResponseWriter, r *http.Request) error {
	code := r.PathValue("code")
	if !roomCode.MatchString(code) {
		return s.client.ServePage(w, r)
	}
	return s.servePreview(w, r, "Join room "+strings.ToUpper(code)+" on Popline", "You are invited to play. Open the link to take a seat: no account, no app.")
}

func (s *Server) serveReplay(w http.ResponseWriter, r *http.Request) error {
	return s.servePreview(w, r, "A replay on Popline", "Watch the match again, move by move.")
}

func (s *Server) servePreview(w http.ResponseWriter, r *http.Request, title, description string) error {
	return s.client.ServePreview(w, r, httpx.Preview{
		Title: title, Description: description, Image: "/static/preview.png", ImageWidth: 1200, ImageHeight: 630,
	})
}
