package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// caller makes requests with a token, and gives each one's status and reason.
func caller(s *rig.Server, token string) func(method, path, body string) (string, rig.Message) {
	return func(method, path, body string) (string, rig.Message) {
		status, answer := s.Request(method, path, body, "Authorization", "Bearer "+token)
		return strings.TrimSpace(fmt.Sprint(status, " ", answer.Text("reason"))), answer
	}
}

func TestALargeListReachesARoomAndOnlyASampleReachesThePupils(t *testing.T) {
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"words":true,"caller":"host"}}`)
	owner, path := caller(s, token), "/api/rooms/"+code+"/words"
	outcome, _ := owner("POST", "/api/bingo/words", strings.Repeat("w", 5<<20+1))
	roomtest.Want(t, "a file past the limit", outcome, "413 upload_too_large")
	_, reading := owner("POST", "/api/bingo/words", rig.LongWordList(600))
	list := `{"words":` + reading.JSON("words") + `}`
	outcome, _ = owner("PUT", path, list)
	roomtest.Want(t, "the owner, before she has come in", outcome, "200")

	pupil := s.Join(code)
	for method, body := range map[string]string{"GET": "", "PUT": list} {
		for _, other := range []string{pupil.Token, "wrong", ""} {
			outcome, _ = caller(s, other)(method, path, body)
			roomtest.Want(t, method+" by anyone else", outcome, "403 owner_only")
		}
	}

	s.Restart()
	host, pupil := s.Join(code, "token", token), s.Join(code, "token", pupil.Token)
	_, kept := owner("GET", path, "")
	roomtest.Want(t, "the last word after a restart", kept.Text("words.599.word"), "owl 600")
	host.Refused("bad_state", "get_words")
	host.Do("start")
	view := pupil.Await("view")
	roomtest.Want(t, "words in the match", len(view.List("game.words")), 50)
	roomtest.Want(t, "the view is small", len(view.String()) < 4<<10, true)
	outcome, _ = owner("GET", path, "")
	roomtest.Want(t, "during a match", outcome, "400")
}

func TestListsAreSavedSharedAndDeletedWithTheirProfile(t *testing.T) {
	s := rig.Start(t)
	ann, ben := caller(s, s.NewProfile("Ann").Token), caller(s, s.NewProfile("Ben").Token)
	want := func(what, want string) func(string, rig.Message) rig.Message {
		return func(got string, answer rig.Message) rig.Message {
			t.Helper()
			roomtest.Want(t, what, got, want)
			return answer
		}
	}
	const path = "/api/me/lists/week-1"
	list := func(word string, version int) string {
		return fmt.Sprintf(`{"name":"Week 1","words":[{"word":%q,"clue":"hunts"}],"version":%d}`, word, version)
	}
	want("a new list", "200")(ann("PUT", path, list("owl", 0)))
	want("the same again", "200")(ann("PUT", path, list("owl", 0)))
	want("an edit", "200")(ann("PUT", path, list("fox", 1)))
	want("another tab's edit", "409 list_changed")(ann("PUT", path, list("cat", 1)))
	want("no name", "400 list_name")(ann("PUT", path, `{"name":" ","words":[]}`))
	want("someone else's", "404 no_list")(ben("GET", path, ""))

	link := "/api/lists/" + want("sharing", "200")(ann("PUT", path+"/link", "")).Text("link")
	s.Restart()
	roomtest.Want(t, "the shared word", want("the link", "200")(ben("GET", link, "")).Text("words.0.word"), "fox")
	want("a wrong link", "404 no_list")(ben("GET", link+"X", ""))
	ann("DELETE", path+"/link", "")
	want("an ended link", "404 no_list")(ben("GET", link, ""))
	want("no secret", "404 no_list")(ben("GET", link[:strings.LastIndex(link, ".")+1], ""))

	link = "/api/lists/" + want("sharing again", "200")(ann("PUT", path+"/link", "")).Text("link")
	_, download := ann("GET", "/api/me/download", "")
	roomtest.Want(t, "the download has the list", strings.Contains(download.String(), "Week 1"), true)
	ann("DELETE", "/api/me", "")
	rig.Eventually(t, 10*time.Second, "the list has gone", func() bool {
		outcome, _ := ben("GET", link, "")
		return outcome == "404 no_list"
	})

	for i := range 200 {
		want("within the bound", "200")(ben("PUT", fmt.Sprint("/api/me/lists/", i), list("owl", 0)))
	}
	want("past it", "400 lists_full")(ben("PUT", path, list("owl", 0)))
	ben("DELETE", "/api/me/lists/7", "")
	roomtest.Want(t, "lists left", len(want("listing", "200")(ben("GET", "/api/me/lists", "")).List("lists")), 199)
}
