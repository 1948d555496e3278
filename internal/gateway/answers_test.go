package gateway

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
)

// answering returns a gateway with one route, and a way to ask it for a new path, with no socket.
func answering(t *testing.T, answer any) (*Gateway, func(from string, header http.Header) *httptest.ResponseRecorder) {
	g, err := New(Config{
		Client:    fstest.MapFS{"index.html": {Data: []byte(`<head><base href="/"></head>`)}, "static/a.js": {}},
		Endpoints: map[string]Endpoint{"GET /it/{name}": func(*http.Request, []byte) (any, error) { return answer, nil }},
		Log:       zap.NewNop(), BasePath: "/games", AddressLimits: true,
		TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.9/32")},
	})
	if err != nil {
		t.Fatal(err)
	}
	var asked atomic.Int64
	return g, func(from string, header http.Header) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(http.MethodGet, fmt.Sprint("/games/it/", asked.Add(1)), nil), httptest.NewRecorder()
		r.RemoteAddr, r.Header = from, header
		g.ServeHTTP(w, r)
		return w
	}
}

func TestPreviewBelievesOnlyTrustedProxies(t *testing.T) {
	_, ask := answering(t, Page{Title: `"<b>`, Image: "/a.png"})
	forwarded := http.Header{"X-Forwarded-Host": {"play.example, inner"}, "X-Forwarded-Proto": {"https"}}
	for from, want := range map[string]string{"127.0.0.9": "https://play.example", "127.0.0.1": "http://example.com"} {
		w := ask(from, forwarded)
		page := w.Body.String()
		if !strings.Contains(page, `"og:image" content="`+want+`/games/a.png"`) || strings.Contains(page, "<b>") ||
			w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("from %s: %v\n%s", from, w.Header(), page)
		}
	}
}

func TestWorkHasAllowances(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, ask := answering(t, Work{addressWorkBurst * time.Millisecond, func(context.Context) (File, error) { return File{}, nil }})
		expect := func(from string, want int) {
			t.Helper()
			if got := ask(from, nil).Code; got != want {
				t.Errorf("%s got %d, not %d", from, got, want)
			}
		}
		expect("127.0.0.1", http.StatusOK)
		expect("127.0.0.1", http.StatusTooManyRequests)
		expect("127.0.0.2", http.StatusOK)
		expect("127.0.0.3", http.StatusServiceUnavailable)
		if got := g.Refusals(); !maps.Equal(got, map[string]int64{"address_work": 1, "server_work": 1}) {
			t.Errorf("counted %v", got)
		}
		time.Sleep(addressWorkBurst / addressWorkRate * time.Second)
		expect("127.0.0.1", http.StatusOK)
	})
}

func TestFinishedWorkIsKeptWithinABound(t *testing.T) {
	made := 0
	g, ask := answering(t, Work{time.Second, func(context.Context) (File, error) {
		made++
		return File{Body: make([]byte, maxShelved/4)}, nil
	}})
	for range 2 * addressWorkBurst / 1000 {
		w := httptest.NewRecorder()
		if g.ServeHTTP(w, httptest.NewRequest(http.MethodHead, "/games/it/same", nil)); w.Code != http.StatusOK || made != 1 {
			t.Fatalf("status %d, and made %d times", w.Code, made)
		}
	}
	for range 6 {
		ask("127.0.0.1", nil)
	}
	if kept := len(g.workshop.shelf); made != 7 || kept != 3 {
		t.Errorf("made %d and kept %d", made, kept)
	}
}

func TestWorkIsDoneOneAtATimeFromABoundedLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const each, extra = 100 * time.Millisecond, 5
		_, ask := answering(t, Work{Do: func(context.Context) (File, error) {
			time.Sleep(each)
			return File{}, nil
		}})
		start, statuses, got := time.Now(), make(chan int), map[int]int{}
		for range maxWaitingWork + extra {
			go func() { statuses <- ask("127.0.0.1", nil).Code }()
		}
		for range maxWaitingWork + extra {
			got[<-statuses]++
		}
		if !maps.Equal(got, map[int]int{200: maxWaitingWork, 503: extra}) || time.Since(start) != maxWaitingWork*each {
			t.Errorf("got %v in %v of the test's clock", got, time.Since(start))
		}
	})
}
