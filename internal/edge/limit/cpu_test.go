package limit

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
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
	s := &site{Limits: New(true, JournalQuota{}, zap.NewNop()), router: httpx.NewRouter(httpx.Site{}, zap.NewNop())}
	s.queue = newFairQueue(1)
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
		s := rendering(RenderJob{30 * time.Second, func(context.Context) (httpx.File, error) { return httpx.File{}, nil }})
		roomtest.Want(t, "first", s.getNew("127.0.0.1"), http.StatusOK)
		roomtest.Want(t, "same address", s.getNew("127.0.0.1"), http.StatusTooManyRequests)
		roomtest.Want(t, "second address", s.getNew("127.0.0.2"), http.StatusOK)
		roomtest.Want(t, "third address", s.getNew("127.0.0.3"), http.StatusServiceUnavailable)
		if got := s.Refusals(); !maps.Equal(got, map[string]int64{"address_work": 1, "server_work": 1}) {
			t.Errorf("counted %v", got)
		}
		time.Sleep(10 * time.Minute)
		roomtest.Want(t, "after a wait", s.getNew("127.0.0.1"), http.StatusOK)
	})
}

func TestRenderedFilesAreCachedWithinABound(t *testing.T) {
	made := 0
	s := rendering(RenderJob{time.Second, func(context.Context) (httpx.File, error) {
		made++
		return httpx.File{Body: make([]byte, maxCached/4)}, nil
	}})
	for range 60 {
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

// askAtOnce sends requests from one address together, and returns a function that counts their statuses.
func (s *site) askAtOnce(from string, count int) (statuses func() map[int]int) {
	answers := make(chan int, count)
	for range count {
		go func() { answers <- s.getNew(from) }()
	}
	synctest.Wait()
	return func() map[int]int {
		got := map[int]int{}
		for range count {
			got[<-answers]++
		}
		return got
	}
}

func TestOneAddressCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		open := make(chan struct{})
		s := serve(func(l *Limits, r *http.Request) error {
			return l.Compute(r, func() error {
				<-open
				return nil
			})
		})
		var floods []func() map[int]int
		for i := range 5 {
			floods = append(floods, s.askAtOnce(fmt.Sprint("127.0.0.", i+1), maxQueuedByAddress+5))
		}
		close(open)
		const lastRoom = maxQueued % maxQueuedByAddress
		for i, want := range []map[int]int{
			{200: maxQueuedByAddress, 429: 5}, {200: maxQueuedByAddress, 429: 5}, {200: maxQueuedByAddress, 429: 5},
			{200: lastRoom, 503: maxQueuedByAddress + 5 - lastRoom}, {200: 1, 503: maxQueuedByAddress + 4},
		} {
			if got := floods[i](); !maps.Equal(got, want) {
				t.Errorf("address %d got %v, want %v", i+1, got, want)
			}
		}
	})
}

func TestASchoolPaysOnceForOnePicture(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rendering(RenderJob{time.Second, func(context.Context) (httpx.File, error) {
			time.Sleep(time.Second)
			return httpx.File{}, nil
		}})
		var school sync.WaitGroup
		for range 500 {
			school.Go(func() { roomtest.Want(t, "status", s.get("127.0.0.1", "/same"), http.StatusOK) })
		}
		school.Wait()
	})
}
