package browser

import (
	"slices"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestVersusFitsWithoutScrolling(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann := s.mockMatch("", "RGBYPO")
	ann.fits(".well", ".tray", ".player", ".near .next", "#open-controls")
	roomtest.Want(t, "the fields are equal on a desktop", eval[bool](ann, `$(".near .well").clientWidth === $(".far .well").clientWidth`), true)
	ann.hear(roomtest.Fields("type", "margin", "rate", 52))
	ann.advanceFrames(1)
	ann.audit()
	ann.resize(phone)
	ann.waitFor(`$(".near .well").clientWidth > Math.max(innerWidth / 2, 2 * $(".far .well").clientWidth)`)
	ann.waitFor(`$$(".touch-pad button").map(e => e.getBoundingClientRect()).every(box =>
		box.width >= 48 && box.height >= 48 && box.bottom <= innerHeight && box.top >= $(".near .well").getBoundingClientRect().bottom)`)
	ann.waitFor(`$(".margin").clientHeight > 0 && $(".facts").scrollHeight <= $(".facts").clientHeight + 4`)
	ann.audit()

	eve := newPerson(t).open(s.home())
	eve.click("#watch-versus")
	eve.see(".far .player", "Hard")
	eve.fits(".well", ".tray", ".player", ".next")
}

func TestVersusCanBePlayedInGreyscale(t *testing.T) {
	ann := serve(t).mockMatch("", "RGBYPO")
	ann.resize(phone)
	ann.waitFor(`$(%q).width < 120 && advanceFrames(1)`, farField)
	// With hue and shade gone, a puyo is its outline and its black ink, even on the rival's small field.
	for _, canvas := range []string{nearField, farField} {
		closest := eval[float64](ann, `(canvas => {
			const cell = Math.floor(canvas.width / 6);
			const shapes = [0, 1, 2, 3, 4, 5].map(column => {
				const {data} = canvas.getContext("2d").getImageData(Math.round(column * canvas.width / 6), canvas.height - cell, cell, cell);
				return Array.from({length: cell * cell}, (_, i) =>
					data[4 * i + 3] < 128 ? "outside" : Math.max(...data.slice(4 * i, 4 * i + 3)) < 128 ? "ink" : "body");
			});
			const unlike = (a, b) => a.filter((part, i) => part !== b[i]).length / a.length;
			return Math.min(...shapes.flatMap((a, i) => shapes.slice(0, i).map(b => unlike(a, b))));
		})($(%q))`, canvas)
		if closest < 0.08 {
			t.Errorf("%s: two puyos differ in only %.0f%% of their pixels once colour is gone", canvas, 100*closest)
		}
	}
	ann.see(".near .tray", "45")
	ann.waitFor(`$(".near .well").ariaDescription.startsWith("Column 1, from the top: Red. Column 2, from the top: Green.")`)
	ann.waitFor(`$(".near .next").ariaLabel === "Next: Green and Blue, then Yellow and Green"`)
}

func TestTheGhostPromisesNothingInTheHiddenRow(t *testing.T) {
	// Three reds top the fourth column. A fourth in the hidden row pops nothing, and its partner vanishes.
	rows := slices.Concat(slices.Repeat([]string{".O.R.."}, 3), slices.Repeat([]string{".O.O.."}, 9))
	ann := serve(t).mockMatch("", rows...)
	// Two presses swap the pair upwards between the towers, and two more stand it up in the hidden row.
	for _, key := range []string{"KeyX", "KeyX", "KeyZ", "KeyZ", "ArrowRight"} {
		ann.tapKey(key, key)
	}
	ann.wantColumn(1, 4)
	ann.wantPainted(nearField, padField(rows...))
	ann.wantPainted(nearPair, append([]string{"...R.."}, padField()[1:]...))

	ann.advanceFrames(60)
	roomtest.Want(t, "placement", eval[string](ann, lastPlace), "[1,3,0]")
	ann.wantPainted(nearField, append([]string{"...R.."}, rows...))
	ann.count(".chain-callout b", 0)
	// Linked puyos are joined by a neck, which would cover this point at the foot of the hidden row.
	joined := eval[bool](ann, `(c => c.getContext("2d").getImageData(c.width / 6 * 3.67, c.height / 13 * 1.02, 1, 1).data.slice(0, 3).join() === "255,92,114")($(%q))`, nearField)
	roomtest.Want(t, "the hidden puyo is drawn linked", joined, false)
}

func TestAChainThatTheMatchCutsShortLeavesNothingHanging(t *testing.T) {
	soakOnly(t)
	s, field := serve(t), padField("GB....", "RRRR..")
	for _, ending := range []rig.Message{
		roomtest.Fields("type", "round", "round", 1, "winner", "rival", "reason", "defeat", "wins", roomtest.Fields("rival", 1)),
		roomtest.Fields("type", "finished", "winners", []string{}, "reason", "ended", "wins", roomtest.Fields(), "played", []string{}),
	} {
		ann := s.mockMatch("")
		ann.hear(roomtest.Fields("type", "snapshot", "by", "rival", "phase", "pop", "chain", 1, "field", field,
			"cells", [][2]int{{12, 0}, {12, 1}, {12, 2}, {12, 3}}))
		ann.advanceFrames(2)
		ann.count(".far .chain-callout b", 1)
		ann.hear(ending)
		ann.advanceFrames(60)
		ann.wantPainted(farField, field)
		ann.count(".far .chain-callout b", 0)
	}
}
