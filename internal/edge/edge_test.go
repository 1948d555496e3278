package edge_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"
	"go.uber.org/zap"

	"popline/internal/e2e/rig"
	"popline/internal/edge"
	"popline/internal/edge/ws"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo"
	"popline/room/puyo/lab"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// site is a server in this process, with one puyo room.
type site struct {
	*edge.Server
	t                *testing.T
	url, code, token string
}

func serve(t *testing.T, config edge.Config) *site {
	return serveThrough(t, config, func(l net.Listener) net.Listener { return l })
}

func serveThrough(t *testing.T, config edge.Config, wrap func(net.Listener) net.Listener) *site {
	hub := room.NewHub(roomtest.NewJournal(), zap.NewNop(), lab.Kind())
	config.Rooms, config.Log = hub, zap.NewNop()
	config.Client = fstest.MapFS{"index.html": {Data: []byte(`<base href="/">`)}, "static/main.js": {}, "static/a/b.svg": {Data: []byte("<svg/>")}}
	if config.MaxConnections == 0 {
		config.MaxConnections = 1000
	}
	g, err := edge.New(config)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewUnstartedServer(g)
	server.Listener = wrap(server.Listener)
	server.Start()
	t.Cleanup(func() {
		g.Close(t.Context())
		server.Close()
		hub.Close()
	})
	s := &site{Server: g, t: t, url: server.URL + config.BasePath}
	if s.code, s.token, err = hub.Create(context.Background(), room.Settings{Game: "puyo", Options: []byte(`{"step_ms":0}`)}); err != nil {
		t.Fatal(err)
	}
	return s
}

// request calls the handler directly, as if from 192.0.2.1.
func (s *site) request(method, path, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header = rig.Headers(headers...)
	s.ServeHTTP(w, r)
	return w
}

func (s *site) knock(code string, fields ...any) *rig.Client {
	client := rig.Connect(s.t, s.url, code)
	client.Write(rig.JoinMessage(fields...))
	return client
}

// silent joins on a socket that nobody reads, and so answers no pings.
func (s *site) silent(fields ...any) *websocket.Conn {
	socket, _ := rig.Dial(s.t, s.url, s.code)
	if err := socket.WriteMessage(websocket.TextMessage, []byte(rig.JoinMessage(fields...))); err != nil {
		s.t.Fatal(err)
	}
	return socket
}

func TestFailuresAreJSON(t *testing.T) {
	s := serve(t, edge.Config{})
	for _, c := range []struct {
		method, path, body string
		status             int
		code               string
	}{
		{"GET", "/nothing", "", 404, "not_found"},
		{"GET", "/static/a", "", 404, "not_found"},
		{"DELETE", "/api/rooms", "", 405, "bad_method"},
		{"GET", "/api/rooms/AAAAAA", "", 404, "no_room"},
		{"GET", "/api/matches/7", "", 404, "no_match"},
		{"GET", "/ws/AAAAAA", "", 400, "bad_message"},
		{"POST", "/api/rooms", "", 400, "bad_message"},
		{"POST", "/api/rooms", `{"game":"chess"}`, 400, "bad_message"},
		{"POST", "/api/rooms", `{"game":"puyo","options":{"step_ms":-1}}`, 400, "bad_message"},
		{"POST", "/api/rooms", `{"game":"puyo","password":"` + strings.Repeat("x", 129) + `"}`, 400, "bad_message"},
		{"POST", "/api/rooms", strings.Repeat(" ", 64<<10+1), 413, "too_large"},
	} {
		w := s.request(c.method, c.path, c.body)
		if w.Code != c.status || !strings.HasPrefix(w.Body.String(), `{"code":"`+c.code+`","message":"`) {
			t.Errorf("%s %s %.40s: %d %s", c.method, c.path, c.body, w.Code, w.Body)
		}
	}
}

func TestClientFilesUnderABasePath(t *testing.T) {
	s := serve(t, edge.Config{BasePath: "/games"})
	page := s.request("GET", "/games/r/aaaaaa", "")
	roomtest.Want(t, "page", page.Body.String(), `<base href="/games/">`)
	roomtest.Want(t, "has a policy", strings.Contains(page.Header().Get("Content-Security-Policy"), "script-src 'self';"), true)
	roomtest.Want(t, "redirect", s.request("GET", "/games", "").Header().Get("Location"), "/games/")
	roomtest.Want(t, "outside the base path", s.request("GET", "/api/rooms", "").Code, 404)

	packed := s.request("GET", "/games/static/a/b.svg", "", "Accept-Encoding", "br, gzip").Header()
	roomtest.Want(t, "picture", packed.Get("Content-Type")+packed.Get("Content-Encoding"), "image/svg+xmlgzip")
	again := s.request("GET", "/games/static/a/b.svg", "", "Accept-Encoding", "gzip", "If-None-Match", packed.Get("ETag"))
	roomtest.Want(t, "unchanged picture", again.Code, 304)
	roomtest.Want(t, "gzip refused", s.request("GET", "/games/static/a/b.svg", "", "Accept-Encoding", "gzip;q=0").Body.String(), "<svg/>")
}

func TestOrigins(t *testing.T) {
	loopback := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	for _, proxies := range [][]netip.Prefix{nil, loopback} {
		s := serve(t, edge.Config{Origins: []string{"https://friend.example"}, TrustedProxies: proxies})
		for origin, allowed := range map[string]bool{
			s.url: true, "https://friend.example": true, "https://proxied.example": proxies != nil,
			"https://foreign.example": false, "http://friend.example": false, "null": false, s.url + "0": false,
		} {
			socket, status := rig.Dial(t, s.url, s.code, "Origin", origin, "X-Forwarded-Host", "proxied.example")
			if allowed != (socket != nil) || !allowed && status != http.StatusForbidden {
				t.Errorf("%s with proxies %v: status %d", origin, proxies, status)
			}
		}
		roomtest.Want(t, "foreign page creating", s.request("POST", "/api/rooms", `{"game":"puyo"}`, "Origin", "https://foreign.example").Code, 403)
	}
}

func TestCloseCodes(t *testing.T) {
	s := serve(t, edge.Config{})
	for text, code := range map[string]int{"\"\xff\"": 1007, strings.Repeat("x", 64<<10+1): 1009, strings.Repeat("x", 1<<20): 1009} {
		client := s.knock(s.code).Welcomed()
		client.Write(strings.Repeat(" ", 64<<10))
		client.Await("error")
		client.Write(text)
		roomtest.Want(t, "close", client.AwaitClose(), code)
	}
	for first, code := range map[string]string{`{"type":"chat"}`: "bad_message", `{`: "bad_message", rig.JoinMessage("token", "x"): "bad_token"} {
		client := rig.Connect(t, s.url, s.code)
		client.Write(first)
		roomtest.Want(t, first, client.Await("error").Text("code"), code)
		roomtest.Want(t, "close", client.AwaitClose(), 1000)
	}
	roomtest.Want(t, "unknown room", s.knock("nope").Await("error").Text("code"), "no_room")
}

func TestJoinMustComeInTime(t *testing.T) {
	s := serve(t, edge.Config{Timeouts: ws.Timeouts{Join: 50 * time.Millisecond, Ping: time.Hour, Silence: time.Hour}})
	roomtest.Want(t, "close", rig.Connect(t, s.url, s.code).AwaitClose(), 1008)
}

func TestPingsFindADeadConnection(t *testing.T) {
	s := serve(t, edge.Config{Timeouts: ws.Timeouts{Join: rig.Patience, Ping: 50 * time.Millisecond, Silence: 3 * time.Second}})
	alive := s.knock(s.code).Welcomed()
	s.silent()
	dead := alive.Await("joined").Text("member.id")
	gone := alive.Await("presence")
	roomtest.Want(t, "presence", gone.Text("member")+gone.JSON("online"), dead+"false")
	alive.Do("chat", "text", "quiet for longer, and still here")
}

func TestSlowSpectatorIsClosedWhilePlayGoesOn(t *testing.T) {
	s := serve(t, edge.Config{Timeouts: ws.Timeouts{Join: rig.Patience, Ping: time.Hour, Silence: time.Hour}})
	slow := s.silent("role", "spectator")
	host := s.knock(s.code, "token", s.token).Welcomed()
	examples := puyo.Examples()
	for chains := 0; s.Refusals()["too_slow"] == 0; chains++ {
		if chains == 2000 {
			t.Fatal("the spectator was never closed")
		}
		host.Do("set_field", "text", examples[len(examples)-1].Field.String())
		host.Do("resolve")
		host.Await("resolved")
		time.Sleep(time.Second / 30)
	}
	host.Do("chat", "text", "still playing")
	roomtest.Want(t, "close", rig.Listen(t, slow).AwaitClose(), 4008)
}

func TestConnectionLimits(t *testing.T) {
	for want, config := range map[string]edge.Config{
		"unavailable":  {MaxConnections: 1024},
		"rate_limited": {AddressLimits: true, MaxConnections: 2000},
	} {
		t.Run(want, func(t *testing.T) {
			s := serve(t, config)
			var last *rig.Client
			for range 1024 {
				last = s.knock(s.code, "role", "spectator").Welcomed()
			}
			refused := s.knock(s.code)
			roomtest.Want(t, "error", refused.Await("error").Text("code"), want)
			roomtest.Want(t, "close", refused.AwaitClose(), 1013)

			last.Drop()
			rig.Eventually(t, rig.Patience, "a place is free", func() bool { return s.Connections() != 1024 })
			s.knock(s.code).Welcomed()
		})
	}
}

// untilLimited repeats a request, and returns how many went through.
func untilLimited(request func(i int) *httptest.ResponseRecorder) (count int) {
	for count < 1000 && request(count).Code != http.StatusTooManyRequests {
		count++
	}
	return count
}

func TestNewRoomsAreLimitedByTheTrueAddress(t *testing.T) {
	proxy := []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}
	for name, c := range map[string]struct {
		config    edge.Config
		forwarded string
		limited   bool
	}{
		"limits off":               {edge.Config{}, "2001:db8::%d", false},
		"header from anyone":       {edge.Config{AddressLimits: true}, "2001:db8:%d::1", true},
		"many behind a proxy":      {edge.Config{AddressLimits: true, TrustedProxies: proxy}, "2001:db8:%d::1", false},
		"client's own header":      {edge.Config{AddressLimits: true, TrustedProxies: proxy}, "2001:db8:%d::1, 198.51.100.1", true},
		"one network's many hosts": {edge.Config{AddressLimits: true, TrustedProxies: proxy}, "2001:db8::%d", true},
	} {
		s := serve(t, c.config)
		count := untilLimited(func(i int) *httptest.ResponseRecorder {
			return s.request("POST", "/api/rooms", `{"game":"puyo"}`, "X-Forwarded-For", fmt.Sprintf(c.forwarded, i))
		})
		if count < 600 || c.limited != (count < 1000) {
			t.Errorf("%s: %d rooms were made", name, count)
		}
	}
}

func TestGuessesRunOutButSeatsStillWork(t *testing.T) {
	s := serve(t, edge.Config{AddressLimits: true})
	created := s.request("POST", "/api/rooms", `{"game":"puyo","password":"right"}`).Body.String()
	locked := created[len(`{"code":"`):][:6]
	s.knock(locked, "password", "right").Welcomed()
	guesses := 0
	for ; guesses < 1000; guesses++ {
		if s.knock([]string{"AAAAAA", locked}[guesses%2], "password", "wrong").Await("error").Text("code") == "rate_limited" {
			break
		}
	}
	if guesses < 300 || guesses == 1000 {
		t.Errorf("%d guesses were answered", guesses)
	}
	s.knock(s.code, "token", s.token).Welcomed()

	lookups := untilLimited(func(int) *httptest.ResponseRecorder { return s.request("GET", "/api/rooms/AAAAAA", "") })
	if lookups < 300 || lookups == 1000 {
		t.Errorf("%d lookups were answered", lookups)
	}
}
