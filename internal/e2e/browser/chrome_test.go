package browser

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
)

// lanHost is a made-up name for loopback. Unlike localhost, browsers treat it as insecure.
const lanHost = "popline.test"

// chrome is the one browser that all tests share, started by the first that needs it.
var chrome struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

func findChrome() string {
	if path := os.Getenv("POPLINE_CHROME"); path != "" {
		return path
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func sharedChrome(t testing.TB) context.Context {
	t.Helper()
	path := findChrome()
	if path == "" {
		rig.SkipWithout(t, "no Chrome or Chromium: install one (apt install chromium), or set POPLINE_CHROME to its path")
	}
	chrome.once.Do(func() { startChrome(path) })
	if chrome.err != nil {
		t.Fatalf("starting %s: %v", path, chrome.err)
	}
	return chrome.ctx
}

func startChrome(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Otherwise each new window also starts processes for a toolbar that nobody sees.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,"+
			"WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	chrome.ctx, chrome.err = ctx, chromedp.Do(ctx)
	chrome.stop = func() {
		stopBrowser()
		stopAllocator()
	}
}

func stopChrome() {
	if chrome.stop != nil {
		chrome.stop()
	}
}
