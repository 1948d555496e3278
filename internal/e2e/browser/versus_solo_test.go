package browser

import (
	"testing"

	"popline/internal/roomtest"
)

func TestASoloGameStartsFromHomePausesAndSetsABest(t *testing.T) {
	s := serve(t)
	ann := newPerson(t).beforeLoad(spyOnSockets).open(s.home())
	ann.click("#solo-daily")
	ann.see("#pairs-left", "60")
	ann.tapKey("KeyP", "p")
	ann.see(".banner", "Paused")

	ann.open(eval[string](ann, `location.href`))
	ann.click("#resume")
	ann.waitFor(`!$(".versus.paused")`)

	ann.hear(roomtest.Fields("type", "finished", "winners", []string{}, "wins", roomtest.Fields(),
		"reason", "pairs", "played", []string{}, "score", 360))
	ann.see(".result-title", "New best!")
}
