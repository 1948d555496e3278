package httpx_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"popline/internal/edge/httpx"
	"popline/internal/roomtest"
	"popline/room"
)

func route(handler httpx.Handler) (*httpx.Router, *observer.ObservedLogs) {
	core, logs := observer.New(zap.DebugLevel)
	router := httpx.NewRouter(httpx.Site{}, zap.New(core))
	router.Handle("POST /rooms/{code}", handler)
	return router, logs
}

func failWith(err error) httpx.Handler {
	return func(http.ResponseWriter, *http.Request) error { return err }
}

func TestAFailureIsLoggedWithoutSecretsAndHiddenFromTheClient(t *testing.T) {
	for cause, handler := range map[string]httpx.Handler{
		"the disk is on fire":    failWith(errors.New("the disk is on fire")),
		"context canceled":       failWith(context.Canceled),
		"panic: out of range":    func(http.ResponseWriter, *http.Request) error { panic("out of range") },
		"unsupported value: NaN": func(w http.ResponseWriter, _ *http.Request) error { return httpx.WriteJSON(w, 200, math.NaN()) },
	} {
		router, logs := route(httpx.BufferBody(handler))
		r, w := httptest.NewRequest(http.MethodPost, "/rooms/SECRET?token=SECRET", strings.NewReader("SECRET")), httptest.NewRecorder()
		r.Header.Set("Cookie", "id=SECRET")
		router.ServeHTTP(w, r)
		roomtest.Want(t, cause, fmt.Sprint(w.Code, " ", w.Body), `500 {"code":"server_error","message":"The server failed on that."}`+"\n")
		if logs.Len() != 1 {
			t.Fatalf("%s: logged %v", cause, logs.All())
		}
		fields := logs.All()[0].ContextMap()
		if fields["method"] != "POST" || fields["route"] != "POST /rooms/{code}" || fields["from"] != "192.0.2.1" ||
			!strings.Contains(fmt.Sprint(fields["error"]), cause) || strings.Contains(fmt.Sprint(fields), "SECRET") {
			t.Errorf("%s: logged %v", cause, fields)
		}
	}
}

func TestARefusalHasItsStatusAndIsNotLogged(t *testing.T) {
	for code, status := range map[room.ErrorCode]int{room.NoRoom: 404, room.RateLimited: 429, room.Unavailable: 503, "bad_field": 400} {
		router, logs := route(failWith(fmt.Errorf("wrapped: %w", room.Refuse(code, "No."))))
		w := httptest.NewRecorder()
		router.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/rooms/A", nil))
		roomtest.Want(t, "response", fmt.Sprint(w.Code, " ", w.Body), fmt.Sprintf(`%d {"code":%q,"message":"No."}`+"\n", status, code))
		roomtest.Want(t, "log lines", logs.Len(), 0)
	}
}

func TestAClientThatWentAwayIsNoFailure(t *testing.T) {
	router, logs := route(func(_ http.ResponseWriter, r *http.Request) error { return r.Context().Err() })
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	w := httptest.NewRecorder()
	router.ServeHTTP(w, httptest.NewRequestWithContext(gone, http.MethodPost, "/rooms/A", nil))
	roomtest.Want(t, "status", w.Code, http.StatusServiceUnavailable)
	roomtest.Want(t, "log lines", logs.Len(), 0)
}

// post sends a body over a real connection, and reads the whole response.
func post(t *testing.T, router *httpx.Router, body string) (closed bool, status int, err error) {
	server := httptest.NewServer(router)
	t.Cleanup(server.Close)
	response, err := server.Client().Post(server.URL+"/rooms/A", "text/plain", strings.NewReader(body))
	if err != nil {
		return false, 0, err
	}
	_, err = io.ReadAll(response.Body)
	return response.Close, response.StatusCode, errors.Join(err, response.Body.Close())
}

func TestAFailureInMidResponseCutsTheConnection(t *testing.T) {
	router, logs := route(func(w http.ResponseWriter, _ *http.Request) error {
		_, _ = w.Write(make([]byte, 10_000))
		panic("halfway")
	})
	_, _, err := post(t, router, "")
	roomtest.Want(t, "the client saw an error", err != nil, true)
	roomtest.Want(t, "log lines", logs.Len(), 1)
}

func TestABodyOverTheLimitEndsItsConnection(t *testing.T) {
	router, _ := route(httpx.BufferBody(failWith(nil)))
	for size, want := range map[int]string{64 << 10: "false 200 <nil>", 64<<10 + 1: "true 413 <nil>"} {
		roomtest.Want(t, "closed, status and error", fmt.Sprint(post(t, router, strings.Repeat(" ", size))), want)
	}
}
