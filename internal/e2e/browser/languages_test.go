package browser

import (
	"fmt"
	"testing"

	"popline/internal/roomtest"
)

// speaks sets the languages that the browser prefers, best first.
func (b *tab) speaks(tags string) *tab {
	return b.beforeLoad(fmt.Sprintf(`Object.defineProperty(navigator, "languages", {value: %q.split(" ")})`, tags))
}

func (b *tab) switchTo(language string) {
	b.t.Helper()
	b.focus("#language")
	eval[bool](b, `($("#language").value = %q, $("#language").dispatchEvent(new Event("change")))`, language)
	b.waitFor(`document.documentElement.lang === %q && $("#language").value === %[1]q`, language)
}

func TestTheBrowserChoosesTheLanguageUntilThePlayerDoes(t *testing.T) {
	s := serve(t)
	home := s.homeWithSources()
	ann := newPerson(t).speaks("fr-CA ko-KR en").open(home)
	ann.see("#play-bingo", "봇과 바로 빙고")
	tables := eval[string](ann, `performance.getEntriesByType("resource").flatMap(e => e.name.match(/text-\w\w/) ?? []).join()`)
	roomtest.Want(t, "tables fetched", tables, "text-ko")

	ann.switchTo("ja")
	ann.waitFor(`document.activeElement.id === "language"`)
	ann.open(home).click("#play-bingo")
	ann.waitFor(`$$(".members .name").length === 2 && $$(".members .name").every(e => /^\P{ASCII}+$/u.test(e.textContent))`)
	ann.see(".members .name", "級ボット")
	roomtest.Want(t, "an error that the page does not know",
		eval[string](ann, `import("./source/text/index.js").then(text => text.failureText({code: "new", message: "English."}))`),
		"サーバーが受け付けませんでした。 (new)")

	newPerson(t).speaks("fr").open(s.home()).see("#play-bingo", "Play now")
}

const blockStorage = `Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})`

func TestSwitchingLanguageKeepsTheSeatWhereStorageIsBlocked(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).beforeLoad(blockStorage)
	ann.open(s.home()).click("#play-bingo")
	ann.click(freeCell)
	const card = `$$("button.cell").map(e => e.textContent).join()`
	before := eval[string](ann, card)
	for _, language := range []string{"ko", "ja"} {
		ann.switchTo(language)
		ann.waitFor(`%s === %q`, card, before)
		ann.count(".members li", 2)
	}
	ann.click(freeCell)
	ann.see("#end", "試合を終了")
}
