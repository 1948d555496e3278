package limit

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/internal/roomtest"
)

// site has one route that uses the limits, and no socket.
type site struct {
	*Limits
	router *httpx.Router
	asked  atomic.Int64
}

func serve(handle func(*Limits, *http.Request) error) *site {
	s := &site{Limits: New(true, zap.NewNop()), router: httpx.NewRouter(httpx.Site{}, zap.NewNop())}
	s.router.Handle("GET /{name}", func(_ http.ResponseWriter, r *http.Request) error { return handle(s.Limits, r) })
	return s
}

func rendering(job RenderJob) *site {
	return serve(func(l *Limits, r *http.Request) error {
		_, err := l.Render(r, job)
		return err
	})
}

func (s *site) get(from, path string) (status int) {
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	r.RemoteAddr = from
	s.router.ServeHTTP(w, r)
	return w.Code
}

// getNew asks for a path that nobody has asked for.
func (s *site) getNew(from string) (status int) { return s.get(from, fmt.Sprint("/", s.asked.Add(1))) }

func TestRenderingIsRateLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rendering(RenderJob{addressCPUBurst * time.Millisecond, func(context.Context) (httpx.File, error) { return httpx.File{}, nil }})
		roomtest.Want(t, "first", s.getNew("127.0.0.1"), http.StatusOK)
		roomtest.Want(t, "same address", s.getNew("127.0.0.1"), http.StatusTooManyRequests)
		roomtest.Want(t, "second address", s.getNew("127.0.0.2"), http.StatusOK)
		roomtest.Want(t, "third address", s.getNew("127.0.0.3"), http.StatusServiceUnavailable)
		if got := s.Refusals(); !maps.Equal(got, map[string]int64{"address_work": 1, "server_work": 1}) {
			t.Errorf("counted %v", got)
		}
		time.Sleep(addressCPUBurst / addressCPURate * time.Second)
		roomtest.Want(t, "after a wait", s.getNew("127.0.0.1"), http.StatusOK)
	})
}

func TestRenderedFilesAreCachedWithinABound(t *testing.T) {
	made := 0
	s := rendering(RenderJob{time.Second, func(context.Context) (httpx.File, error) {
		made++
		return httpx.File{Body: make([]byte, maxCached/4)}, nil
	}})
	for range 2 * addressCPUBurst / 1000 {
		if status := s.get("127.0.0.2", "/same"); status != http.StatusOK || made != 1 {
			t.Fatalf("status %d, and made %d times", status, made)
		}
	}
	for range 6 {
		s.getNew("127.0.0.1")
	}
	if kept := len(s.rendered.files); made != 7 || kept != 3 {
		t.Errorf("made %d and kept %d", made, kept)
	}
}

func TestJobsRunOneAtATimeFromABoundedQueue(t *testing.T) {
	const each, extra = 100 * time.Millisecond, 5
	render := func(context.Context) (httpx.File, error) {
		time.Sleep(each)
		return httpx.File{}, nil
	}
	compute := func(l *Limits, r *http.Request) error {
		return l.Compute(r, func() error {
			time.Sleep(each)
			return nil
		})
	}
	flood := func(t *testing.T, s *site, size int) {
		start, statuses, got := time.Now(), make(chan int), map[int]int{}
		for range size + extra {
			go func() { statuses <- s.getNew("127.0.0.1") }()
		}
		for range size + extra {
			got[<-statuses]++
		}
		if !maps.Equal(got, map[int]int{200: size, 503: extra}) || time.Since(start) != time.Duration(size)*each {
			t.Errorf("got %v in %v of the test's clock", got, time.Since(start))
		}
	}
	synctest.Test(t, func(t *testing.T) {
		flood(t, rendering(RenderJob{Run: render}), maxQueuedRenders)
		flood(t, serve(compute), maxQueuedComputations)
	})
}
