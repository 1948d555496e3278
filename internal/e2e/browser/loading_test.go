package browser

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"popline/internal/e2e/rig"
	"popline/web"
)

// foreignAddress finds an address with a host name in it. SVG's namespace is only a label.
var foreignAddress = regexp.MustCompile(`(?:https?:|["'(])//[a-z][\w.-]+`)

func TestTheClientNamesNoOtherHost(t *testing.T) {
	err := fs.WalkDir(web.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "static/licences/") {
			return err
		}
		content, err := web.Files.ReadFile(path)
		if err != nil {
			return err
		}
		for _, address := range foreignAddress.FindAll(content, -1) {
			if string(address) != "http://www.w3.org" {
				t.Errorf("%s names %s", path, address)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// fetchedNothing checks that all the page's files came from its own host, and that none matches the pattern.
func (b *tab) fetchedNothing(pattern string) {
	b.t.Helper()
	unwanted := eval[[]string](b, `performance.getEntriesByType("resource").map(({name}) => name)
		.filter(url => !url.startsWith(document.baseURI) || new RegExp(%q).test(url))`, pattern)
	if len(unwanted) > 0 {
		b.t.Errorf("the page fetched %q", unwanted)
	}
}

func TestAGamesCodeLoadsOnlyWhenNeeded(t *testing.T) {
	s := serve(t)
	ann, _ := s.host(slowBingo)
	ann.fetchedNothing(`static/(text-\w\w-)?(puyo|versus)-`)
	ann.open(s.home()).count(".tile", 3)
	ann.fetchedNothing(`static/(text-\w\w-)?(bingo|puyo|versus)-`)
}

// dealFirstCard is a new visitor's way to a card: the home page, and one click.
func (b *tab) dealFirstCard(home string) {
	b.t.Helper()
	const roomListRefreshMillis = 3000
	// A seat that is older than the profile takes two more requests to hand over.
	b.holdTimers(roomListRefreshMillis).open(home).waitFor(`localStorage["popline:/:profile"]`)
	b.click("#play-bingo")
	b.count(`[role=grid] button.cell`, 25)
}

func TestTheFirstCardIsCheap(t *testing.T) {
	const maxRequests, maxBytes = 15, 120_000
	s := serve(t)
	for _, language := range []string{"en", "ja"} {
		front := newRelay(t, s.URL)
		ann := newPerson(t).speaks(language)
		// On localhost the page would also ask for an address that friends can reach.
		ann.dealFirstCard(strings.Replace(front.url, "127.0.0.1", lanHost, 1))
		ann.waitFor(`document.fonts.status === "loaded"`)
		requests, received := front.requests.Load(), front.received.Load()
		t.Logf("%s: %d requests, %d bytes", language, requests, received)
		if requests > maxRequests || received > maxBytes {
			t.Errorf("want at most %d requests and %d bytes, but the page fetched %s", maxRequests, maxBytes,
				eval[string](ann, `performance.getEntriesByType("resource").map(e => "\n" + e.name + " " + e.transferSize).join("")`))
		}
	}
}

// BenchmarkFirstCardOnASlowLink times a cold visit with an instant click, at 1.6 Mbit/s and 150 ms a request.
func BenchmarkFirstCardOnASlowLink(b *testing.B) {
	const clickAndTime = `new MutationObserver(() => {
		const play = document.querySelector("#play-bingo");
		if (play && !window.clicked) window.clicked = true, play.click();
		if (document.querySelector("[role=grid] button.cell")) window.dealt ??= performance.now();
	}).observe(document, {childList: true, subtree: true})`
	sharedChrome(b)
	home := strings.Replace(rig.Start(b).URL, "127.0.0.1", lanHost, 1)
	newPerson(b).open(home) // The server bundles for its first visitor.
	var total float64
	for b.Loop() {
		ann := newPerson(b).beforeLoad(clickAndTime)
		call(ann, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1_600_000 / 8, UploadThroughput: 750_000 / 8}},
		})
		ann.open(home).waitFor(`window.dealt`)
		total += eval[float64](ann, `dealt`)
		ann.open("about:blank")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total/float64(b.N), "ms/card")
}

func TestAPageFromBeforeADeployReloadsIntoItsSeat(t *testing.T) {
	front := newRelay(t, serve(t).URL)
	ann := newPerson(t).expectNetworkFailures().beforeLoad(blockStorage).open(front.url)
	ann.waitFor(`$("#play-bingo")`)
	front.deployed.Store(true)

	ann.click("#play-bingo")
	ann.click(freeCell)
	ann.waitFor(`performance.getEntriesByType("navigation")[0].type === "reload"`)
	ann.count(".members li", 2)
}

// An old browser answers no to every question about features, in script and in CSS.
func TestAnOldBrowserGetsAPlainMessage(t *testing.T) {
	home := serve(t).home()
	old := newPerson(t).beforeLoad(`CSS.supports = () => false`).open(home)
	old.waitFor(`document.readyState === "complete" && "theme" in document.documentElement.dataset`)
	old.waitFor(`!$("#too-old").checkVisibility()`)
	old.waitFor(`[...document.styleSheets].every(sheet => {
		for (let i = sheet.cssRules.length - 1; i >= 0; i--) if (sheet.cssRules[i] instanceof CSSSupportsRule) sheet.deleteRule(i);
		return true;
	})`)
	old.see("#too-old", "Use Safari 16")
	old.count("#too-old p", len(layoutLanguages))
	old.count("#page *", 0)

	modern := newPerson(t).open(home)
	modern.count("#play-bingo", 1)
	modern.count("#too-old", 0)
}
