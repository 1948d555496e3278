package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
)

func TestTheOperatorActsOnAReport(t *testing.T) {
	s := serve(t, "-admin-secret", rig.AdminSecret, "-trusted-proxies", "127.0.0.1")
	ann, link := s.host(slowBingo)
	troll := s.JoinFrom("203.0.113.9", link[len(link)-6:], "role", "spectator", "name", "<b>Troll").Welcomed()
	troll.Do("chat", "text", "<i>something rude")
	ann.see(".chat-log", "something rude")
	ann.click("#report")
	ann.see("#report-form", "Who is it about?")
	eval[string](ann, `$("#report-form [name=member]").value = %q`, troll.ID)
	ann.submit("#report-form input", "please stop him")
	ann.see(".toast", "has been sent")

	operator := newPerson(t).expectNetworkFailures().open(s.home() + "admin")
	operator.submit("#secret", "비밀")
	operator.see(".problem", "not the admin secret")
	operator.submit("#secret", rig.AdminSecret)
	operator.see("#admin-reports", "please stop him")
	run(operator, chromedp.Reload())
	operator.see("#admin-reports", "<b>Troll")
	operator.audit()

	operator.submit("#admin-notice [name=text]", "Back at six")
	ann.see("#announcement", "Back at six")
	ann.click("#announcement button")
	ann.count("#announcement", 0)

	operator.click(`#admin-reports [id^="read-"]`)
	operator.see("#admin-report", "<i>something rude")
	operator.click("#ban-" + troll.ID)
	operator.click("#ban-form .primary")
	if code := troll.AwaitClose(); code != 4003 {
		t.Errorf("the banned socket closed with %d", code)
	}
	operator.click(`#admin-report [id^="now-"]`)
	operator.click("#close-room")
	ann.see(".notice", "has closed the room")
	operator.see("#close-room", "Reopen")
	operator.press("#close-room")
	operator.see("#close-room", "Close the room")
	ann.click("#rejoin")
	ann.see(".chat-log", "something rude")
	ann.count("#announcement", 0)
}

func TestAPasswordKeepsReplaysToTheRoom(t *testing.T) {
	s := serve(t)
	ann, link := s.host(slowBingo)
	ann.expectNetworkFailures().click("#manage")
	ann.submit("#new-password", "sesame")
	ann.count("#private-replays:checked", 1)

	code := link[len(link)-6:]
	owner := s.Join(code, "token", eval[string](ann, `JSON.parse(localStorage["popline:/:seats"])[0].token`))
	owner.Do("add_bot", "level", "easy")
	owner.Do("start")
	owner.Do("end")
	replay := s.home() + "m/" + owner.Await("finished").Text("match")

	ann.open(replay).count(".replay", 1)
	stranger := newPerson(t).expectNetworkFailures().open(replay)
	stranger.see(".notice", "only for the people in its room")
	owner.Do("set_options", "private_replays", false)
	stranger.open(replay).count(".replay", 1)
}

func TestThePageMakesAClassAndAPasswordRoomPrivate(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).expectNetworkFailures()
	for _, create := range []func(){
		func() { ann.click("#bingo-classroom") },
		func() {
			ann.click("#create")
			ann.submit("[name=password]", "sesame")
		},
	} {
		ann.open(s.home())
		create()
		ann.click("#manage")
		ann.count("#private-replays:checked", 1)
	}
}
