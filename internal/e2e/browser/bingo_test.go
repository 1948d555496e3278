package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	// quickBingo is over within seven calls, and never hurries a slow machine.
	quickBingo = `{"game":"bingo","options":{"size":3,"lines":1,"turn_seconds":0,"bot_delay_ms":0}}`
	slowBingo  = `{"game":"bingo","options":{"turn_seconds":0}}`
	freeCell   = "button.cell:not(.marked)"
)

// takeTurn has whoever is to call make call number n, and waits until all the players see it.
func takeTurn(n int, players ...*tab) {
	for _, player := range players {
		player.t.Helper()
		player.waitFor(`$("button.cell") && $$(".cell.marked").length === %d`, n-1)
	}
	for _, player := range players {
		if strings.Contains(player.text("#headline"), "Your turn") {
			player.click(freeCell)
			break
		}
	}
	for _, player := range players {
		player.waitFor(`$(".card").querySelectorAll(".marked").length === %d`, n)
	}
}

// playOut plays a 3x3 match from its first call to its end, and returns the number of calls.
func playOut(players ...*tab) int {
	for n := 1; ; n++ {
		takeTurn(n, players...)
		if strings.Contains(players[0].text("#headline"), "Bingo!") {
			for _, player := range players {
				player.count(".podium-step", len(players))
			}
			return n
		}
	}
}

func TestOneClickStartsAMatchAgainstAHardBot(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#play-bingo")
	ann.count("button.cell", 25)
	ann.see(".members", "Hard bot")
	ann.click(freeCell)
	ann.waitFor(`$$(".cell.marked").length >= 2`)
	ann.see("#headline", "Your turn")
	ann.waitFor(`$(".timer").checkVisibility() && $(".timer").innerText > 0`)

	calls := eval[int](ann, `$$(".cell.marked").length`)
	ann.focus("button.cell")
	ann.keys(kb.ArrowDown + kb.ArrowRight)
	ann.waitFor(`document.activeElement === $$("button.cell")[6]`)
	ann.press(freeCell)
	ann.waitFor(`$$(".cell.marked").length > %d`, calls)

	ann.waitFor(`Object.defineProperty(document, "hidden", {value: true}).dispatchEvent(new Event("visibilitychange"))`)
	ann.waitFor(`document.title.includes("Your turn")`)
}

func TestABingoResultIsTheSameAfterAReload(t *testing.T) {
	ann, link := serve(t).host(quickBingo)
	bob := join(t, link)
	sameAfterReload := func(selector, reason string) {
		t.Helper()
		bob.see(selector, reason)
		shown := bob.text(selector)
		bob.open(link)
		bob.waitFor(`$(%q)?.innerText === %q`, selector, shown)
	}
	ann.click("#start")
	calls := playOut(ann, bob)
	bob.count(".celebrating", 1)
	bob.see(".podium .place-1", "line")
	sameAfterReload(".bingo-result", fmt.Sprintf("after %d calls.", calls))
	bob.count(".celebrating, .confetti", 0)

	ann.click("#start")
	ann.click("#end")
	ann.click("dialog .primary")
	sameAfterReload(".remarks", "The host ended the match.")
}

func TestEveryCardOfASmallGroupIsInView(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, _ := s.host(slowBingo)
	code := ann.text("#code")
	for range 3 {
		s.Join(code)
	}
	ann.count(".members li", 4)
	ann.click("#start")
	ann.click("#end")
	ann.click("dialog .primary")
	allInView := func() {
		ann.count(".gallery .card", 4)
		for _, size := range []screen{phone, desktop} {
			ann.resize(size)
			ann.waitFor(`innerWidth === %d && $(".gallery").scrollHeight <= $(".gallery").clientHeight`, size.width)
		}
	}
	allInView()
	ann.openReplay()
	ann.see("#position", "0 /")
	allInView()
}

func TestThreeRematchesOnOneLinkWithASpectator(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickBingo)
	bob, eve := join(t, link), join(t, link+"?watch")
	ann.see("#spectators", "1 watching")
	for match := 1; match <= 4; match++ {
		ann.click("#start")
		eve.count(".calls .uncalled", 9)
		eve.count(".card", 0)
		playOut(ann, bob)
		eve.click("#tab-cards")
		eve.count(".gallery .card", 2)
		eve.waitFor(`$(".winner .strike")`)
		eve.waitFor(`$$(".wins").reduce((sum, e) => sum + Number(e.innerText), 0) >= %d`, match)
	}
}

func TestAFriendWhoArrivesLateIsLetInByARestart(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	ann.click("#add-easy")
	ann.count(".members li", 2)
	ann.click("#start")
	ann.count("button.cell", 25)
	bob := join(t, link)
	bob.see(".callout", "You play in the next")
	ann.see(".callout", "is waiting to play")
	ann.press("#restart")
	ann.click("dialog .primary")
	bob.count("button.cell", 25)
	bob.count(".race li", 3)
	ann.count(".callout", 0)
}

func TestAReplayStepsScrubsAndPlays(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(quickBingo)
	bob := join(t, link)
	ann.click("#start")
	calls := playOut(ann, bob)
	ann.open(s.home())
	ann.click("#matches a")

	const marks = ".gallery figure:first-child .marked"
	ann.count(".gallery .card", 2)
	ann.count(marks, 0)
	ann.click("#forward")
	ann.click("#forward")
	ann.count(marks, 2)
	ann.click("#back")
	ann.count(marks, 1)
	ann.focus("#scrubber")
	ann.keys(kb.End)
	ann.count(marks, calls)
	ann.see("#headline", "wins")
	ann.keys(kb.ArrowLeft + kb.ArrowLeft)
	ann.count(".strike", 0)
	ann.click("#toggle")
	ann.see("#headline", "wins")

	bob.openReplay()
	bob.see("#position", "0 /")
}

func TestTheHostChangesTheRules(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	bob := join(t, link)
	ann.openSettings()
	ann.fill("[name=size]", "7")
	ann.audit()
	ann.submit("[name=pool]", "200")
	bob.see(".rules", "7 × 7 cards · numbers 1 to 200 · first to 7 lines")
	ann.click("#start")
	bob.count("button.cell", 49)
	ann.click("#end")
	ann.click("dialog .primary")
	bob.see("#headline", "no winner")
}

func TestAStandInCallIsLabelled(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(`{"game":"bingo","options":{"turn_seconds":1}}`)
	join(t, link)
	ann.click("#start")
	ann.see(".last-call", "A stand-in bot called for")
}
