package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestALessonAndItsReportSurviveKills(t *testing.T) {
	t.Parallel()
	words := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(words, []byte("바보\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := rig.Start(t, "-rude-words", words)
	owner, other := s.NewProfile("Teacher"), s.NewProfile("Ann")
	code, token := s.Create(`{"game":"bingo","options":{"size":3,"caller":"host","claim":true,"filter_names":true}}`)
	host := s.Join(code, "token", token, "profile", owner.Token, "role", "spectator")
	ann := s.Join(code, "profile", other.Token)
	roomtest.Want(t, "the operator's word as a name", s.Join(code, "name", "바보").Welcome.Text("name") == "바보", false)
	host.Do("start")
	host.Do("call", "number", 1)
	ann.Do("mark", "number", 2)
	host.Do("pause")
	s.Kill()
	s.Restart()
	host = s.Join(code, "token", token)
	roomtest.Want(t, "paused", host.Welcome.JSON("game.paused"), "true")
	host.Do("end")
	path := "/api/me/reports/" + host.Await("finished").Text("match")
	s.Kill()
	s.Restart()

	// A match is counted only after its report is kept.
	s.AwaitTotals(t, other, "1 0")
	_, report := s.Request("GET", path, "", "Authorization", "Bearer "+owner.Token)
	roomtest.Want(t, "Ann's mark", report.Text("names."+ann.ID)+report.JSON("report.players.0.answers"), `Ann[{"during":1,"number":2,"verdict":"wrong"}]`)
	status, _ := s.Request("GET", path, "", "Authorization", "Bearer "+other.Token)
	roomtest.Want(t, "a pupil's request", status, http.StatusBadRequest)
}
