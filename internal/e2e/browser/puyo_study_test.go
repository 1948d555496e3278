package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// holdCommands makes a connection that passes nothing on between hold() and release().
const holdCommands = `{
	const send = WebSocket.prototype.send;
	let held = null;
	WebSocket.prototype.send = function (text) { held ? held.push(() => send.call(this, text)) : send.call(this, text) };
	window.hold = () => Boolean(held = []);
	window.release = () => (held.forEach(go => go()), !(held = null));
}`

const shownNumbers = `$$(".cells button").map(cell => cell.dataset.step).join("")`

func TestTwoEditorsAndASpectator(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	bob, eve := newPerson(t).beforeLoad(holdCommands).enter(link), join(t, link+"?watch")
	bob.click(`.swatch[data-kind="B"]`)
	eval[bool](bob, `hold()`)
	bob.click(floorCell(5))
	bob.seeField(".....B")
	ann.click(floorCell(0))
	bob.seeField("R....B")
	eve.seeField("R.....")
	eval[bool](bob, `release()`)
	eve.seeField("R....B")

	ann.click("#undo")
	eve.seeField("R.....")
	bob.click("#redo")
	bob.click("#insert")
	bob.click(floorCell(0))
	ann.click("#mirror")
	eve.seeField(".....R\nB....B")

	ann.click("#lock")
	bob.see(".lab-news", "locked")
	bob.waitFor(`$("#clear").ariaDisabled === "true" && !$(".cells.editable")`)
}

func TestEveryoneSeesTheSameStep(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	eve := join(t, link+"?watch")
	ann.click("#example-two")
	ann.click("#step-on")
	eve.see(".lab-news", "10 × 4 × (0 + 0 + 0) → 40")
	eve.count(".popping", 4)
	ann.click("#tab-steps")
	ann.click("#step-2")
	eve.see(".step[aria-current]", "Step 2")
	ann.audit()
	ann.click("#rewind")
	eve.click("#numbers")
	eve.waitFor(shownNumbers + ` === "21211212"`)
	eve.audit()
}

func TestNumbersPromiseNoPopInTheHiddenRow(t *testing.T) {
	ann, _ := serve(t).host(quickPuyo)
	field := strings.Repeat("R.....\n", 4) + strings.Repeat("O.....\n", 8) + "O.GGGG"
	ann.click("#paste")
	ann.fill("dialog textarea", field)
	ann.click("#load-only")
	ann.seeField(field)
	ann.click("#tab-steps")
	ann.click("#numbers")
	ann.waitFor(shownNumbers + ` === "1111" && $$(".cells [data-kind=G][data-step='1']").length === 4`)
}

func TestDroppingPairsAndSharingTheResult(t *testing.T) {
	ann, _ := serve(t).host(quickPuyo)
	ann.click("#pairs")
	ann.fill("dialog textarea", "rg by")
	ann.audit()
	ann.click("dialog .primary")
	ann.see(".pair-queue", "2 left")
	ann.click("#tab-play")
	ann.keys(kb.ArrowLeft + "x" + kb.ArrowDown)
	ann.seeField(".RG...")
	x, y := ann.centre("#drop")
	spot := eval[[2]float64](ann, `(box => [box.x + 9, box.y + 9])($(%q).getBoundingClientRect())`, floorCell(5))
	run(ann, chromedp.TapXY(spot[0], spot[1]))
	ann.see("#panel-play .unseen", "column 6")
	run(ann, chromedp.TapXY(x, y))
	ann.seeField(".....Y\n.RG..B")

	ann.click("#tab-share")
	ann.click("#share-code")
	ann.waitFor(`$("#exported").value`)
	ann.audit()
	link := eval[string](ann, `$("#exported").value`)
	bob := newPerson(t).expectNetworkFailures().open(link[:len(link)-1])
	bob.see(".notice", "cut short or damaged")
	bob.enter(link)
	bob.seeField(".....Y\n.RG..B")
	bob.click("#start-over")
	bob.seeField("")
	bob.click("#play-moves")
	bob.seeField(".....Y\n.RG..B")

	eval[bool](ann, `(HTMLAnchorElement.prototype.click = () => {}, URL.createObjectURL = file => (window.saved = file.type), true)`)
	for _, format := range []string{"png", "gif"} {
		ann.click("#share-" + format)
		ann.waitFor(`saved === "image/%s"`, format)
	}
}

func TestABotBuildsOneClickFromHome(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#watch-bot")
	ann.see(".lab-news", "Aiming for a")
	ann.click("#build")
	ann.click("#hint")
	ann.see(".lab-news", "Hint:")
	ann.audit()
}

func TestWorkingThroughPuzzles(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := newPerson(t).open(s.home())
	ann.click("#learn-puyo")
	ann.see(".lab-news", "Make a chain of 1 or more")
	ann.keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowDown)
	ann.see(".lab-news", "Not this time")
	ann.audit()
	ann.click("#start-over")
	ann.click("#drop")
	ann.see(".lab-news", "Solved!")
	ann.click("#next-puzzle")
	ann.see(".lab-news", "Puzzle 2")
	ann.click("#solve")
	ann.see(".lab-news", "Solved!")
	ann.click("#start-over")
	ann.click("#tab-puzzles")
	ann.see("#progress", "1 of")
	ann.audit()

	ann.click("#set-goal")
	ann.audit()
	eval[string](ann, `$("[name=kind]").value = "30"`)
	ann.submit(`[name="n"]`, "9")
	ann.click("#solve")
	ann.see(".toast", "no solution")

	ann.paste("RR..GG\nPairs: RR GG\nGoal: pop exactly 8 puyos")
	ann.see(".lab-news", "8 puyos in all")
	ann.keys(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowDown)
	ann.see(".lab-news", "4 so far")
}

func TestTheArrowKeysPlayAgainAfterAChangeOfSpeed(t *testing.T) {
	ann, _ := serve(t).host(quickPuyo)
	ann.click("#tab-play")
	ann.click("#deal-first")
	ann.waitFor(`$("#drop").ariaDisabled === "false"`)
	ann.focus("#speed")
	eval[bool](ann, `($("#speed").value = "200", $("#speed").dispatchEvent(new Event("change")))`)
	ann.tapKey("ArrowUp", "ArrowUp")
	ann.waitFor(`$("#panel-play [role=status]").textContent.includes("column 4")`)

	// Someone who came to the list by keyboard takes the pair back with Left or Right.
	ann.focus("#speed")
	ann.tapKey("ArrowRight", "ArrowRight")
	ann.waitFor(`$("#panel-play [role=status]").textContent.includes("column 5") && document.activeElement.id !== "speed"`)
	ann.waitFor(`$("#speed").value === "200"`)
}
