package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// Visitors' addresses are from the ranges kept for documentation, and only ever stand in a header.
const (
	troll     = "203.0.113.9"
	bystander = "198.51.100.7"
)

func startAdministered(t *testing.T, flags ...string) *rig.Server {
	return rig.Start(t, append(flags, "-admin-secret", rig.AdminSecret, "-trusted-proxies", "127.0.0.1")...)
}

func TestAdminRoutesNeedTheSecret(t *testing.T) {
	t.Parallel()
	on, off := startAdministered(t), rig.Start(t)
	for _, route := range []string{
		"GET ", "GET /rooms", "GET /rooms/AAAAAA", "POST /rooms/AAAAAA", "GET /matches/x", "POST /matches/x/remove",
		"POST /ban", "POST /unban", "POST /notice", "GET /reports/x", "POST /dismiss",
	} {
		method, path, _ := strings.Cut(route, " ")
		for _, given := range []string{"", "Bearer", rig.AdminSecret, "Bearer " + rig.AdminSecret[1:]} {
			refused, _ := on.Request(method, "/api/admin"+path, "{}", "Authorization", given)
			_, disabled := off.Request(method, "/api/admin"+path, "{}", "Authorization", given)
			roomtest.Want(t, route+" with "+given, fmt.Sprint(refused, disabled.Text("reason")), "401admin_off")
		}
	}
	status, _ := on.Request("GET", "/api/admin", "", "Authorization", "Bearer "+rig.AdminSecret, "Origin", "https://example.org")
	roomtest.Want(t, "from another site's page", status, http.StatusForbidden)

	if output, err := runServer(t, "-data", t.TempDir(), "-admin-secret", "hunter2"); err == nil || strings.Contains(output, "hunter2") {
		t.Errorf("a short secret got %q (%v)", output, err)
	}
}

func TestAReportLeadsToABanThatOutlastsARestart(t *testing.T) {
	t.Parallel()
	s := startAdministered(t)
	code, token := s.Create(`{"game":"bingo","password":"sesame"}`)
	s.JoinFrom(bystander, code, "token", token, "name", "Ann").Welcomed()
	ben := s.JoinFrom(troll, code, "password", "sesame", "name", "Ben").Welcomed()
	ben.Do("chat", "text", "something rude")
	report := roomtest.Fields("room", strings.ToLower(code), "member", ben.ID, "reason", "chat", "text", " stop\nhim ").String()
	for range 2 {
		status, _ := s.Request("POST", "/api/reports", report, "X-Forwarded-For", bystander)
		roomtest.Want(t, "status", status, http.StatusCreated)
	}
	s.Restart()

	state := s.Admin("", "")
	roomtest.Want(t, "reports", len(state.List("reports")), 1)
	roomtest.Want(t, "report", state.Text("reports.0.room")+state.Text("reports.0.name")+state.Text("reports.0.text"), code+"Benstop him")
	id := state.Text("reports.0.id")
	evidence := s.Admin("/reports/"+id, "")
	roomtest.Want(t, "evidence", evidence.Text("room.people.0.address")+evidence.Text("room.chat.0.text"), troll+"something rude")

	ann, ben := s.JoinFrom(bystander, code, "token", token).Welcomed(), s.JoinFrom(troll, code, "token", ben.Token).Welcomed()
	s.Admin("/ban", `{"address":"`+troll+`"}`)
	roomtest.Want(t, "close code", ben.AwaitClose(), 4003)
	ann.Do("chat", "text", "peace")
	s.Admin("/dismiss", `{"reports":["`+id+`"]}`)
	s.Restart()

	roomtest.Want(t, "join", s.JoinFrom(troll, code, "token", ben.Token).Await("error").Text("code"), "address_banned")
	status, _ := s.Request("POST", "/api/rooms", `{"game":"bingo"}`, "X-Forwarded-For", troll)
	roomtest.Want(t, "new room", status, http.StatusForbidden)
	roomtest.Want(t, "reports left", s.Admin("", "").JSON("reports"), "null")

	status, _ = s.Request("POST", "/api/admin/unban", `{"address":"`+troll+`"}`, "Authorization", "Bearer "+rig.AdminSecret, "X-Forwarded-For", troll)
	roomtest.Want(t, "lifting a ban from the banned address", status, http.StatusOK)
	s.JoinFrom(troll, code, "token", ben.Token).Welcomed()
}

func TestANoticeReachesRoomsAndTheHomePage(t *testing.T) {
	t.Parallel()
	s := startAdministered(t)
	code, token := s.Create(`{"game":"bingo"}`)
	ann := s.Join(code, "token", token)
	ann.Sync()
	s.Admin("/notice", `{"text":"Back at six","translations":{"ko":"6시에 돌아옵니다"}}`)
	roomtest.Want(t, "in a room", ann.Await("notice").Text("notice.translations.ko"), "6시에 돌아옵니다")
	s.Restart()

	ben := s.Join(code)
	_, list := s.Request("GET", "/api/rooms", "")
	roomtest.Want(t, "later", ben.Await("notice").Text("notice.text")+list.Text("notice.text"), "Back at sixBack at six")
	s.Admin("/notice", `{"text":""}`)
	roomtest.Want(t, "taken down", ben.Await("notice").JSON("notice"), "null")
}

func TestEveryRouteToAReplayHonoursPrivacyAndRemoval(t *testing.T) {
	t.Parallel()
	s := startAdministered(t)
	code, token := s.Create(`{"game":"bingo","options":{"turn_seconds":0},"private_replays":true}`)
	ann, ben := s.Join(code, "token", token, "name", "Ann"), s.Join(code)
	match, key := playMatch(ann, ben).Text("match"), ben.Welcome.Text("replay_key")
	want := func(status int, headers ...string) {
		t.Helper()
		for _, path := range []string{match, strings.ToUpper(match), match + "/coach"} {
			got, answer := s.Request("GET", "/api/matches/"+path, "", headers...)
			roomtest.Want(t, path, got, status)
			roomtest.Want(t, "the answer names the room", strings.Contains(answer.String(), code), false)
		}
	}
	// The member goes first, so that a cache would show.
	want(http.StatusOK, "Authorization", "Bearer "+key)
	want(http.StatusForbidden)
	want(http.StatusForbidden, "Authorization", "Bearer "+token)

	roomtest.Want(t, "what the operator is shown", s.Admin("/matches/"+match, "").Text("members.0.name"), "Ann")
	s.Admin("/matches/"+match+"/remove", "{}")
	want(http.StatusNotFound, "Authorization", "Bearer "+key)
	ann.Do("set_options", "private_replays", false)
	s.Restart()
	want(http.StatusNotFound)
}
