package rig

import (
	"fmt"
	"net/http"
	"testing"
)

// Profile is a profile's id and token.
type Profile struct{ ID, Token string }

// NewProfile makes a profile.
func (s *Server) NewProfile(name string) Profile {
	s.t.Helper()
	status, made := s.Request("POST", "/api/profiles", fmt.Sprintf(`{"name":%q}`, name))
	if status != http.StatusCreated {
		s.t.Fatalf("making a profile: %d %s", status, made)
	}
	return Profile{made.Text("id"), made.Text("token")}
}

// AwaitTotals waits for a profile's matches played and won to be as given, such as "3 1".
func (s *Server) AwaitTotals(t testing.TB, p Profile, want string) (public Message) {
	t.Helper()
	Eventually(t, Patience, "the totals are "+want, func() bool {
		_, public = s.Request("GET", "/api/profiles/"+p.ID, "")
		return fmt.Sprint(public.Int("played"), public.Int("won")) == want
	})
	return public
}

// Forfeit plays a versus match in a new room, which the loser leaves.
func (s *Server) Forfeit(winner, loser Profile) {
	s.t.Helper()
	code, token := s.Create(`{"game":"versus"}`)
	host, guest := s.Join(code, "token", token, "profile", winner.Token), s.Join(code, "profile", loser.Token)
	host.Do("start")
	guest.Do("leave")
	host.Await("finished")
	host.Drop()
}
