package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// cell finds a cell of your own 3x3 card, counting from 1.
func cell(n int) string {
	return fmt.Sprintf("[role=grid] > :nth-child(%d) > :nth-child(%d) > button.cell", (n+2)/3, (n-1)%3+1)
}

func (b *tab) drag(from, to string) {
	b.t.Helper()
	mouse := func(kind input.DispatchMouseEventType, selector string) {
		spot := eval[[2]float64](b, `(box => [box.x + 20, box.y + 20])($(%q).getBoundingClientRect())`, selector)
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: spot[0], Y: spot[1], Button: "left", ClickCount: 1})
	}
	mouse(input.DispatchMouseEventTypeMousePressed, from)
	mouse(input.DispatchMouseEventTypeMouseMoved, to)
	mouse(input.DispatchMouseEventTypeMouseReleased, to)
}

func (b *tab) layOut(order ...int) {
	b.t.Helper()
	b.click("#in-order")
	for _, n := range order {
		b.click(cell(n))
	}
}

func (b *tab) holds(card string) {
	b.t.Helper()
	b.waitFor(`$$("button.cell").map(e => e.innerText).join("") === %q`, card)
}

func TestOwnCardsACueATieAndTheCoach(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(`{"game":"bingo","options":{"size":3,"lines":1,"turn_seconds":0,"arrange_seconds":600,"open_cards":true}}`)
	bob := join(t, link).expectNetworkFailures()
	ann.expectNetworkFailures().click("#start")
	ann.layOut(1, 2, 3, 4, 5, 6, 7, 8, 9)
	ann.drag(cell(4), cell(9))
	ann.press(cell(5))
	ann.press(cell(6))
	ann.holds("123965784")
	ann.fits("button.cell", "#ready")
	ann.audit()
	ann.press("#ready")
	ann.waitFor(`document.activeElement.matches(".middle")`)
	bob.see(".race", "Ready")
	s.Restart()
	bob.layOut(1, 4, 7)
	bob.click("#ready")
	ann.see("#headline", "Your turn")
	ann.holds("123965784")

	ann.click(cell(1))
	bob.click(cell(4))
	ann.see(".cue", "One call from bingo")
	ann.see(".wanted", "3")
	ann.see("[role=status]", "2 is in row 1, column 2.")
	ann.audit()
	bob.click("#tab-cards")
	bob.count(".gallery .card", 2)
	ann.click(cell(3))
	bob.see(".result-detail", "Place 1 goes to the caller")
	bob.see(".result-detail", "also had bingo after 3 calls.")
	ann.see("[role=status]", "You have 1 of 1 lines.")
	ann.audit()

	ann.openReplay()
	ann.see(".remarks", "the coach")
	ann.click("#forward")
	ann.click("#forward")
	ann.click("#forward")
	ann.see(".remarks", "called 1. The expert would call 6")
	ann.click("#forward")
	ann.click("#forward")
	ann.see(".remarks", "called 3 ★, just as the expert would, aiming at row 1")
	ann.count(".aim", 1)
	ann.fits(".gallery .card", ".remarks")
	ann.audit()
}

func TestAWordListIsShownCorrectedAndPlayed(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#bingo-words")
	ann.click("#words")
	ann.fill("[name=list]", "cat,dog\nhen,pig\nant,bee\nfox,Cat\n<u>owl</u>,great white shark")
	ann.see("#words-read", "Read 5 words")
	ann.see("label", "Each line holds (a guess")
	ann.see(".doubt", "which columns")
	ann.focus("#format-columns")
	ann.keys("O")
	ann.see("#words-read", "kept once: cat")
	ann.see(".problem", "needs 25 words, and the list has 9")
	ann.audit()

	// A Korean list from Excel: 가, 각, 간… in CP949.
	eval[bool](ann, `(files => {
		files.items.add(new File([Uint8Array.from([...Array(9).keys()].flatMap(i => [0xB0, 0xA1 + i, 13, 10]))], "list.csv"));
		$("[name=file]").files = files.files;
		return $("[name=file]").dispatchEvent(new Event("change"));
	})(new DataTransfer())`)
	ann.see(".preview", "가각간")
	ann.fill("[name=list]", "cat,dog,hen,pig,ant,bee,fox,<u>owl</u>,great white shark")
	ann.see(".preview", "great white shark")
	ann.click("#shrink")
	ann.see(".rules", "3 × 3 cards · 9 words")
	ann.audit()
	ann.click("#add-hard")
	ann.count(".members li", 2)
	ann.click("#start")
	ann.see("button.cell", "<u>owl</u>")
	ann.click(freeCell)
	ann.waitFor(`$$(".cell.marked").length >= 2 && $(".last-call .word") && !$("u")`)
}

func TestAClassroomWithAProjector(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	teacher := newPerson(t).expectNetworkFailures().open(s.home())
	teacher.click("#bingo-classroom")
	teacher.see(".roster", "Chat is off")
	code := teacher.text("#code")
	link := s.home() + "r/" + code
	pupil := join(t, link).expectNetworkFailures()
	pupil.rename("Rude")
	for range 63 {
		s.Join(code)
	}
	teacher.count(".members li", 64)
	teacher.fill("#find", "rude")
	teacher.manage("Rude", "rename")
	teacher.submit("dialog input", "Ben")
	pupil.see(".members", "Benyou")

	teacher.openSettings()
	teacher.fill("[name=size]", "3")
	teacher.fill("[name=pool]", "9")
	teacher.click("[name=locked]")
	teacher.click("[name=open_cards]")
	teacher.submit("[name=lines]", "1")
	teacher.click("#widen")
	pupil.see(".rules", "numbers 1 to 18")
	newPerson(t).open(link).see(".notice", "locked")

	wall := teacher.anotherTab().expectNetworkFailures().open(eval[string](teacher, `$("#projector").href`))
	wall.see(".door", "Phones cannot reach")
	wall.submit("#address", lanHost)
	wall.see(".address", strings.Replace(link, "127.0.0.1", lanHost, 1))
	wall.waitFor(`$(".door img").naturalWidth > 0`)
	wall.count(".arrivals li", 64)
	wall.audit()

	teacher.click("#start")
	pupil.click("#claim")
	pupil.see(".toast", "0 of 1 lines")
	for n := 1; n <= 3; n++ {
		number := pupil.text(cell(n))
		teacher.click(".pick:nth-child(" + number + ")")
		wall.see(".call-face .ball", number)
		pupil.click(cell(n))
		pupil.count(".cell.marked", n)
	}
	pupil.fits("button.cell", "#claim", ".last-call")
	pupil.audit()
	teacher.fits(".pick", "#draw")
	wall.fits(".last-call", ".calls .ball", ".race")
	wall.count(".card", 0)
	wall.audit()

	s.Restart()
	pupil.click("#claim")
	wall.see(".race li:first-child:has(.medal)", "Ben")
	teacher.click("#draw")
	wall.count(".calls .uncalled", 14)
	teacher.click("#end")
	teacher.click("dialog .primary")
	wall.see(".result-title", "Ben wins")
	wall.count(".winning-card .struck", 3)
}

func TestAClueComesBeforeItsWord(t *testing.T) {
	ann, link := serve(t).host(`{"game":"bingo","options":{"size":3,"words":true,"caller":"host"}}`)
	bob := join(t, link)
	list := ""
	for i := range 9 {
		list += fmt.Sprintf("%d\tis the same as %d + 0\n", 10+i, 10+i)
	}
	ann.click("#words")
	ann.fill("[name=list]", list)
	ann.click("dialog .primary")
	ann.click("#start")
	ann.click("#draw")
	bob.see(".clue", "is the same as")
	bob.count(".cell.marked", 0)
	bob.audit()
	answer := strings.Fields(bob.text(".clue"))[4]
	ann.see("#draw", "Reveal")
	ann.click("#draw")
	bob.see(".last-call .word", answer)
	bob.see(".cell.marked", answer)
	ann.click("#tab-calls")
	ann.count(".pick", 9)
	ann.audit()
}
