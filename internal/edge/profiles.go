package edge

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/profile"
	"popline/room"
)

var (
	newProfiles    = limit.NewAllowance("new_profiles", 1200, 10*time.Second, "Too many new profiles from your network. Wait a minute.")
	profileChanges = limit.NewAllowance("profile_changes", 5000, 200*time.Millisecond, "Too many changes to profiles from your network. Wait a minute.")
)

// baseForm is the server's own address as a second device reaches it.
var baseForm = regexp.MustCompile(`^https?://[!-"$-~]{1,200}/$`)

type profileHandler func(w http.ResponseWriter, r *http.Request, who profile.Holder) error

func (s *Server) profileRoutes() httpx.Routes {
	return httpx.Routes{
		"POST /api/profiles":             s.createProfile,
		"GET /api/profiles/{id}":         s.describeProfile,
		"GET /api/leaderboards/{game}":   s.readLeaderboard,
		"POST /api/me":                   s.ensureProfile,
		"POST /api/me/devices":           s.addDevice,
		"DELETE /api/me/device":          s.signOut,
		"GET /api/me":                    s.signedIn(s.readOwnProfile),
		"PATCH /api/me":                  s.signedIn(s.updateProfile),
		"DELETE /api/me":                 s.signedIn(s.deleteProfile),
		"DELETE /api/me/devices":         s.signedIn(s.signOutOthers),
		"POST /api/me/link":              s.signedIn(s.newLink),
		"POST /api/me/recovery":          s.signedIn(s.newRecovery),
		"POST /api/me/seats":             s.signedIn(s.claimSeats),
		"DELETE /api/me/rooms/{code}":    s.signedIn(s.hideRoom),
		"GET /api/me/matches":            s.signedIn(s.readHistory),
		"GET /api/me/reports":            s.signedIn(s.listLessonReports),
		"GET /api/me/reports/{match}":    s.limits.Download(s.signedIn(s.readLessonReport)),
		"DELETE /api/me/reports/{match}": s.signedIn(s.deleteLessonReport),
		"GET /api/me/download":           s.limits.Download(s.signedIn(s.downloadProfile)),
	}
}

// signedIn is middleware that finds a request's profile, and charges its address for a change.
func (s *Server) signedIn(next profileHandler) httpx.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		who, err := s.holder(r)
		if err == nil && r.Method != http.MethodGet {
			err = s.limits.Spend(profileChanges, httpx.ClientAddress(r), 1)
		}
		if err != nil {
			return err
		}
		return next(w, r, who)
	}
}

// respond sends the value unless there is an error.
func respond[T any](w http.ResponseWriter, value T, err error) error {
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, value)
}

type done struct{}

type access struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func (s *Server) newProfile(w http.ResponseWriter, r *http.Request) (token string, err error) {
	details, err := s.readProfileChange(w, r)
	if err != nil {
		return "", err
	}
	if err := s.limits.Spend(newProfiles, httpx.ClientAddress(r), 1); err != nil {
		return "", err
	}
	if token, err = s.config.Profiles.Create(r.Context(), details); err == nil {
		s.chargeProfile(r, profile.Details{}, profile.Details{Preferences: details.Preferences, Puzzles: details.Puzzles})
		s.setCookie(w, r, token)
	}
	return token, err
}

func (s *Server) createProfile(w http.ResponseWriter, r *http.Request) error {
	token, err := s.newProfile(w, r)
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusCreated, access{profile.IDOf(token), token})
}

// ensureProfile is the page's way in, which never sees the token. A cookie that no longer
// works is refused and not replaced: the server may only be running on the wrong data.
func (s *Server) ensureProfile(w http.ResponseWriter, r *http.Request) (err error) {
	if !s.site.SameOrigin(r) {
		return room.Refuse(httpx.BadOrigin, "Only the server's own pages use its cookie. Others make a profile with POST /api/profiles.")
	}
	token, status := s.cookieToken(r), http.StatusOK
	if token == "" {
		if token, err = s.newProfile(w, r); err != nil {
			return err
		}
		status = http.StatusCreated
	}
	who, err := s.config.Profiles.Authenticate(r.Context(), token)
	if err != nil {
		return err
	}
	if status == http.StatusOK {
		s.setCookie(w, r, token)
	}
	return s.writeOwnProfile(w, r, status, who)
}

func (s *Server) readOwnProfile(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	return s.writeOwnProfile(w, r, http.StatusOK, who)
}

func (s *Server) writeOwnProfile(w http.ResponseWriter, r *http.Request, status int, who profile.Holder) error {
	rooms, err := s.config.Profiles.ListRooms(r.Context(), who)
	if err != nil {
		return err
	}
	best, err := s.config.Profiles.BestScores(r.Context(), who)
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, status, struct {
		profile.Holder
		Rooms []profile.RoomEntry       `json:"rooms"`
		Best  map[string]map[string]int `json:"best,omitempty"`
	}{who, rooms, best})
}

func (s *Server) describeProfile(w http.ResponseWriter, r *http.Request) error {
	public, err := s.config.Profiles.Public(r.Context(), r.PathValue("id"))
	return respond(w, public, err)
}

func (s *Server) readLeaderboard(w http.ResponseWriter, r *http.Request) error {
	leaders, err := s.config.Profiles.Leaderboard(r.Context(), r.PathValue("game"))
	return respond(w, struct {
		Leaders       []profile.Leader `json:"leaders"`
		MatchesToRank int              `json:"matches_to_rank"`
	}{leaders, profile.MatchesToRank}, err)
}

func (s *Server) updateProfile(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	change, err := s.readProfileChange(w, r)
	if err != nil {
		return err
	}
	changed, err := s.config.Profiles.Update(r.Context(), who, change)
	if err == nil {
		s.chargeProfile(r, who.Details, changed.Details)
	}
	return respond(w, changed, err)
}

func (s *Server) deleteProfile(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	err := s.config.Profiles.Delete(r.Context(), who)
	if err == nil {
		s.setCookie(w, r, "")
	}
	return respond(w, done{}, err)
}

func (s *Server) addDevice(w http.ResponseWriter, r *http.Request) error {
	typed, err := httpx.ReadJSON[struct{ Code string }](w, r)
	if err != nil {
		return err
	}
	if err := s.limits.Spend(profileChanges, httpx.ClientAddress(r), 1); err != nil {
		return err
	}
	token, err := s.config.Profiles.AddDevice(r.Context(), typed.Code)
	if err == nil {
		s.setCookie(w, r, token)
	}
	return respond(w, access{profile.IDOf(token), token}, err)
}

// signOut also clears a cookie that no longer works.
func (s *Server) signOut(w http.ResponseWriter, r *http.Request) error {
	who, err := s.holder(r)
	if err == nil {
		err = s.config.Profiles.SignOut(r.Context(), who)
	}
	if err != nil && httpx.Refusal(err).Code != profile.BadProfile {
		return err
	}
	s.setCookie(w, r, "")
	return respond(w, done{}, nil)
}

func (s *Server) signOutOthers(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	who, err := s.config.Profiles.SignOutOthers(r.Context(), who)
	return respond(w, who, err)
}

// newLink draws the QR code itself, since a secret in a picture's address would reach a proxy's log.
func (s *Server) newLink(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	args, err := httpx.ReadJSON[struct{ Base string }](w, r)
	if err != nil {
		return err
	}
	base := cmp.Or(args.Base, s.site.PublicURL(r)+"/")
	if !baseForm.MatchString(base) {
		return room.Refuse(room.BadMessage, `"base" must be this server's address, like http://192.168.0.5:8080/.`)
	}
	code, err := s.config.Profiles.NewLink(r.Context(), who)
	if err != nil {
		return err
	}
	link := base + "me#code=" + code
	var picture []byte
	err = s.limits.Compute(r, func() (err error) {
		picture, err = httpx.QRCode(link)
		return err
	})
	return respond(w, map[string]any{
		"code": code, "link": link, "life_ms": profile.LinkLife.Milliseconds(),
		"qr": "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture),
	}, err)
}

func (s *Server) newRecovery(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	code, err := s.config.Profiles.NewRecovery(r.Context(), who)
	return respond(w, map[string]string{"code": code}, err)
}

func (s *Server) claimSeats(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	args, err := httpx.ReadJSON[struct{ Seats []profile.Seat }](w, r)
	if err != nil {
		return err
	}
	// Each seat loads a room.
	if err := s.limits.Spend(profileChanges, httpx.ClientAddress(r), min(len(args.Seats), profile.MaxRooms)); err != nil {
		return err
	}
	return respond(w, done{}, s.config.Profiles.ClaimSeats(who, args.Seats))
}

func (s *Server) hideRoom(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	return respond(w, done{}, s.config.Profiles.HideRoom(r.Context(), who, r.PathValue("code")))
}

func (s *Server) readHistory(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	page, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("page"), "0"))
	if err != nil {
		return room.Refuse(room.BadMessage, `"page" must be the number that an earlier answer gave as "older".`)
	}
	history, err := s.config.Profiles.History(r.Context(), who, page)
	return respond(w, history, err)
}

func (s *Server) downloadProfile(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	all, err := s.config.Profiles.Download(r.Context(), who)
	if err == nil {
		w.Header().Set("Content-Disposition", `attachment; filename="popline-profile.json"`)
	}
	return respond(w, all, err)
}
