package assets_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"

	"popline/internal/edge/assets"
	"popline/internal/edge/httpx"
	"popline/internal/roomtest"
)

func TestPreviewBelievesOnlyTrustedProxies(t *testing.T) {
	files := fstest.MapFS{"index.html": {Data: []byte(`<head><base href="/"></head>`)}, "static/main.js": {}}
	client, err := assets.Load(files, httpx.Site{BasePath: "/games", TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.9/32")}})
	if err != nil {
		t.Fatal(err)
	}
	for from, want := range map[string]string{"127.0.0.9": "https://play.example", "127.0.0.1": "http://example.com"} {
		r, w := httptest.NewRequest(http.MethodGet, "/games/p/1", nil), httptest.NewRecorder()
		r.RemoteAddr, r.Header = from, http.Header{"X-Forwarded-Host": {"play.example, inner"}, "X-Forwarded-Proto": {"https"}}
		roomtest.Want(t, "error", client.ServePreview(w, r, httpx.Preview{Title: `"<b>`, Image: "/a.png"}), nil)
		page := w.Body.String()
		if !strings.Contains(page, `"og:image" content="`+want+`/games/a.png"`) || strings.Contains(page, "<b>") ||
			w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("from %s: %v\n%s", from, w.Header(), page)
		}
	}
}
