package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"popline/internal/e2e/rig"
)

// tabTo presses Tab until the element has the focus, and checks that this shows.
func (b *tab) tabTo(selector string) {
	b.t.Helper()
	b.waitFor(`$(%q)`, selector)
	for range 60 {
		if b.keys("\t"); eval[bool](b, `document.activeElement.matches(%q)`, selector) {
			b.waitFor(`getComputedStyle(document.activeElement).outlineStyle === "solid"`)
			return
		}
	}
	b.t.Fatalf("Tab never reaches %s", selector)
}

func TestFromHomeIntoARoomByKeyboardAlone(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.see("#rooms", "Create a room")
	ann.audit()
	visit := func(opener, text string) {
		t.Helper()
		ann.tabTo(opener)
		ann.keys("\r")
		ann.see("dialog", text)
		ann.audit()
		ann.keys(kb.Escape)
		ann.waitFor(`!$("dialog") && document.activeElement.matches(%q)`, opener)
	}
	visit("#help-versus", "nuisance")
	visit("#create", "Password")
	ann.keys("\r")
	ann.tabTo("dialog .primary")
	ann.keys("\r")

	ann.count(".members li", 1)
	visit("#help-bingo", "diagonal")
	visit("#settings", "Classroom")
	visit("#rename", "Your name")
	ann.tabTo("#chat-input")
	ann.keys("hello\r")
	ann.see(".chat-log", "hello")
	ann.fits(".top > .button:not(#drawer)", "#invite")
	ann.resize(screen{360, 740})
	ann.waitFor(`innerWidth === 360 && $(".top").offsetHeight < 70`)
	ann.press("#drawer")
	ann.see(".members", "host")
	ann.audit()
}

func TestPlayJoinAndCreateAreOnTheFirstScreen(t *testing.T) {
	ann := newPerson(t).open(serve(t).home())
	for _, size := range []screen{{320, 568}, {375, 553}, {667, 331}, {1280, 720}} {
		ann.resize(size)
		ann.waitFor(`innerWidth === %d && ["#play-bingo", "#join-code", "#create"].every(selector =>
			$(selector)?.getBoundingClientRect().bottom <= innerHeight)`, size.width)
	}
}

func TestQuickMatchPairsStrangersOrOffersABot(t *testing.T) {
	s := serve(t)
	ann, bob := newPerson(t).holdTimers(10_000).open(s.home()), newPerson(t).open(s.home())
	ann.click("#quick-bingo")
	ann.see(".hint", "Looking for an opponent")
	run(ann, chromedp.Reload())
	ann.see("[role=status]", "Looking for an opponent")
	bob.click("#quick-bingo")
	ann.count("button.cell", 25)
	bob.count("button.cell", 25)

	ann.expectNetworkFailures().open(s.home()).click("#quick-versus") // Home asks after the unfinished match.
	ann.see(".hint", "Looking for an opponent")
	ann.count("#add-easy, #add-bot", 0)
	eval[bool](ann, `(fireHeldTimer(), true)`)
	ann.see(".hint", "play a bot")
	ann.click("#add-bot")
	ann.click("#add-easy")
	ann.count("#end", 1)
}

func TestQuickMatchMovesAWaiterAndFindsAnotherOpponent(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#quick-bingo")
	ann.see(".hint", "Looking for an opponent")
	first := ann.text("#code")
	ann.open(s.home())

	// Two others play in Ann's room while she is away, so she is sent on when she returns.
	rig.Eventually(t, time.Minute, "Ann is offline", func() bool {
		_, summary := s.Request("GET", "/api/rooms/"+first, "")
		return summary.Int("connected") == 0
	})
	s.Join(first)
	s.Join(first).Await("started")
	_, offer := s.Request("POST", "/api/quick", `{"game":"bingo","auto_start":true}`)
	bob := s.Join(offer.Text("code"), "token", offer.Text("token"))
	ann.open(s.home() + "r/" + first)
	ann.see("#code", offer.Text("code"))
	ann.count("button.cell", 25)

	bob.Do("leave")
	ann.click("#find-another")
	ann.see(".hint", "Looking for an opponent")
	ann.count("button.cell", 0)
}

func TestRecentMatchesAreThoseSeenInPlay(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(slowBingo)
	bob := join(t, link)
	ann.click("#start")
	bob.count("button.cell", 25)
	bob.open(s.home()).see("#matches", "Back to the room")
	bob.waitFor(`performance.getEntriesByType("resource").some(({name}) => name.endsWith("/status"))`)
	bob.count(`#matches [href^="m/"]`, 0)
	ann.click("#end")
	ann.click("dialog .primary")
	ann.see("#start", "Rematch")
	bob.open(s.home()).click(`#matches [href^="m/"]`)
	bob.see("#position", "0 /")
	bob.audit()

	eve := join(t, link)
	eve.open(s.home()).see("#matches", "Play a match")
	ann.open(s.home()).see("#matches", "you played")
	ann.count("#matches a", 1)
}

func TestAnInviteFromLocalhostIsOneThatFriendsCanOpen(t *testing.T) {
	const spyOnClipboard = `navigator.clipboard.writeText = async text => { window.copied = text; };`
	s := serve(t)
	ann, link := s.host(slowBingo)
	ann.beforeLoad(spyOnClipboard).enter(link).click("#invite")
	ann.see(".toast", "only on this computer")

	// The server listens on loopback alone, so its answer on a home network is played here.
	network := strings.Replace(s.home(), "127.0.0.1", lanHost, 1)
	ann.beforeLoad(`{
		const ask = fetch;
		window.fetch = async (path, options) => path === "api/home" ? Response.json({urls: ["` + network + `"]}) : ask(path, options);
	}`).enter(link).click("#invite")
	ann.see(".toast", "Send it to a friend")
	ann.waitFor(`copied === %q`, network+"r/"+ann.text("#code"))
}
