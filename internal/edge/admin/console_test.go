package admin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/journal"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

const (
	secret   = "the secret of a test's operator"
	operator = "192.0.2.1"
)

// fixture is a running console on a simulated clock. It is its own [Visitors].
type fixture struct {
	*roomtest.Room
	t      *testing.T
	router *httpx.Router

	mu     sync.Mutex
	banned []netip.Prefix
	notice *Notice
}

func (f *fixture) SetBans(banned []netip.Prefix) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.banned = banned
}

func (f *fixture) SetNotice(notice *Notice) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.notice = notice
}

func (f *fixture) inForce() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return fmt.Sprint(f.banned, f.notice != nil)
}

func withConsole(t *testing.T, test func(t *testing.T, f *fixture)) {
	roomtest.Run(t, bingo.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		log := zap.NewNop()
		f := &fixture{Room: r, t: t, router: httpx.NewRouter(httpx.Site{}, log)}
		c := NewConsole(Config{Secret: secret, Rooms: r.Hub, Store: r.Journal, Visitors: f, Limits: limit.New(true, limit.JournalQuota{}, log), Log: log})
		for _, routes := range []httpx.Routes{c.Routes(), c.PlayerRoutes()} {
			for pattern, handler := range routes {
				f.router.Handle(pattern, handler)
			}
		}
		ctx, stop := context.WithCancel(t.Context())
		go c.Run(ctx)
		defer synctest.Wait()
		defer stop()
		test(t, f)
	})
}

// call makes a request in memory: a POST if there is a body.
func (f *fixture) call(address, credential, path, body string) (answer roomtest.Message) {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.RemoteAddr = address
	r.Header.Set("Authorization", "Bearer "+credential)
	f.router.ServeHTTP(w, r)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil {
		f.t.Error(err)
	}
	return answer
}

func (f *fixture) admin(path, body string) roomtest.Message {
	return f.call(operator, secret, "/api/admin"+path, body)
}

// report returns the reason for any refusal.
func (f *fixture) report(address string, text any) string {
	return f.call(address, "", "/api/reports", roomtest.Fields("room", f.Code, "reason", "other", "text", fmt.Sprint(text)).String()).Text("reason")
}

func (f *fixture) storedEvidence() int {
	documents, err := f.Journal.Documents().List(f.t.Context(), collection, journal.Query{Prefix: evidencePrefix, Limit: journal.MaxPage})
	if err != nil {
		f.t.Fatal(err)
	}
	return len(documents)
}

func TestAnAddressIsReadAsItIsPasted(t *testing.T) {
	for typed, want := range map[string]string{
		"203.0.113.7": "203.0.113.7/32", `"203.0.113.7",`: "203.0.113.7/32", "２０３．０．１１３．７\r\n": "203.0.113.7/32",
		"203.0.113.7:4711": "203.0.113.7/32", "::ffff:203.0.113.7": "203.0.113.7/32", "203.0.113.7/24": "203.0.113.0/24",
		"2001:DB8:1:2:3::4": "2001:db8:1:2::/64", "[2001:db8::1]:443": "2001:db8::/64", "[2001:db8::1]": "2001:db8::/64",
		"2001:db8::1/128": "2001:db8::/64", "2001:db8:1::/48": "2001:db8:1::/48", "\ufeff203.0.113.7\u00a0": "203.0.113.7/32",
		"": "", "example.org": "", "0.0.0.0/0": "", "203.0.113.7/2": "", "::/0": "", "2001::/16": "", "203.0.113": "", "::ffff:0:0/96": "",
	} {
		got, err := parseRange(typed)
		if want == "" && !errors.Is(err, errBadAddress) || want != "" && got.String() != want {
			t.Errorf("%q: got %v (%v), want %q", typed, got, err, want)
		}
	}
}

func TestBansAndNoticesEndByThemselves(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		f.admin("/ban", `{"address":"203.0.113.7","minutes":1}`)
		f.admin("/ban", `{"address":"203.0.113.7","minutes":10}`)
		f.admin("/ban", `{"address":"198.51.100.0/24"}`)
		f.admin("/notice", `{"text":"Back at six","minutes":5}`)
		roomtest.Wait(4 * time.Minute)
		roomtest.Want(t, "at first", f.inForce(), "[203.0.113.7/32 198.51.100.0/24] true")
		roomtest.Wait(7 * time.Minute)
		roomtest.Want(t, "later", f.inForce(), "[198.51.100.0/24] false")
		roomtest.Wait(pruneEvery)
		stored, _ := f.Journal.Documents().Get(t.Context(), collection, rulesKey)
		roomtest.Want(t, "the address is still stored", strings.Contains(string(stored.Value), "203.0.113.7"), false)
	})
}

func TestBadInputChangesNothing(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		long := strings.Repeat("가", maxNoticeLength+1)
		for _, c := range []struct{ path, body, want string }{
			{"/ban", `{"address":"192.0.2.0/24"}`, "bad_state own_address"},
			{"/ban", `{"address":"203.0.113.7","minutes":-1}`, "bad_message "},
			{"/ban", `{"address":"203.0.113.7","minutes":9223372036854775807}`, "bad_message "},
			{"/ban", `{"address":"203.0.113.7","note":"` + long + `"}`, "bad_message text_too_long"},
			{"/notice", `{"text":"` + long + `"}`, "bad_message text_too_long"},
			{"/notice", `{"text":"a","translations":{"Korean":"b"}}`, "bad_message "},
			{"/rooms/" + f.Code, `{"close":true}`, "bad_message "},
			{"/rooms/AAAAAA", `{"closed":true}`, "no_room "},
			{"/matches/nonsense/remove", `{}`, "no_match "},
		} {
			answer := f.admin(c.path, c.body)
			roomtest.Want(t, c.path+" "+c.body, answer.Text("code")+" "+answer.Text("reason"), c.want)
		}
		for body, want := range map[string]string{
			`{"reason":"chat"}`: "bad_message", `{"room":"` + f.Code + `","reason":"x"}`: "bad_message",
			`{"room":"AAAAAA","reason":"chat"}`: "no_room", `{"match":"x","reason":"name"}`: "no_match",
		} {
			roomtest.Want(t, body, f.call(operator, "", "/api/reports", body).Text("code"), want)
		}
		roomtest.Want(t, "state", f.admin("", "").String(), `{"you":"`+operator+`"}`)
		f.admin("/ban", `{"address":"192.0.2.0/24","force":true}`)
		roomtest.Want(t, "forced", f.inForce(), "[192.0.2.0/24] false")
	})
}

func TestGuessingTheSecretIsLimited(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		const guesser = "203.0.113.7"
		for range 1000 {
			f.call(guesser, "a guess", "/api/admin", "")
		}
		roomtest.Want(t, "a lucky guess", f.call(guesser, secret, "/api/admin", "").Text("code"), string(room.RateLimited))
		roomtest.Want(t, "the operator", f.admin("", "").Text("you"), operator)
	})
}

func TestAFewAddressesCannotSilenceTheRest(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		// Filing so many one by one would be slow under the race detector.
		err := updateDocument(t.Context(), f.Journal.Documents(), inboxKey, func(inbox *[]report) error {
			for i := range maxReports - 1 {
				sender := netip.AddrFrom4([4]byte{203, 0, 113, byte(i / reportsPerAddress)})
				*inbox = append(*inbox, report{ID: fmt.Sprint(i), At: time.Now().UnixMilli(), From: sender})
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		roomtest.Want(t, "past an address's share", f.report("203.0.113.0", "more"), "inbox_full")
		roomtest.Want(t, "the last place", f.report("203.0.113.9", "more"), "")
		roomtest.Want(t, "someone new", f.report("198.51.100.7", "help"), "")
		roomtest.Want(t, "the address that lost a place", f.report("203.0.113.0", "more"), "inbox_full")
		state := f.admin("", "")
		roomtest.Want(t, "reports", len(state.List("reports")), maxReports)
		roomtest.Want(t, "the latest", state.Text(fmt.Sprint("reports.", maxReports-1, ".text")), "help")
	})
}

func TestReportsSentTogetherAreAllKeptUntilTheyExpire(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		const class = 30
		var pupils sync.WaitGroup
		for i := range class {
			pupils.Go(func() { roomtest.Want(t, "refusal", f.report("198.51.100.7", i), "") })
		}
		pupils.Wait()
		roomtest.Want(t, "kept", fmt.Sprint(len(f.admin("", "").List("reports")), f.storedEvidence()), fmt.Sprint(class, class))

		// The console reads its rules every second, so 90 days would take long even on this clock.
		err := updateDocument(t.Context(), f.Journal.Documents(), inboxKey, func(inbox *[]report) error {
			for i := range class - 1 {
				(*inbox)[i].At -= reportLife.Milliseconds()
			}
			return nil
		})
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "expired", fmt.Sprint(err, len(f.admin("", "").List("reports")), f.storedEvidence()), "<nil> 1 1")
	})
}

func TestSendingAReportAgainSuppliesMissingEvidence(t *testing.T) {
	withConsole(t, func(t *testing.T, f *fixture) {
		f.report("198.51.100.7", "help")
		id := f.admin("", "").Text("reports.0.id")
		if err := deleteDocument(t.Context(), f.Journal.Documents(), evidencePrefix+id); err != nil {
			t.Fatal(err)
		}
		roomtest.Want(t, "without it", f.admin("/reports/"+id, "").Text("reason"), "no_report")
		f.report("198.51.100.7", "help")
		roomtest.Want(t, "reports", len(f.admin("", "").List("reports")), 1)
		roomtest.Want(t, "evidence", f.admin("/reports/"+id, "").Text("room.code"), f.Code)
	})
}
