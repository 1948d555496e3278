package browser

import (
	"testing"
)

// fits checks, on a desktop and a phone, that nothing scrolls and that these are wholly in view.
func (b *tab) fits(selectors ...string) {
	b.t.Helper()
	b.fitsOn([]screen{phone, desktop}, selectors...)
}

func (b *tab) fitsOn(screens []screen, selectors ...string) {
	b.t.Helper()
	for _, s := range screens {
		b.resize(s)
		b.waitFor(`innerWidth === %d`, s.width)
		b.waitFor(`(page => page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth)(document.documentElement)`)
		for _, selector := range selectors {
			b.waitFor(`$(%q) && $$(%[1]q).map(e => e.getBoundingClientRect()).every(box =>
				box.width >= 24 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)`, selector)
		}
	}
}

func TestTheLargestBingoFitsWithoutScrolling(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, link := s.host(`{"game":"bingo","options":{"size":7,"pool":200,"turn_seconds":0}}`)
	code := ann.text("#code")
	for range 63 {
		s.Join(code)
	}
	ann.count(".members li", 64)
	ann.click("#start")
	ann.fits("button.cell", "#headline", ".last-call", ".race", "#end")

	eve := newPerson(t).open(link)
	eve.see(".notice", "Every seat is taken")
	eve.click("#rejoin")
	eve.fits(".calls", "#headline", ".race")
	eve.count(".calls .ball", 200)
}

func TestTheCardStaysStillWhenAFriendArrivesAndFitsAPhoneOnItsSide(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, _ := s.host(slowBingo)
	ann.click("#add-easy")
	ann.click("#start")
	ann.count("button.cell", 25)
	stages := func() (boxes [2]string) {
		for i, size := range []screen{phone, desktop} {
			ann.resize(size)
			ann.waitFor(`innerWidth === %d`, size.width)
			boxes[i] = eval[string](ann, `JSON.stringify($(".stage").getBoundingClientRect())`)
		}
		return boxes
	}
	before := stages()
	s.Join(ann.text("#code"))
	ann.see(".callout", "is waiting to play")
	if after := stages(); after != before {
		t.Errorf("the game moved from %v to %v", before, after)
	}
	ann.audit()
	ann.fitsOn([]screen{{phone.height, phone.width}}, "button.cell", "#restart")
}

func TestThePuyoRoomFitsWithoutScrolling(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(quickPuyo)
	ann.count(".example", 8)
	ann.fits(".cells button", ".swatch", ".actions .button", "#speed", ".tally")
	join(t, link+"?watch").fits(".cells button", ".tally")

	ann.resize(phone)
	ann.click("#drawer")
	ann.submit("#chat-input", "from a phone")
	ann.see(".chat-log", "from a phone")
}

func TestNothingIsToldApartByColourAlone(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, _ := s.host(quickPuyo)
	// With hue and shade gone, a puyo is its outline and its black ink. Any two must still differ.
	closest := eval[float64](ann, `(() => {
		const shapes = $$(".swatch canvas").map(canvas => {
			const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
			return Array.from({length: data.length / 4}, (_, i) =>
				data[4 * i + 3] < 128 ? "outside" : Math.max(...data.slice(4 * i, 4 * i + 3)) < 80 ? "ink" : "body");
		});
		const unlike = (a, b) => a.filter((part, i) => part !== b[i]).length / a.length;
		return Math.min(...shapes.flatMap((a, i) => shapes.slice(0, i).map(b => unlike(a, b))));
	})()`)
	if closest < 0.1 {
		t.Errorf("two puyos differ in only %.0f%% of their pixels once colour is gone", 100*closest)
	}

	ann.open(s.home()).click("#play-bingo")
	ann.click(freeCell)
	ann.waitFor(`(round => round($(".cell.marked")) && !round($(%q)))(
		cell => 2 * parseFloat(getComputedStyle(cell).borderRadius) >= cell.offsetHeight)`, freeCell)
}

func TestALongNameLeavesRoomForYouInTheRanking(t *testing.T) {
	soakOnly(t)
	ann, link := serve(t).host(slowBingo)
	join(t, link)
	ann.rename("Wilhelmina Wellwood")
	ann.click("#start")
	ann.resize(phone)
	ann.see(".race .own small", "(you)")
	ann.waitFor(`(name => name.scrollWidth > name.clientWidth && name.clientWidth > 16)($(".race .own .name"))`)
	ann.waitFor(`$(".race .own small").getBoundingClientRect().right <= $(".race .own > b").getBoundingClientRect().left`)
}

func TestTheCardCanBeTappedOnAShortPhone(t *testing.T) {
	soakOnly(t)
	s := serve(t)
	ann, _ := s.host(slowBingo)
	for range 3 {
		s.Join(ann.text("#code"))
	}
	ann.count(".members li", 4)
	ann.click("#start")
	ann.fitsOn([]screen{{375, 553}}, "button.cell", ".last-call", ".race")
}
