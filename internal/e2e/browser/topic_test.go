package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"popline/internal/roomtest"
)

// compose shows an unfinished syllable in the focused field, as a Korean keyboard does.
func (b *tab) compose(text string) {
	b.t.Helper()
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: 1, SelectionEnd: 1})
}

// writeWords types into a card from its first cell, with Enter after each word.
func (b *tab) writeWords(words ...string) {
	b.t.Helper()
	b.click(cell(1))
	for _, word := range words {
		b.keys(word + kb.Enter)
	}
}

func TestTopicBingoIsWrittenInKoreanAndWonWithASynonym(t *testing.T) {
	s := serve(t)
	ann, link := s.host(`{"game":"bingo","options":{"own_words":true,"size":3,"lines":1,"turn_seconds":0}}`)
	bob := join(t, link).expectNetworkFailures()
	ann.expectNetworkFailures().click(".idea")
	bob.see(".briefing", "Topic: Fruit")
	ann.audit()
	ann.click("#start")

	// A syllable outlives another player's event and a restart, and goes to the cell that it was begun in.
	bob.click(cell(1))
	bob.compose("ㅂ")
	ann.writeWords("Fig", "plum", "pear", "orange", "f i g")
	ann.see(".action-bar", "Written twice")
	ann.audit()
	ann.click(cell(5))
	ann.keys("s")
	ann.click("#ready")
	bob.see(".race", "Ready")
	s.Restart()
	bob.compose("배")
	bob.click(cell(2))
	bob.compose("귤")
	bob.holds("배귤")
	bob.open(link)
	bob.holds("배귤")
	bob.click(cell(3))
	bob.keys("ＦＩＧ")
	bob.click("#ready")

	ann.see("#headline", "Your turn")
	ann.click(cell(1))
	bob.see(".cell.marked", "ＦＩＧ")
	bob.see("#headline", "Your turn")
	bob.click(cell(1))
	ann.see(".last-call", "배")
	ann.see("#headline", "Your turn")
	ann.click(cell(4))
	bob.see(".last-call", "orange")
	bob.click("#offer")
	bob.audit()
	bob.click("dialog .primary")
	ann.see(".verdict", "does “귤” count as “orange”?")
	ann.audit()
	ann.click("#accept")
	bob.see(".bingo-result", "You win")

	bob.openReplay()
	bob.see(".gallery", "plum")
	bob.count(".gallery .marked", 0)
	bob.press("#toggle")
	bob.count(".gallery .marked", 5)
}

func tourTopic(v viewer) {
	text := longText[v.language]
	options := roomtest.Fields("own_words", true, "topic", text.name, "size", 4, "lines", 3, "turn_seconds", 0)
	guest := v.hostWithGuests(roomtest.Fields("game", "bingo", "options", options).String(), 1)[0]
	v.check("topic-lobby", "#topic")
	v.click("#start")
	v.writeWords(text.word)
	v.check("topic-writing", ".writer")

	words := map[int]string{}
	for cell := range 16 {
		words[cell] = fmt.Sprint(text.word, cell)
	}
	guest.Do("write", "words", words)
	guest.Do("ready")
	v.click("#ready")
	v.click(".live button.cell")
	guest.Await("called")
	guest.Do("offer", "cell", 0, "number", 1)
	v.check("topic-offer", "#accept")
}
