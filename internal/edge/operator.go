package edge

import (
	"encoding/json"
	"net/http"
	"net/netip"

	"popline/internal/edge/admin"
	"popline/internal/edge/httpx"
)

// MountAdmin adds routes that a ban does not cover, so that an operator can lift one on their own address.
func (s *Server) MountAdmin(routes httpx.Routes) {
	for pattern, handler := range routes {
		s.router.Handle(pattern, s.checkOrigin(handler))
	}
}

// checkBan is middleware that refuses a banned address. The page's own files stay open, so that it can say so.
func (s *Server) checkBan(next httpx.Handler) httpx.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.limits.CheckBan(httpx.ClientAddress(r)); err != nil {
			return err
		}
		return next(w, r)
	}
}

// SetBans replaces the banned ranges, and closes their sockets.
func (s *Server) SetBans(banned []netip.Prefix) {
	s.limits.SetBans(banned)
	s.sockets.CloseBanned()
}

// SetNotice shows a notice in every room and on the home page, or with nil takes it down.
func (s *Server) SetNotice(notice *admin.Notice) {
	s.notice.Store(notice)
	// Strings and numbers always encode.
	message, _ := json.Marshal(struct {
		Type   string        `json:"type"`
		Notice *admin.Notice `json:"notice"`
	}{"notice", notice})
	s.sockets.Announce(message, notice != nil)
}
