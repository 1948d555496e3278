package edge

import (
	"net/http"

	"popline/internal/edge/httpx"
	"popline/internal/profile"
)

// readProfileChange refuses preferences and puzzles from an address that has used its
// share of the journal. The rest of a profile is small, and may always change.
func (s *Server) readProfileChange(w http.ResponseWriter, r *http.Request) (profile.Change, error) {
	change, err := httpx.ReadJSON[profile.Change](w, r)
	if err == nil && len(change.Preferences)+len(change.Puzzles) > 0 {
		err = s.limits.CheckJournal(httpx.ClientAddress(r).String())
	}
	return change, err
}

// chargeProfile charges an address for a profile's growth.
func (s *Server) chargeProfile(r *http.Request, before, after profile.Details) {
	size := after.Size()
	s.limits.ChargeJournal(httpx.ClientAddress(r).String(), max(0, size-before.Size()), size)
}
