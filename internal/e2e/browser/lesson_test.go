package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// fakeDevices records what is spoken, printed and downloaded, since a headless browser has no voices or printer.
const fakeDevices = `
	window.said = [];
	window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
	Object.defineProperty(window, "speechSynthesis", {value: {
		getVoices: () => [{lang: "en-US"}, {lang: "ko-KR"}], cancel() {}, speak: ({text, lang}) => said.push(lang + " " + text),
	}});
	window.print = () => (window.didPrint = true);
	const createURL = URL.createObjectURL;
	URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), createURL(blob));`

func lessonWords(count int, word, clue string) (words []rig.Message) {
	for i := 1; i <= count; i++ {
		words = append(words, roomtest.Fields("word", fmt.Sprint(word, i), "clue", fmt.Sprint(clue, i)))
	}
	return words
}

func TestALessonFromPrintingToNextWeek(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	code, token := s.Create(`{"game":"bingo","options":{"size":3,"lines":1,"words":true,"caller":"host","claim":true,"places":2,"late_cards":true}}`)
	s.Join(code, "token", token, "role", "spectator").Do("set_words", "words", lessonWords(9, "word", "문제"))
	link := s.home() + "r/" + code
	teacher := newPerson(t).beforeLoad(fakeDevices + rememberSeat(code, token)).enter(link)
	idle := s.Join(code, "name", "=1+1")
	s.Join(code)

	teacher.click("#print")
	teacher.submit("[name=count]", "3")
	teacher.waitFor(`window.didPrint && $$(".printed-card").length === 3 && $$(".call-sheet li").length === 9`)

	wall := teacher.anotherTab().beforeLoad(fakeDevices).open(link + "?projector")
	teacher.click("#start")
	wall.click("#voice")
	teacher.click("#pause")
	pupil := join(t, link)
	pupil.see("#headline", "Paused")
	teacher.click("#pause")
	var spoken []string
	for n := 1; n <= 3; n++ {
		word := pupil.text(cell(n))
		number := strings.TrimPrefix(word, "word")
		teacher.click(".pick:nth-child(" + number + ")")
		pupil.see(".clue", "문제"+number)
		pupil.click(cell(n))
		pupil.count(".cell.marked", n)
		spoken = append(spoken, "ko-KR 문제"+number)
		wall.waitFor(`said.join() === %q`, strings.Join(spoken, ","))
		teacher.click("#draw")
		pupil.see(".last-call .word", word)
		spoken = append(spoken, "en-US "+word)
	}
	pupil.click("#claim")
	pupil.see("#headline", "You took place 1")
	teacher.click("#end")
	teacher.click("dialog .primary")

	teacher.click("#lesson-report")
	teacher.count(".missed-words li", 3)
	teacher.see(".missed-words", "2 of 3")
	teacher.audit()
	teacher.click("#download-csv")
	teacher.waitFor(`window.saved?.includes(%q)`, `"'=1+1"`)
	idle.Await("finished")
	teacher.click("#play-missed")
	idle.Await("started")
	teacher.click("#draw")
	if clue := "ko-KR " + idle.Await("clue").Text("clue"); !strings.Contains(strings.Join(spoken, ","), clue) {
		t.Errorf("the first clue is %q, which nobody missed", clue)
	}

	teacher.waitForAnswer("api/me/reports", `answer.reports?.length`)
	teacher.open(s.home() + "me")
	teacher.click(".saved-reports button")
	teacher.click("#play-missed")
	teacher.see(".rules", "3 × 3")
	teacher.count(".members li", 0)
}

func TestALayoutOutlastsAReload(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(`{"game":"bingo","options":{"size":3,"arrange_seconds":600}}`)
	s.Join(ann.text("#code"))
	ann.click("#start")
	ann.click("#in-order")
	for n := 9; n >= 1; n-- {
		ann.click(cell(n))
	}
	// Commands are answered in order, so the draft is stored by the time of the pause.
	ann.click("#pause")
	ann.see("#headline", "Paused")
	ann.enter(link)
	ann.waitFor(`$$(".arranging .cell").map((cell) => cell.textContent).join("") === "987654321"`)
}

func tourLesson(v viewer) {
	text := longText[v.language]
	code, token := v.site.Create(`{"game":"bingo","options":{"size":3,"words":true,"caller":"host","claim":true,"teams":3}}`)
	v.site.Join(code, "token", token, "role", "spectator").Do("set_words", "words", lessonWords(9, text.word, text.clue))
	var pupil *rig.Client
	for i := range 5 {
		pupil = v.site.Join(code, "name", fmt.Sprint(text.name, i))
	}
	v.beforeLoad(rememberSeat(code, token)).enter(v.site.home() + "r/" + code)
	v.click("#teams")
	v.click("#shuffle-teams")
	v.check("teams", ".team .row + .row button")
	v.keys(kb.Escape)

	v.click("#start")
	v.click("#draw")
	pupil.Await("clue")
	for number := 1; number <= 2; number++ {
		pupil.Do("mark", "number", number)
	}
	v.check("calling", "#pause")
	// The other teams miss the word once it is called, whether or not this pupil guessed it.
	v.click("#draw")
	pupil.Await("called")
	v.click("#end")
	v.click("dialog .primary")
	v.check("lesson-over", "#lesson-report")
	v.click("#lesson-report")
	v.check("lesson-report", ".missed-words")
}
