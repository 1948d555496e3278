package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"popline/internal/roomtest"
)

func TestAVersusResultIsTheSameAfterAReload(t *testing.T) {
	s := serve(t)
	code, token := s.Create(quickVersus)
	ann := s.versusTab(code, token, "")
	bob := s.Join(code, "name", "Bob")
	ann.click("#start")
	// Bob stacks the column that loses. Should some of it pop, he scores and stacks on.
	for m := bob.Await("piece", "finished"); m.Text("type") == "piece"; m = bob.Await("piece", "finished") {
		if m.Text("by") == bob.ID {
			bob.Do("place", "piece", m.Int("piece"), "column", 2, "rotation", 0)
		}
	}
	ann.see(".result-card", "A match of one round")
	ann.waitFor(`/[RGBYP]/.test(painted(%q))`, farField)
	const shown = `$(".result-card").innerText + $$(".seat").map(e => e.className) + $$(".well").map(e => e.ariaDescription)`
	before := eval[string](ann, shown)

	run(ann, chromedp.Reload())
	ann.see(".result-card", "points")
	roomtest.Want(t, "the result after a reload", eval[string](ann, shown), before)
}

func TestAChainShakesFromItsFifthStepUnlessMotionIsReduced(t *testing.T) {
	soakOnly(t)
	ann := serve(t).mockMatch(`{
		const {animate} = Element.prototype;
		window.animated = [];
		Element.prototype.animate = function (...args) {
			animated.push(this.className);
			return animate.apply(this, args);
		};
	}`)
	effects := func(chain int) string {
		ann.hear(roomtest.Fields("type", "snapshot", "by", "rival", "phase", "pop", "chain", chain, "field", padField("RRRR.."),
			"cells", [][2]int{{12, 0}, {12, 1}, {12, 2}, {12, 3}}, "attack", roomtest.Fields("total", 40, "sent", 3, "cancelled", 0)))
		return eval[string](ann, `advanceFrames(2) && animated.splice(0).join()`)
	}
	roomtest.Want(t, "under reduced motion", effects(5), "")
	ann.prefersMotion("no-preference")
	roomtest.Want(t, "step 4", effects(4), "spark")
	roomtest.Want(t, "step 5", effects(5), "spark,well")
}
