package browser

import "testing"

func TestAListIsSavedSharedAndPlayedByItsTickedWords(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).open(s.home() + "lists")
	ann.focus("#open-list")
	ann.keys("An")
	ann.see(".is-clue", "고양이")
	ann.focus("#format-word")
	ann.keys("3")
	ann.see(".row-word .is-word", "ねこ")
	ann.click("#save-list")
	ann.see("#list-status", "Saved")
	ann.click("#share-list")
	ann.count("#list-link", 1)
	ann.audit()

	ben := newPerson(t).open(s.home() + eval[string](ann, `new URL($("#list-link").value).pathname.slice(1)`))
	ben.see("h2", "Animals")
	ben.see("#words-round", "all 30")
	ben.click("#tick-none")
	ben.see(".problem", "Tick at least one")
	ben.fill("#words-find", "ねこ")
	ben.click("#tick-all")
	ben.see("#words-round", "adds 24 more")
	ben.click("#use-words")
	ben.see(".rules", "25 of 30 words")
	ben.click("#words")
	ben.count(".preview :checked", 1)
	ben.click("#use-words")
	ben.click("#add-hard")
	ben.count(".members li", 2)
	ben.click("#start")
	ben.see("button.cell", "ねこ")
}
