package edge

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"popline/internal/edge/httpx"
	"popline/internal/profile"
	"popline/room"
)

const (
	cookieName = "popline_profile"
	// cookieLife is the longest that browsers allow. Each visit renews it.
	cookieLife = 400 * 24 * time.Hour
)

var errNoCredentials = room.Refuse(profile.BadProfile, `This needs a profile: its cookie, or "Authorization: Bearer TOKEN".`).Because("no_profile", nil)

// cookieToken ignores a cookie that came with another site's request, even one that -origins allows.
func (s *Server) cookieToken(r *http.Request) string {
	cookie, err := r.Cookie(cookieName)
	if err != nil || !s.site.SameOrigin(r) {
		return ""
	}
	return cookie.Value
}

// setCookie clears the cookie if the token is empty.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, token string) {
	if !s.site.SameOrigin(r) || httpx.Bearer(r) != "" {
		return
	}
	cookie := &http.Cookie{
		Name: cookieName, Value: token, Path: s.site.BasePath + "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.site.PublicURL(r), "https:"),
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

func (s *Server) holder(r *http.Request) (profile.Holder, error) {
	token := httpx.Bearer(r)
	if token == "" {
		token = s.cookieToken(r)
	}
	if token == "" {
		return profile.Holder{}, errNoCredentials
	}
	return s.config.Profiles.Authenticate(r.Context(), token)
}

// ProfileID returns the profile that a request comes from, for mounted routes that keep something under it.
func (s *Server) ProfileID(r *http.Request) (string, error) {
	who, err := s.holder(r)
	return who.ID, err
}

// identify swaps a join's token, or else its request's cookie, for the profile's id.
func (s *Server) identify(r *http.Request, join *room.Join) error {
	token, explicit := join.Profile, join.Profile != ""
	if join.Profile = ""; !explicit {
		token = s.cookieToken(r)
	}
	if token == "" || s.config.Profiles == nil {
		return nil
	}
	who, err := s.config.Profiles.Authenticate(r.Context(), token)
	if err == nil {
		join.ProfileID = who.ID
		if join.Name == "" {
			join.Name = who.Name
		}
		if join.Avatar == "" {
			join.Avatar = who.Avatar
		}
		return nil
	}
	// A stale cookie keeps nobody from playing, and an outage keeps nobody from their seat.
	refusal, _ := errors.AsType[*room.Error](err)
	if stale := refusal != nil && refusal.Code == profile.BadProfile; stale && !explicit || !stale && join.Token != "" {
		return nil
	}
	return httpx.Refusal(err)
}
