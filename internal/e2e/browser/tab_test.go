package browser

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
)

type screen struct{ width, height int64 }

var (
	desktop = screen{1280, 720}
	phone   = screen{390, 844}
)

// tab is one browser tab, driven as a person would drive it.
type tab struct {
	t   testing.TB
	ctx context.Context

	mu     sync.Mutex
	faults []string
	// networkMayFail excuses the browser's own log of failed requests, for tests that cause them.
	networkMayFail bool
}

// newPerson opens a blank tab with storage of its own.
func newPerson(t testing.TB) *tab {
	t.Helper()
	return newTab(sharedChrome(t), t, chromedp.WithNewBrowserContext())
}

// anotherTab opens a blank tab that shares this one's storage.
func (b *tab) anotherTab() *tab { return newTab(b.ctx, b.t) }

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *tab {
	t.Helper()
	b := &tab{t: t}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(b.noteFault))...)
	b.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, fault := range b.faults {
			t.Errorf("browser console: %s", fault)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	b.resize(desktop)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	// Drawing animations in software is slow, so only the tests that ask for them get them.
	b.prefersMotion("reduce")
	return b
}

func (b *tab) prefersMotion(value string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}},
	})
}

func (b *tab) noteFault(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.faults = append(b.faults, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			b.faults = append(b.faults, "console.error was called")
		}
	case *log.EventEntryAdded:
		failedRequest := e.Entry.Source == "network" || strings.HasPrefix(e.Entry.Text, "Refused to apply style")
		excused := b.networkMayFail && failedRequest
		if e.Entry.Level == "error" && !excused {
			b.faults = append(b.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

func (b *tab) expectNetworkFailures() *tab {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.networkMayFail = true
	return b
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, rig.Patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	run(b, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// script wraps an expression so that it can use $ and $$ to find elements.
func script(expression string) string {
	return `(($, $$) => (` + expression + `))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`
}

func eval[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](script(fmt.Sprintf(format, args...)), chromedp.EvalAwaitPromise))
}

// waitFor polls until the expression is truthy. Errors count as not yet: the page may be loading.
func (b *tab) waitFor(format string, args ...any) {
	b.t.Helper()
	condition := fmt.Sprintf(format, args...)
	ctx, cancel := context.WithTimeout(b.ctx, rig.Patience)
	defer cancel()
	for ctx.Err() == nil {
		if met, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](script("Boolean(("+condition+"))"))); met {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.t.Fatalf("never true: %s\nthe page says: %s", condition, b.text("body"))
}

// waitForAnswer fetches a path until a condition on its JSON, named answer, is truthy.
func (b *tab) waitForAnswer(path, condition string) {
	b.t.Helper()
	rig.Eventually(b.t, rig.Patience, path+" has "+condition, func() bool {
		return eval[bool](b, `fetch(%q).then(r => r.json()).then(answer => Boolean(%s))`, path, condition)
	})
}

func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.waitFor(`$$(%q).some(e => e.checkVisibility() && e.textContent.includes(%q))`, selector, text)
}

func (b *tab) count(selector string, want int) {
	b.t.Helper()
	b.waitFor(`$$(%q).length === %d`, selector, want)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, `$(%q).innerText`, selector)
}

func (b *tab) open(url string) *tab {
	b.t.Helper()
	run(b, chromedp.Navigate(url))
	return b
}

func (b *tab) resize(s screen) { run(b, chromedp.EmulateViewport(s.width, s.height)) }

// beforeLoad runs a script ahead of the page's own on every later visit.
func (b *tab) beforeLoad(source string) *tab {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	return b
}

// holdTimers keeps each wait of one length from ending, on every later visit, until the test calls fireHeldTimer.
func (b *tab) holdTimers(millis int) *tab {
	return b.beforeLoad(fmt.Sprintf(`{
		const later = setTimeout;
		window.setTimeout = (act, ms, ...args) => ms === %d ? (window.fireHeldTimer = act, 0) : later(act, ms, ...args);
	}`, millis))
}

// centre waits for an element to be enabled and uncovered, and returns where it is.
func (b *tab) centre(selector string) (x, y float64) {
	b.t.Helper()
	b.waitFor(`(e => {
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e.getBoundingClientRect();
		window.spot = [box.x + box.width / 2, box.y + box.height / 2];
		return !e.matches(":disabled, [aria-disabled=true]") && e.contains(document.elementFromPoint(...spot));
	})($(%q))`, selector)
	spot := eval[[2]float64](b, `spot`)
	return spot[0], spot[1]
}

// click presses an element. News from the server may move or replace it after it has been found, or
// while the mouse is down, so a press that makes no click on it is kept from the page and made again.
func (b *tab) click(selector string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, rig.Patience)
	defer cancel()
	for missed := true; missed; {
		x, y := b.centre(selector)
		eval[bool](b, `(window.aim = new AbortController(), ["pointerdown", "mousedown", "pointerup", "mouseup", "click"].map(type =>
			addEventListener(type, e => {
				if (aim.hit) return;
				if (type === "pointerdown" || type === "click") aim.missed ||= !e.target.closest(%q);
				// What captures the pointer has acted on the press, and takes the click for itself.
				aim.hit = !aim.missed && (type === "click" || type === "pointerup" && e.target.hasPointerCapture(e.pointerId));
				if (aim.missed) e.preventDefault(), e.stopImmediatePropagation();
			}, {capture: true, signal: aim.signal})), true)`, selector)
		run(b, chromedp.MouseClickXY(x, y))
		// This fails if the click has left the page, and so has hit.
		missed, _ = chromedp.Run(ctx, chromedp.Evaluate[bool](`(aim.abort(), !aim.hit)`))
	}
}

// press activates a control from the keyboard.
func (b *tab) press(selector string) {
	b.t.Helper()
	b.focus(selector)
	b.keys("\r")
}

func (b *tab) focus(selector string) {
	b.t.Helper()
	b.waitFor(`(e => (e.focus(), e === document.activeElement))($(%q))`, selector)
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	run(b, chromedp.KeyEvent(keys))
}

// fill replaces what a field holds.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.focus(selector)
	eval[bool](b, `(document.activeElement.select(), true)`)
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func (b *tab) submit(selector, text string) {
	b.t.Helper()
	b.fill(selector, text)
	b.keys("\r")
}
