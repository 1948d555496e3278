package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// spyOnNotes keeps the pitch of every note that the page plays in window.notes.
const spyOnNotes = `window.notes = [];
	Object.defineProperty(BaseAudioContext.prototype, "state", {value: "running"});
	let clock = 0;
	Object.defineProperty(BaseAudioContext.prototype, "currentTime", {get: () => ++clock});
	OscillatorNode.prototype.start = function () { notes.push(this.detune.value); };
	OscillatorNode.prototype.stop = () => {};`

func TestPopsRiseAndMuteIsRemembered(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).beforeLoad(spyOnNotes).open(s.homeWithSources())
	pop := func(step int) []float64 {
		return eval[[]float64](ann, `import("./source/ui/sound.js").then(({playSound}) => (notes = [], playSound("pop", %d), notes))`, step)
	}
	// Sound starts at the first click after its module has loaded.
	wake := func() {
		pop(1)
		ann.click("h1")
	}
	wake()
	if low, high := pop(1), pop(5); len(low) == 0 || len(high) == 0 || high[0] <= low[0] {
		t.Errorf("the first pop is %v and the fifth %v, want a rise", low, high)
	}
	ann.click("#mute")
	run(ann, chromedp.Reload())
	ann.count("#mute[aria-pressed=true]", 1)
	wake()
	if notes := pop(1); len(notes) > 0 {
		t.Errorf("a muted page played %v", notes)
	}
	ann.click("#mute")
	if len(pop(1)) == 0 {
		t.Error("the page stays silent after unmuting")
	}
}

func TestAHiddenTabsTitleSaysItIsYourTurn(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).open(s.home())
	setHidden := func(hidden bool) {
		eval[bool](ann, `(Object.defineProperty(document, "hidden", {value: %t, configurable: true}),
			document.dispatchEvent(new Event("visibilitychange")))`, hidden)
	}
	ann.click("#play-bingo")
	ann.see("#headline", "Your turn")
	setHidden(true)
	ann.waitFor(`document.title.includes("Your turn")`)
	setHidden(false)
	ann.waitFor(`document.title.startsWith("Bingo")`)
}
