package browser

import "testing"

// countWakeLocks stands in for the screen, which a headless browser lacks.
const countWakeLocks = `window.held = 0, window.requested = 0;
	navigator.wakeLock.request = async () => (held++, requested++, {release: () => held--});`

func TestTheScreenStaysAwakeInAMatchAndOnTheProjector(t *testing.T) {
	ann, link := serve(t).host(slowBingo)
	ann.beforeLoad(countWakeLocks).enter(link).click("#add-easy")
	ann.count(".members li", 2)
	ann.waitFor(`requested === 0`)
	ann.click("#start")
	ann.waitFor(`held === 1`)

	eval[bool](ann, `document.dispatchEvent(new Event("visibilitychange"))`)
	ann.waitFor(`requested === 2 && held === 1`)

	ann.click("#end")
	ann.click("dialog .primary")
	ann.waitFor(`held === 0`)

	ann.open(link + "?projector").waitFor(`held === 1`)
}
