// Package e2e tests the built server from outside, over real sockets.
package e2e

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestMain(m *testing.M) { rig.Main(m) }

// openNumber is the first number on a card that has not been called.
func openNumber(card, called []int) int {
	return card[slices.IndexFunc(card, func(n int) bool { return !slices.Contains(called, n) })]
}

// playMatch has the first player start a bingo match, and all play it to its end.
func playMatch(players ...*rig.Client) (finished rig.Message) {
	host := players[0]
	host.Do("start")
	turn := host.Await("started").Text("order.0")
	cards := map[string][]int{}
	for _, player := range players {
		cards[player.ID] = player.Await("view").Ints("game.card")
	}
	for called := []int{}; turn != ""; {
		if i := slices.IndexFunc(players, func(p *rig.Client) bool { return p.ID == turn }); i >= 0 {
			players[i].Do("call", "number", openNumber(cards[turn], called))
		}
		call := host.Await("called")
		called, turn = append(called, call.Int("number")), call.Text("turn")
	}
	return host.Await("finished")
}

func TestThreeRematchesOnOneLink(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"bot_delay_ms":0},"public":true}`)
	ann, ben := s.Join(code, "name", "Ann", "token", token), s.Join(strings.ToLower(code), "name", "<b>Ben</b>")
	watcher := s.Join(code, "role", "spectator")
	ann.Do("add_bot", "level", "hard")
	script := regexp.MustCompile(`static/[\w-]+\.js`).FindString(fetch(t, s.URL+"/r/"+code))
	roomtest.Want(t, "the page's script is served", strings.Contains(fetch(t, s.URL+"/"+script), "WebSocket"), true)

	wins := 0
	for range 4 {
		end := playMatch(ann, ben)
		wins += len(end.List("winners"))
		status, record := s.Request("GET", "/api/matches/"+end.Text("match"), "")
		roomtest.Want(t, "match", fmt.Sprint(status, record.JSON("winners")), fmt.Sprint(200, end.JSON("winners")))
	}
	watcher.Sync()
	events := ann.Events()
	roomtest.Want(t, "spectator's events", fmt.Sprint(watcher.Events()), fmt.Sprint(events[1:]))
	for id := range events[len(events)-1].Object("wins") {
		wins -= events[len(events)-1].Int("wins." + id)
	}
	roomtest.Want(t, "wins missing from the running score", wins, 0)

	_, list := s.Request("GET", "/api/rooms", "")
	roomtest.Want(t, "list", list.JSON("rooms"),
		`[{"code":"`+code+`","connected":3,"game":"bingo","hosted":true,"password":false,"phase":"finished","players":3,"spectators":1}]`)
}

func TestPastedFieldPopsForTheRoomAndOverHTTP(t *testing.T) {
	t.Parallel()
	const pasted = "\ufeff```\r\ng.....\r\nrg....\r\nrg....\r\nrrg...\r\n```\r\n"
	s := rig.Start(t)
	status, answer := s.Request("POST", "/api/puyo/resolve", pasted, "Content-Type", "application/x-www-form-urlencoded")
	roomtest.Want(t, "answer", fmt.Sprint(status, answer["chains"], answer["score"], answer.Int("steps.0.score"), answer.Int("steps.1.score")), "200 2 360 40 320")
	status, fault := s.Request("POST", "/api/puyo/resolve", "RRGG..\nRRGG.")
	roomtest.Want(t, "fault", fmt.Sprint(status, fault["code"], fault.Int("details.line")), "400bad_field2")

	code, token := s.Create(`{"game":"puyo","options":{"step_ms":10}}`)
	ann, watcher := s.Join(code, "token", token), s.Join(code, "role", "spectator")
	ann.Do("set_field", "text", pasted)
	ann.Do("resolve")
	roomtest.Want(t, "field", watcher.Await("field").JSON("field"), answer.JSON("field"))
	roomtest.Want(t, "final field", watcher.Await("resolved").JSON("field"), answer.JSON("final"))
	roomtest.Want(t, "snapshots", len(watcher.Heard("snapshot")), 4)
}

func TestClassOnOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"pool":50,"turn_seconds":0},"password":"class 3"}`)
	class := []*rig.Client{s.Join(code, "token", token)}
	for range 63 {
		// Each pupil tries a room of their own, and mistypes the code and the password.
		own, ownToken := s.Create(`{"game":"puyo"}`)
		s.Join(own, "token", ownToken)
		roomtest.Want(t, "typo", s.TryJoin("AAAAAA").Await("error").Text("code"), "no_room")
		if len(class) > 1 {
			roomtest.Want(t, "typo", s.TryJoin(code, "password", "class3").Await("error").Text("code"), "bad_password")
		}
		pupil := s.Join(code, "password", "class 3")
		class = append(class, s.Join(code, "token", pupil.Token))
	}
	var all sync.WaitGroup
	for _, pupil := range class {
		all.Go(func() { roomtest.Want(t, "greeting", pupil.Try("chat", "text", "hello").Type(), "ack") })
	}
	all.Wait()
	roomtest.Want(t, "cards", len(playMatch(class...).Object("cards")), 64)
}

func TestWaitersMeetAfterAKill(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	ann := s.WaitForQuickMatch("versus")
	s.Restart()
	ben := s.WaitForQuickMatch("versus")
	rig.Meet(ann.Return(), ben)
}

func TestQuickMatchPairsStrangers(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	quick := func(game string) rig.Message {
		_, answer := s.Request("POST", "/api/quick", `{"game":"`+game+`"}`)
		return answer
	}
	wait := func(game string) (string, *rig.Client) {
		own := quick(game)
		roomtest.Want(t, "a room of one's own", own.Text("token") != "", true)
		c := s.Join(own.Text("code"), "token", own.Text("token"))
		c.Sync()
		return own.Text("code"), c
	}
	roomtest.Want(t, "a game with no matches", quick("puyo").Text("code"), "bad_message")

	_, gaveUp := wait("bingo")
	gaveUp.Do("leave")
	gaveUp.AwaitClose()
	_, tookABot := wait("bingo")
	tookABot.Do("add_bot", "level", "easy")
	tookABot.Sync()
	bingo, _ := wait("bingo")
	versus, _ := wait("versus")
	roomtest.Want(t, "bingo", quick("bingo").String(), `{"code":"`+bingo+`"}`)
	roomtest.Want(t, "versus", quick("versus").String(), `{"code":"`+versus+`"}`)
	wait("bingo")
}

func TestAdminPortIsSeparate(t *testing.T) {
	t.Parallel()
	admin := rig.FreeAddr(t)
	s := rig.Start(t, "-admin-addr", admin, "-max-rooms", "1")
	code, _ := s.Create(`{"game":"puyo"}`)
	s.Join(code)
	status, refusal := s.Request("POST", "/api/rooms", `{"game":"puyo"}`)
	roomtest.Want(t, "at the cap", fmt.Sprint(status, refusal["reason"]), "503server_full")

	metrics := fetch(t, "http://"+admin+"/metrics")
	for _, line := range []string{
		"popline_connections 1", "popline_rooms_loaded 1", "popline_rooms_stored 1",
		`popline_journal_append_seconds_count{result="ok"}`, `popline_journal_append_seconds_count{result="failed"} 0`,
	} {
		roomtest.Want(t, line, strings.Contains(metrics, "\n"+line), true)
	}
	roomtest.Want(t, "profile", strings.Contains(fetch(t, "http://"+admin+"/debug/pprof/heap?debug=1"), "heap profile:"), true)
	for _, path := range []string{"/metrics", "/debug/pprof/"} {
		status, _ := s.Request("GET", path, "")
		roomtest.Want(t, "public "+path, status, http.StatusNotFound)
	}
	s.Stop()
	roomtest.Want(t, "the log says why", strings.Contains(s.Log(), "-max-rooms is 1"), true)
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	response, err := (&http.Client{Timeout: rig.Patience}).Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}
