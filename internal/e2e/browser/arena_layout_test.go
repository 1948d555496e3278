package browser

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

var puyoScreens = []screen{
	{320, 568}, {360, 560}, {375, 553}, {360, 640}, {390, 664}, {390, 720}, {667, 331},
	{844, 390}, {768, 1024}, {1000, 640}, {1024, 768}, {1280, 720}, {1920, 1080},
}

// screensByLanguage shares the screens out between the languages. A soak run gives each language all of them.
func screensByLanguage() map[string][]screen {
	shares := map[string][]screen{}
	for i, size := range puyoScreens {
		for j, language := range []string{"ja", "en", "ko"} {
			if i%3 == j || os.Getenv("POPLINE_SOAK") != "" {
				shares[language] = append(shares[language], size)
			}
		}
	}
	return shares
}

// misplacedParts lists the showing elements of a selector that leave the stage or overlap each other.
const misplacedParts = `window.misplaced = selector => {
	const stage = document.querySelector(".stage").getBoundingClientRect(), slack = 1.5;
	const parts = [...document.querySelectorAll(selector)].filter(e => e.checkVisibility({visibilityProperty: true}))
		.map(e => ({name: (e.closest(".seat")?.className ?? "") + " " + (e.id || e.className), box: e.getBoundingClientRect()}));
	const inside = box => box.left > stage.left - slack && box.right < stage.right + slack &&
		box.top > stage.top - slack && box.bottom < stage.bottom + slack;
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
		Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
	return parts.length === 0 ? ["nothing shows"] : parts.flatMap(({name, box}, i) => [
		...(inside(box) ? [] : [name + " leaves the stage"]),
		...parts.slice(0, i).filter(other => overlap(box, other.box)).map(other => name + " overlaps " + other.name),
	]);
};`

// arenaView is a match with long names, high scores and every nuisance icon. The first player is on the left.
func arenaView(first string, fields int, running bool) rig.Message {
	order := []string{first, "second", "third", "fourth"}[:fields]
	names, boards, chains := rig.Message{}, rig.Message{}, rig.Message{}
	for _, id := range order {
		names[id], chains[id] = "Wilhelmina Wellwood", 12
		boards[id] = roomtest.Fields("field", padField(slices.Repeat([]string{"RGRBYR", "GBOYRG", "BYORGB"}, 3)...),
			"piece", 1, "pairs", []string{"RR", "GB", "YG"}, "state", "falling", "total", 123450,
			"queue", roomtest.Fields("ready", 1290, "pending", 7))
	}
	game := roomtest.Fields("order", order, "names", names, "boards", boards, "best_chains", chains, "running", running,
		"round", 2, "wins", roomtest.Fields(), "target", 3, "rate", 52, "played", []string{})
	if !running {
		game["winners"], game["reason"] = order[fields-1:], "wins"
	}
	return roomtest.Fields("type", "view", "game", game)
}

func (b *tab) wantPlaced(what, selector string) {
	b.t.Helper()
	for _, fault := range eval[[]string](b, `misplaced(%q)`, selector) {
		b.t.Errorf("%s: %s", what, fault)
	}
}

func TestTheArenaHoldsOneToFourFieldsOnEveryScreen(t *testing.T) {
	soakOnly(t)
	const parts = `.well, .tray, .next, .portrait, .details, .total, .facts > *, .key-hints, #open-controls,
		.touch-pad button, .result-card`
	for language, sizes := range screensByLanguage() {
		t.Run(language, func(t *testing.T) {
			d := serve(t).duel(misplacedParts + fmt.Sprintf(`Object.defineProperty(navigator, "languages", {value: [%q]});`, language))
			check := func(phase, first string, running bool) {
				for fields := 1; fields <= 4; fields++ {
					faults := eval[[]string](d.ann, `(sockets.at(-1).onmessage({data: %q}), advanceFrames(1), misplaced(%q))`,
						arenaView(first, fields, running).String(), parts)
					for _, fault := range faults {
						t.Errorf("%s with %d fields: %s", phase, fields, fault)
					}
				}
			}
			d.ann.waitFor(`$("#end")`)
			for _, size := range sizes {
				d.ann.resize(size)
				check(fmt.Sprint(size, " playing"), d.annID, true)
				check(fmt.Sprint(size, " watching"), "first", true)
			}
			d.ann.click("#end")
			d.ann.click("dialog .primary")
			d.ann.waitFor(`advanceFrames(1) && $(".result-card")`)
			for _, size := range sizes {
				d.ann.resize(size)
				check(fmt.Sprint(size, " result"), d.annID, false)
			}
		})
	}
}

func TestThePuyoRoomHoldsOnEveryScreen(t *testing.T) {
	soakOnly(t)
	const parts = ".well, .tally, .pair-queue, .playback > *, .lab-news, .tab, [role=tabpanel]"
	for language, sizes := range screensByLanguage() {
		t.Run(language, func(t *testing.T) {
			s := serve(t)
			code, token := s.Create(quickPuyo)
			ann := newPerson(t).speaks(language).beforeLoad(rememberSeat(code, token) + misplacedParts).enter(s.home() + "r/" + code)
			ann.click("#tab-puzzles")
			ann.click(".course > :last-child")
			ann.waitFor(`$(".pair-queue canvas")`)
			for _, size := range sizes {
				ann.resize(size)
				ann.wantPlaced(fmt.Sprint(size), parts)
				cramped := eval[[]string](ann, `$$(".tab").flatMap(tab => {
					tab.click();
					const panel = $("[role=tabpanel]:not([hidden])");
					return panel.clientHeight < 72 || panel.scrollWidth > panel.clientWidth ? [panel.id] : [];
				})`)
				roomtest.Want(t, fmt.Sprint(size, " panels that are too short or too wide"), fmt.Sprint(cramped), "[]")
			}
		})
	}
}
