// Package gateway is the server's edge: HTTP routes, WebSockets, and the limits
// that protect them.
package gateway

import (
	"context"
	"io/fs"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"go.uber.org/zap"

	"popline/room"
)

// Rooms is the hub as the gateway uses it.
type Rooms interface {
	Create(ctx context.Context, settings room.Settings) (code, token string, err error)
	Join(code string, join room.Join, conn room.Conn) (room.Session, error)
	Lookup(code string) (room.Summary, error)
	Listed() []room.Summary
	Match(ctx context.Context, id string) ([]byte, error)
}

// Config is what a gateway serves, and to whom.
type Config struct {
	Rooms Rooms
	// Queue pairs strangers. If nil, those on this server are paired.
	Queue Queue
	// MatchGames are the games that quick match offers.
	MatchGames []string
	// Client holds index.html and the static folder.
	Client fs.FS
	// Endpoints are the games' own routes, by [http.ServeMux] pattern.
	Endpoints map[string]Endpoint
	// Health fails while the server cannot take players.
	Health func(context.Context) error
	Log    *zap.Logger

	// BasePath is empty, or starts with a slash and ends without one.
	BasePath string
	// Origins may use the server besides its own pages, as scheme://host[:port].
	Origins        []string
	TrustedProxies []netip.Prefix
	AddressLimits  bool
	MaxConnections int
	// Timeouts are the defaults if zero.
	Timeouts Timeouts
}

// Timeouts say how long a socket may be quiet.
type Timeouts struct {
	// Join is the time for the first message.
	Join time.Duration
	// Ping is the time between pings, and Silence the time without any answer
	// after which a connection counts as dead.
	Ping, Silence time.Duration
}

var defaultTimeouts = Timeouts{Join: 10 * time.Second, Ping: 15 * time.Second, Silence: 50 * time.Second}

// Gateway is an [http.Handler] for everything that players and programs reach.
type Gateway struct {
	config    Config
	mux       *http.ServeMux
	routed    map[string]bool
	client    *client
	workshop  *workshop
	addresses *addressBook
	sockets   socketSet
	refusals  refusalLog
	// lookout starts with the first socket.
	lookout func() *lookout
	// pairing has quick matches take turns, since they would only retry otherwise.
	pairing chan struct{}
}

// New builds a gateway.
func New(config Config) (*Gateway, error) {
	if config.Timeouts == (Timeouts{}) {
		config.Timeouts = defaultTimeouts
	}
	if config.Queue == nil {
		config.Queue = new(localQueue)
	}
	client, err := loadClient(config.Client, config.BasePath)
	if err != nil {
		return nil, err
	}
	g := &Gateway{config: config, mux: http.NewServeMux(), routed: map[string]bool{}, addresses: newAddressBook(config.AddressLimits)}
	g.client, g.workshop = client, newWorkshop()
	g.refusals.log, g.pairing = config.Log, make(chan struct{}, 1)
	g.lookout = sync.OnceValue(func() *lookout {
		l, err := startLookout()
		if err != nil {
			config.Log.Warn("cannot use epoll, so each connection will take more memory", zap.Error(err))
		}
		return l
	})

	for _, path := range []string{"/{$}", "/r/{code}", "/r/{code}/{$}", "/m/{match}"} {
		g.route("GET "+path, client.servePage)
	}
	g.route("GET /static/{file...}", client.serveStatic)
	g.route("GET /ws/{code}", g.serveSocket)
	g.endpoint("GET /healthz", g.health)
	g.endpoint("POST /api/rooms", g.createRoom)
	g.endpoint("POST /api/quick", g.quickMatch)
	g.endpoint("GET /api/rooms", g.listRooms)
	g.endpoint("GET /api/rooms/{code}", g.describeRoom)
	g.endpoint("GET /api/matches/{match}", g.readMatch)
	for pattern, endpoint := range config.Endpoints {
		g.endpoint(pattern, endpoint)
	}
	g.mux.HandleFunc("/", g.serveUnknown)
	return g, nil
}

// route serves "METHOD /path" under the base path.
func (g *Gateway) route(pattern string, handler http.HandlerFunc) {
	method, path, _ := strings.Cut(pattern, " ")
	path = g.config.BasePath + path
	g.mux.HandleFunc(method+" "+path, handler)
	if !g.routed[path] {
		g.routed[path] = true
		g.mux.HandleFunc(path, serveOtherMethod)
	}
}

func serveOtherMethod(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodOptions {
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
		return
	}
	writeError(w, room.Refuse(badMethod, "This route does not take %.20s.", r.Method))
}

func (g *Gateway) serveUnknown(w http.ResponseWriter, _ *http.Request) {
	writeError(w, room.Refuse(notFound, "There is nothing here. Popline is at %s/.", g.config.BasePath))
}

func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if origin := r.Header.Get("Origin"); g.listedOrigin(origin) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
	}
	g.mux.ServeHTTP(w, r)
}

// Close asks every socket to come back later, and waits until they have been
// told or ctx ends. [http.Server.Shutdown] does not know of them.
func (g *Gateway) Close(ctx context.Context) {
	g.sockets.closeAll(ctx)
	g.lookout().close()
}

// Connections counts the open WebSockets.
func (g *Gateway) Connections() int { return g.sockets.count() }

// Refusals counts, by limit, the clients that have been turned away or cut off.
func (g *Gateway) Refusals() map[string]int64 { return g.refusals.totals() }
