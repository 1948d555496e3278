package browser

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

//go:embed testdata/layout.js
var defineLayoutFaults string

// layoutSizes are windows that people have. The short ones are phones with the browser's bars showing.
var layoutSizes = []screen{
	{320, 568}, {360, 560}, {375, 553}, {360, 640}, {390, 664}, {390, 720}, {667, 331},
	{844, 390}, {768, 1024}, {1000, 640}, {1024, 768}, {1280, 720}, {1920, 1080},
}

var layoutLanguages = []string{"en", "ko", "ja"}

// viewer is a person who walks through a tour's screens in one language.
type viewer struct {
	*tab
	site     site
	language string
	// sizes are this viewer's share of layoutSizes.
	sizes []screen
}

// TestLayout checks every screen of every tour at every size. The languages share the sizes
// between them, except in a soak run, where each takes them all.
func TestLayout(t *testing.T) {
	s := serve(t, "-ip-limits=false")
	for name, tour := range tours {
		for turn, language := range layoutLanguages {
			t.Run(name+"/"+language, func(t *testing.T) {
				t.Parallel()
				v := viewer{tab: newPerson(t).speaks(language).beforeLoad(defineLayoutFaults), site: site{s.Server, t}, language: language}
				// A nickname's length is random, and so would be the layout.
				v.beforeLoad(fmt.Sprintf(`localStorage["popline:/:name"] ??= JSON.stringify(%q)`, longText[language].name))
				for i, size := range layoutSizes {
					if rig.Soak() || i == 0 || i%len(layoutLanguages) == turn {
						v.sizes = append(v.sizes, size)
					}
				}
				tour(v)
			})
		}
	}
}

// check waits for an element, and then looks for faults in the layout at each size.
func (v viewer) check(name, selector string) {
	v.t.Helper()
	// A toast lies over the page on purpose, and soon goes.
	v.waitFor(`($("#toasts").hidden = true)`)
	v.waitFor(`$(%q).checkVisibility() && document.fonts.status === "loaded"`, selector)
	sizesWith := map[string][]string{}
	for _, size := range v.sizes {
		label := fmt.Sprintf("%dx%d", size.width, size.height)
		faults := v.layoutFaultsAt(size)
		for _, fault := range faults {
			sizesWith[fault] = append(sizesWith[fault], label)
		}
		if len(faults) > 0 {
			v.keepScreenshot(name + "-" + v.language + "-" + label)
		}
	}
	for _, fault := range slices.Sorted(maps.Keys(sizesWith)) {
		v.t.Errorf("%s: %s at %s", name, fault, strings.Join(sizesWith[fault], ", "))
	}
	v.resize(desktop)
}

// layoutFaultsAt returns the faults that last. A script that fits text may need a frame or two after a resize.
func (b *tab) layoutFaultsAt(size screen) []string {
	b.t.Helper()
	b.resize(size)
	b.waitFor(`innerWidth === %d && innerHeight === %d`, size.width, size.height)
	return eval[[]string](b, `(async () => {
		let faults;
		for (let tries = 0; tries < 4 && faults?.length !== 0; tries++) {
			await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
			faults = layoutFaults();
		}
		return faults;
	})()`)
}

// keepScreenshot saves what the tab shows, if POPLINE_SCREENSHOTS names a folder.
func (b *tab) keepScreenshot(name string) {
	if folder := os.Getenv("POPLINE_SCREENSHOTS"); folder != "" {
		picture := run(b, chromedp.CaptureScreenshot())
		if err := os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600); err != nil {
			b.t.Error(err)
		}
	}
}

func TestLayoutFaultsAreFound(t *testing.T) {
	t.Parallel()
	b := newPerson(t).beforeLoad(defineLayoutFaults).open("data:text/html,<!doctype html>")
	for page, want := range map[string]string{
		`<p id=a>one</p><button>two</button>`:                                       "",
		`<p id=a style="width:20px;overflow:auto">several</p>`:                      "",
		`<p id=a style="width:200vw">one</p>`:                                       "the page scrolls sideways",
		`<main class=fitted style="height:200vh"></main>`:                           "the page scrolls",
		`<p id=a style="width:20px;overflow:hidden">several</p>`:                    "the text of #a is cut off by #a",
		`<div id=a style="height:0">one</div><div id=b>two</div>`:                   "the text of #b overlaps that of #a",
		`<button id=a style="width:20px">several</button>`:                          "the text of #a spills out of its button",
		`<div class=top><p>one</p><p>two</p></div>`:                                 "the header wraps",
		`<p class=cell style="font-size:10px">1</p>`:                                "a card's text is too small, and cannot be enlarged",
		`<input id=a style="position:fixed;left:-50px">`:                            "#a is cut off by the window",
		`<input id=a style="height:4px">`:                                           "#a is too small to hit",
		`<input id=a><div id=b style="position:fixed;inset:0 auto 0 0;width:60px">`: "#a is covered by #b",
	} {
		roomtest.Want(t, page, eval[string](b, `(document.body.innerHTML = %q, layoutFaults().join())`, page), want)
	}
}
