package edge

import (
	"errors"
	"net/http"

	"go.uber.org/zap"

	"popline/internal/edge/admin"
	"popline/internal/edge/httpx"
	"popline/internal/matchmaking"
	"popline/room"
)

// roomAccess is how to enter a room. Only a new room's has a token, which is its host's.
type roomAccess struct {
	Code  string `json:"code"`
	Token string `json:"token,omitempty"`
}

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) error {
	settings, err := httpx.ReadJSON[room.Settings](w, r)
	if err != nil {
		return err
	}
	if err := s.limits.NewRoom(httpx.ClientAddress(r)); err != nil {
		return err
	}
	settings.Address = httpx.ClientAddress(r).String()
	code, token, err := s.config.Rooms.Create(r.Context(), settings)
	if err != nil {
		return err
	}
	s.config.Log.Info("created a room", zap.String("room", code), zap.String("game", settings.Game), zap.Stringer("from", httpx.ClientAddress(r)))
	return httpx.WriteJSON(w, http.StatusCreated, roomAccess{code, token})
}

func (s *Server) quickMatch(w http.ResponseWriter, r *http.Request) error {
	wanted, err := httpx.ReadJSON[matchmaking.Request](w, r)
	if err != nil {
		return err
	}
	// A mistyped game costs the address nothing.
	if err := s.config.Matchmaker.CheckGame(wanted.Game); err != nil {
		return err
	}
	if err := s.limits.NewRoom(httpx.ClientAddress(r)); err != nil {
		return err
	}
	found, err := s.config.Matchmaker.Find(r.Context(), wanted)
	if err != nil {
		return err
	}
	s.config.Log.Info("asked for a quick match", zap.String("room", found.Code), zap.String("game", wanted.Game), zap.Stringer("from", httpx.ClientAddress(r)))
	status := http.StatusOK
	if found.Token != "" {
		status = http.StatusCreated
	}
	return httpx.WriteJSON(w, status, roomAccess{found.Code, found.Token})
}

func (s *Server) listRooms(w http.ResponseWriter, _ *http.Request) error {
	return httpx.WriteJSON(w, http.StatusOK, struct {
		Rooms  []room.Summary `json:"rooms"`
		Notice *admin.Notice  `json:"notice,omitempty"`
	}{s.limits.TrimList(s.config.Rooms.Listed()), s.notice.Load()})
}

func (s *Server) describeRoom(w http.ResponseWriter, r *http.Request) error {
	var summary room.Summary
	err := s.limits.Guess(httpx.ClientAddress(r), false, func() (err error) {
		summary, err = s.config.Rooms.Lookup(r.PathValue("code"))
		return err
	})
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, summary)
}

func (s *Server) readMatch(w http.ResponseWriter, r *http.Request) error {
	record, err := s.config.Rooms.Replay(r.Context(), r.PathValue("match"), httpx.Bearer(r))
	if err != nil {
		return err
	}
	httpx.WriteEncoded(w, http.StatusOK, record)
	return nil
}

// matchStatus says whether a match is over, for a page that would otherwise fetch the whole replay to find out.
func (s *Server) matchStatus(w http.ResponseWriter, r *http.Request) error {
	_, err := s.config.Rooms.Replay(r.Context(), r.PathValue("match"), "")
	refusal, refused := errors.AsType[*room.Error](err)
	unfinished := refused && refusal.Code == room.NoMatch
	private := refused && refusal.Code == room.PrivateReplay
	if err != nil && !unfinished && !private {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string]bool{"finished": !unfinished})
}
