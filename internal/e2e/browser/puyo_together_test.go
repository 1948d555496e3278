package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestWhatOnePersonDoesLeavesTheOthersAlone(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	eve := join(t, link+"?watch")
	bob := join(t, link)
	ann.click("#tab-play")
	ann.paste("see you at five")
	ann.see("dialog .problem", "no field")
	ann.keys(kb.Escape)
	bob.click(floorCell(0))
	ann.seeField("R.....")
	ann.waitFor(`$("#deal-first").checkVisibility() && $(".pair-queue").hidden`)

	ann.click("#tab-puzzles")
	ann.click("#puzzle-first-pop")
	ann.click("#drop")
	for _, person := range []*tab{bob, eve} {
		person.see(".lab-news", "Solved!")
		person.waitFor(`!Object.values(localStorage).join().includes("first-pop")`)
	}
	ann.waitFor(`Object.values(localStorage).join().includes("first-pop")`)
	bob.waitFor(`$("#tab-edit").ariaSelected === "true"`)

	bob.paste("RR....\nPairs: RR\nGoal: pop exactly 1 group of red puyos in one step")
	eve.see(".lab-news", "exactly 1 group of red puyos")
	bob.paste("RR....\nPairs: RR\nGoal: pop exactly 1 nuisance puyo")
	eve.see(".lab-news", "exactly 1 nuisance puyo in all")
}

func TestASlowConnectionLosesNoPress(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	bob := newPerson(t).beforeLoad(holdCommands).enter(link)
	x, y := bob.centre(floorCell(0))
	endX, _ := bob.centre(floorCell(2))
	eval[bool](bob, `hold()`)
	run(bob, chromedp.DragAndDropXY(x, y, endX, y, 4))
	eval[bool](bob, `document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true, bubbles: true}))`)
	bob.click(floorCell(5))
	eval[bool](bob, `release()`)
	ann.seeField(".....R")

	bob.paste("RRR...\nPairs: RB GY PP")
	bob.seeField("RRR...")
	bob.click("#tab-play")
	ann.click("#tab-share")
	ann.click("#share-nexus")
	ann.waitFor(`$("#exported").value.endsWith("chain=444000")`)
	eval[bool](bob, `hold()`)
	bob.keys(kb.ArrowRight + kb.ArrowDown + kb.ArrowLeft + kb.ArrowLeft + "x" + kb.ArrowDown + kb.ArrowRight + kb.ArrowRight)
	eval[bool](bob, `release()`)
	bob.seeField("GY.B..")
	bob.keys(kb.ArrowDown)
	ann.seeField("....P.\nGY.BP.")
	ann.waitFor(`$("#exported").value.endsWith("chain=80760580")`)

	eval[bool](bob, `hold()`)
	bob.click("#move-back")
	bob.click("#move-back")
	eval[bool](bob, `release()`)
	ann.see("#score", "40")
	ann.waitFor(`$("#exported").value.endsWith("chain=500")`)
	ann.click("#share-whole")
	ann.waitFor(`$("#exported").value.endsWith("chain=444000")`)
}
