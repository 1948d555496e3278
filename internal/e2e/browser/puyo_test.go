package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	quickPuyo = `{"game":"puyo","options":{"step_ms":50}}`
	// twoChain pops four reds, then four greens, for 40 + 320 points.
	twoChain   = "G.....\nRG....\nRG....\nRRG..."
	shownField = `$$(".cells button").map(cell => cell.dataset.kind).join("")`
)

// seeField waits for a field whose lowest rows are these, with nothing above them.
func (b *tab) seeField(rows string) {
	b.t.Helper()
	b.waitFor(shownField+` === %q.padStart(78, ".")`, strings.ReplaceAll(rows, "\n", ""))
}

func (b *tab) paste(text string) {
	b.t.Helper()
	eval[bool](b, `(clipboardData => {
		clipboardData.setData("text/plain", %q);
		return document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	})(new DataTransfer())`, text)
}

func floorCell(column int) string { return fmt.Sprintf(".cells :nth-child(%d)", 12*6+column+1) }

func TestOnePasteAndEveryoneWatchesItPop(t *testing.T) {
	ann, link := serve(t).host(quickPuyo)
	bob, eve := join(t, link), join(t, link+"?watch")
	eve.prefersMotion("no-preference")
	bob.paste(twoChain)
	for _, person := range []*tab{ann, bob, eve} {
		person.see("#chain", "2")
		person.see("#score", "360")
		person.see(".well-note", "All clear")
	}
	ann.click("#rewind")
	eve.seeField(twoChain)
	eve.waitFor(`(c => c.getContext("2d").getImageData(c.width / 12, c.height * 0.96, 1, 1).data[3] > 0)($(".well canvas"))`)
	eve.waitFor(`!$("#pop").checkVisibility()`)
}

func TestABadPasteNamesThePlaceAndKeepsTheText(t *testing.T) {
	soakOnly(t)
	ann, _ := serve(t).host(quickPuyo)
	const typo = "RRGG..\nRRXG.."
	ann.paste(typo)
	ann.see("dialog .problem", "Line 2, column 3: “X”")
	ann.waitFor(`$("dialog textarea").value === %q`, typo)
	ann.audit()
	ann.fill("dialog textarea", twoChain)
	ann.click("#load-only")
	ann.seeField(twoChain)
	ann.audit()
}

func TestPaintingByMouseTouchAndKeyboard(t *testing.T) {
	ann, link := serve(t).host(quickPuyo)
	bob := join(t, link)
	x, y := ann.centre(floorCell(0))
	endX, _ := ann.centre(floorCell(2))
	run(ann, chromedp.DragAndDropXY(x, y, endX, y, 1)) // so quick that no event falls on the middle cell
	bob.seeField("RRR...")

	bob.click(`.swatch[data-kind="B"]`)
	run(bob, chromedp.TapXY(bob.centre(floorCell(5))))
	ann.seeField("RRR..B")

	ann.focus(floorCell(0))
	ann.keys(kb.Delete + kb.ArrowRight + "y" + kb.ArrowUp + "\r")
	bob.seeField(".R....\n.YR..B")
	bob.click("#clear")
	ann.seeField("")
}

func TestASpectatorWhoArrivesMidChainSeesWhatTheOthersSee(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(`{"game":"puyo","options":{"step_ms":5000}}`)
	ann.click("#example-long")
	// Steps pass while the spectator's page loads, so the player keeps every moment of the chain.
	const moment = shownField + ` + $("#chain").innerText + " " + $("#score").innerText`
	eval[bool](ann, `(window.moments = [], new MutationObserver(() => $("#chain").innerText > 0 && moments.push(%s))
		.observe($(".puyo"), {attributes: true, subtree: true}), true)`, moment)
	ann.click("#pop")
	ann.waitFor(`moments.length > 0 && $(".chain-callout b").checkVisibility({opacityProperty: true})`)

	eve := join(t, link+"?watch")
	ann.waitFor(`moments.includes(%q) && $("#pop").innerText === "Pause"`, eval[string](eve, moment))
}
