package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestEachResultCountsOnceOverKills(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	ann, ben := s.NewProfile("Ann"), s.NewProfile("Ben")
	for kill := range 5 {
		for range 3 {
			s.Forfeit(ann, ben)
		}
		// The kills fall before, among and after the writes that count these matches.
		time.Sleep(time.Duration(kill) * 130 * time.Millisecond)
		s.Kill()
		s.Restart()
	}
	s.Forfeit(ben, ann)
	winner, loser := s.AwaitTotals(t, ann, "16 15"), s.AwaitTotals(t, ben, "16 1")
	roomtest.Want(t, "the two ratings mirror each other", winner.Int("ratings.versus")+loser.Int("ratings.versus"), 3000)
	roomtest.Want(t, "a token in public", strings.Contains(winner.String(), ann.Token), false)
}

func TestLeavingAMatchAgainstBotsIsALoss(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	ann := s.NewProfile("Ann")
	code, token := s.Create(`{"game":"bingo"}`)
	c := s.Join(code, "token", token, "profile", ann.Token)
	roomtest.Want(t, "the profile's name", c.Welcome.Text("name"), "Ann")
	c.Do("add_bot", "level", "hard")
	c.Do("add_bot", "level", "hard")
	c.Do("start")
	c.Do("leave")
	if rating := s.AwaitTotals(t, ann, "1 0").Int("ratings.bingo"); rating == 0 || rating >= 1500 {
		t.Errorf("the rating is %d, want it under 1500", rating)
	}
}

func TestOnlyTheServersOwnPagesActWithTheCookie(t *testing.T) {
	t.Parallel()
	const allowed = "https://allowed.example"
	s := rig.Start(t, "-origins", allowed)
	response, err := http.Post(s.URL+"/api/me", "application/json", strings.NewReader(`{"name":"Ann"}`))
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	set := response.Cookies()[0]
	roomtest.Want(t, "HttpOnly, Lax and lasting", set.HttpOnly && set.SameSite == http.SameSiteLaxMode && set.MaxAge > 365*86400, true)
	cookie := set.Name + "=" + set.Value

	code, _ := s.Create(`{"game":"bingo"}`)
	for _, c := range []struct {
		header, value string
		want          string
	}{
		{"Origin", s.URL, "200 true"}, {"Origin", allowed, "401 false"}, {"Sec-Fetch-Site", "same-site", "401 false"},
	} {
		status, _ := s.Request("PATCH", "/api/me", `{}`, "Cookie", cookie, c.header, c.value)
		socket := rig.Connect(t, s.URL, code, "Cookie", cookie, c.header, c.value)
		socket.Write(rig.JoinMessage())
		roomtest.Want(t, c.value, fmt.Sprint(status, socket.Welcomed().Welcome.Text("name") == "Ann"), c.want)
	}
	status, _ := s.Request("DELETE", "/api/me", "", "Cookie", cookie, "Origin", "https://other.example")
	roomtest.Want(t, "another site", status, http.StatusForbidden)

	stale := rig.Connect(t, s.URL, code, "Cookie", cookie+"X")
	stale.Write(rig.JoinMessage())
	stale.Welcomed()
	roomtest.Want(t, "a wrong token", s.TryJoin(code, "profile", set.Value+"X").Await("error").Text("code"), "bad_profile")
	status, refusal := s.Request("POST", "/api/me", `{}`, "Cookie", cookie+"X")
	roomtest.Want(t, "a wrong cookie", fmt.Sprint(status, refusal.Text("code")), "401bad_profile")
	status, _ = s.Request("GET", "/api/me/matches", "")
	roomtest.Want(t, "a history without credentials", status, http.StatusUnauthorized)
}

func TestASchoolGetsProfilesAndAFloodDoesNot(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	for made := 0; made < 2000; made++ {
		if status, refusal := s.Request("POST", "/api/profiles", `{}`); status != http.StatusCreated {
			roomtest.Want(t, "the refusal", refusal.Text("reason"), "new_profiles")
			roomtest.Want(t, "a school of 500 got in twice", made >= 1000, true)
			return
		}
	}
	t.Error("2,000 profiles met no limit")
}

func TestProfilesCountAgainstTheJournalQuota(t *testing.T) {
	t.Parallel()
	bulky := fmt.Sprintf(`{"preferences":{"padding":%q}}`, strings.Repeat("a", 15_000))
	s := rig.Start(t, "-ip-bytes-per-hour", "25KB")
	_, made := s.Request("POST", "/api/profiles", `{}`)
	change := func(body string) (refusal string) {
		_, answer := s.Request("PATCH", "/api/me", body, "Authorization", "Bearer "+made.Text("token"))
		return answer.Text("reason")
	}
	for range 3 {
		roomtest.Want(t, "the same preferences again", change(bulky), "")
	}
	status, _ := s.Request("POST", "/api/profiles", bulky)
	roomtest.Want(t, "the write that crosses the limit", status, http.StatusCreated)
	_, refusal := s.Request("POST", "/api/profiles", bulky)
	roomtest.Want(t, "another large profile", refusal.Text("reason"), "journal_hour")
	roomtest.Want(t, "more puzzles", change(`{"puzzles":["a"]}`), "journal_hour")
	roomtest.Want(t, "leaving the leaderboards", change(`{"listed":false}`), "")
}
