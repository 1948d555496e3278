package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"popline/internal/roomtest"
)

// fakeVoices stands in for the device's voices and printer, which a headless browser lacks.
const fakeVoices = `window.said = [];
	window.print = () => {};
	window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
	Object.defineProperty(window, "speechSynthesis", {value: {
		getVoices: () => [{lang: "en-GB"}, {lang: "ko_KR"}], cancel() {}, speak: ({text}) => said.push(text),
	}});`

func (b *tab) callOnBoard(number int) {
	b.t.Helper()
	b.press(fmt.Sprintf(".hall-numbers > :nth-child(%d)", number))
	// The whole number, or 85 would pass for 5. The board takes no call while the last is unanswered.
	b.waitFor(`$(".hall-latest").checkVisibility() && $(".hall-latest").textContent === "%d"`, number)
}

func TestHallBingoIsOneClickFromHome(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).expectNetworkFailures().open(s.home())
	ann.click("#bingo-hall75")
	ann.count(".hall-card", 2)
	ann.count(".members li", 4)
	ann.click("#pause")
	ann.see(".hall-news", "Paused")
	ann.click("#auto")
	ann.click("button.hall-cell")
	ann.count("button.hall-cell.marked:first-of-type", eval[int](ann,
		`$$("button.hall-cell:first-of-type").filter(cell => cell.innerText === $("button.hall-cell").innerText).length`))
	ann.audit()

	cards := ann.text(".hall-hand")
	s.Restart()
	ann.open(eval[string](ann, `location.href`))
	ann.see(".hall-news", "Paused")
	roomtest.Want(t, "the cards after a kill", ann.text(".hall-hand"), cards)
	ann.waitFor(`$("button.hall-cell").matches(".marked")`)

	// The room goes on to a game of the other kind.
	ann.click("#end")
	ann.click("dialog .primary")
	ann.click("#settings")
	ann.click("#preset-classic")
	ann.click("dialog .primary")
	ann.see(".stage .rules", "5 lines")
	ann.click("#start")
	ann.count("button.cell", 25)
}

func TestPaperAndAPhonePlayForPrizesOnTheWall(t *testing.T) {
	s := serve(t)
	code, token := s.Create(`{"game":"bingo","options":{"style":"90","caller":"host","claim":true,"language":"ko"}}`)
	link := s.home() + "r/" + code
	ann := newPerson(t).expectNetworkFailures().beforeLoad(fakeVoices).beforeLoad(rememberSeat(code, token)).enter(link + "?watch")
	ann.click("#prizes")
	ann.click("#pattern-two_lines")
	ann.see("#prize-order", "One line → Full house")
	ann.audit()
	ann.click("dialog .primary")
	ann.click("#paper")
	ann.submit("[name=paper]", "1")
	ann.count(".printed-card", 1)
	id := eval[string](ann, `$(".printed-card p b").textContent`)
	paper := eval[[]int](ann, `$$(".printed-grid span").map(cell => +cell.textContent).filter(Boolean)`)

	bob := join(t, link).expectNetworkFailures()
	wall := ann.anotherTab().expectNetworkFailures().beforeLoad(fakeVoices).open(link + "?projector")
	wall.see(".crowd", "1 player")
	ann.click("#start")
	// The host's tab falls silent once the wall has loaded the hall's code, and says so.
	wall.see(".hall-board", "")
	ann.count("#voice[aria-pressed=false]", 1)
	bob.click("#claim")
	bob.see(".toast", "Not yet: 5 to go")
	for _, number := range eval[[]int](bob, `$$("button.hall-cell").slice(0, 5).map(cell => +cell.innerText)`) {
		ann.callOnBoard(number)
		wall.waitFor(`said.at(-1) === "%d번"`, number)
		bob.press(fmt.Sprintf(`[data-number="%d"]`, number))
	}
	roomtest.Want(t, "what the host's tab said beside the wall", eval[int](ann, `said.length`), 0)
	bob.see("#standing", "Complete!")
	bob.click("#claim")
	// One time in thousands, the paper card holds a line too, and the prize waits for it.
	ann.waitFor(`$("#award")?.click() ?? $("#goal").innerText === "Full house"`)
	bob.see(".hall-news", "One line: you win!")
	wall.count(".hall-spotlight .hall-cell.winning", 5)
	wall.audit()

	s.Restart()
	ann.open(link + "?watch")
	ann.click("#check")
	ann.submit("#card-id", id)
	wall.see(".hall-news", "Card "+id+": not yet")
	ann.keys(kb.Escape)
	for _, number := range paper {
		if eval[bool](ann, `!$(".hall-numbers > :nth-child(%d)").matches(".called")`, number) {
			ann.callOnBoard(number)
		}
	}
	ann.click("#check")
	ann.submit("#card-id", id)
	wall.see("#headline", "Full house: Card "+id+" wins!")
	wall.count("#evening tr", 2)
	bob.count("#replay", 1)
	bob.audit()

	bob.open(eval[string](bob, `$("#replay").href`))
	bob.focus("#scrubber")
	bob.keys(kb.End)
	bob.count(".hall-prizes .given", 2)
}

func tourHall(v viewer) {
	v.hostWithGuests(`{"game":"bingo","options":{"style":"90","cards":6,"claim":true,"call_seconds":120}}`, 1)
	v.check("hall-lobby", "#prizes")
	v.click("#start")
	v.check("hall-cards", "button.hall-cell")
	v.open(eval[string](v.tab, `location.href`) + "?projector")
	v.check("hall-projector", ".hall-board")
}
