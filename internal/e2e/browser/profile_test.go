package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// loseProfileAtHome fails the next page's requests for its profile, until it calls reconnect.
const loseProfileAtHome = `if (!sessionStorage.lost) {
	sessionStorage.lost = true;
	const request = fetch;
	window.fetch = (url, init) => String(url).endsWith("api/me") ? Promise.reject(new TypeError()) : request(url, init);
	window.reconnect = () => window.fetch = request;
}`

func TestAProfileTakesOverWhatTheReleasedPageKept(t *testing.T) {
	s := serve(t)
	code, token := s.Create(slowBingo)
	s.Join(code, "token", token, "name", "Ann").Drop()
	ann := newPerson(t).open(s.home() + "leaderboards")
	eval[bool](ann, `(Object.entries({name: "Ann", theme: "dark", puzzles: ["p1"], versus: {das: 5}, seats: [{code: %q, token: %q}]})
		.forEach(([key, value]) => localStorage["popline:/:" + key] = JSON.stringify(value)), true)`, code, token)
	ann.open(s.home())
	ann.see("#your-rooms", code)

	// Safari does this after a week away.
	eval[bool](ann, `(localStorage.clear(), true)`)
	run(ann, chromedp.Reload())
	ann.see(".you", "Playing as Ann")
	ann.waitFor(`document.documentElement.dataset.theme === "dark" && localStorage["popline:/:puzzles"] === '["p1"]' &&
		localStorage["popline:/:versus"] === '{"das":5}' && !document.cookie`)
	ann.audit()
	ann.click("#return-" + code)
	ann.count("#manage", 1)
	ann.count(".members li", 1)

	// Without the profile, the dialog could not warn her.
	ann.beforeLoad(loseProfileAtHome).open(s.home()).click("#not-you")
	ann.see(".toast", "cannot be reached")
	ann.count("dialog", 0)
	eval[bool](ann, `(reconnect(), true)`)
	ann.click("#not-you")
	ann.see("dialog", "nobody could get back")
	ann.click("dialog .primary")
	ann.waitFor(`$(".you[hidden]")`)
	ann.open(s.home()+"me").see("#your-rooms", "appear here")
}

func TestASecondDeviceARecoveryCodeAndDeleting(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	laptop := newPerson(t).expectNetworkFailures().open(s.home() + "me")
	laptop.click("#edit-profile")
	laptop.submit("dialog [name=name]", "<b>Ann")
	laptop.see(".identity", "<b>Ann")
	laptop.click("#recovery")
	laptop.count("#secret-code", 1)
	recovery := laptop.text("#secret-code")
	laptop.keys("\x1b")
	laptop.see("#recovery", "New")
	laptop.click("#add-device")
	laptop.count("#secret-code", 1)
	phone := newPerson(t).expectNetworkFailures().open(s.home() + "me#code=" + laptop.text("#secret-code"))
	phone.see("dialog", "will play as <b>Ann")
	phone.click("dialog .primary")
	phone.see("#device-count", "2 devices")
	phone.audit()

	phone.click("#sign-out-others")
	phone.click("dialog .primary")
	phone.see("#device-count", "1 device")
	laptop.open(s.home()).see(".you", "signed out")
	laptop.click("#play-bingo")
	laptop.count("button.cell", 25)
	laptop.open(s.home() + "me").click("#have-code")
	laptop.submit("#profile-code", recovery[1:])
	laptop.see("dialog .problem", "that has 24")
	laptop.submit("#profile-code", strings.ToLower(recovery))
	laptop.see("#device-count", "2 devices")

	public := eval[string](laptop, `$("#public-page").href`)
	phone.open(public).see(".identity", "<b>Ann")
	laptop.click("#delete-profile")
	laptop.click("#sure")
	laptop.click("dialog .primary")
	laptop.waitFor(`$(".hero")`)
	phone.open(public).see(".notice", "no such profile")
}

func TestHistoryRatingsAndTheLeaderboard(t *testing.T) {
	s := serve(t)
	annsProfile, ben := s.NewProfile("Ann"), s.NewProfile("Ben")
	for range 6 {
		s.Forfeit(annsProfile, ben)
	}
	rating := fmt.Sprint(s.AwaitTotals(t, annsProfile, "6 6").Int("ratings.versus"))
	_, recovery := s.Request("POST", "/api/me/recovery", "{}", "Authorization", "Bearer "+annsProfile.Token)
	ann := newPerson(t).open(s.home() + "me#code=" + recovery.Text("code"))
	ann.click("dialog .primary")
	ann.see("#totals-versus", rating)
	ann.count("#history li", 6)
	ann.count(".rating-graph", 1)
	ann.audit()

	ann.open(s.home()+"leaderboards").see("main", "Nobody is here yet")
	ann.click("#listed")
	ann.see("#leaders-versus", rating)
	ann.count("#leaders-versus li", 1)
	ann.audit()
	ann.open(s.home() + "me").click("#history a")
	ann.waitFor(`$(".replay")`)
}

func TestWithCookiesBlockedPlayWorks(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).beforeLoad(`Object.defineProperty(navigator, "cookieEnabled", {value: false})`).open(s.home())
	ann.click("#play-bingo")
	ann.count("button.cell", 25)
	ann.open(s.home()+"me").see(".notice", "need cookies")
}
