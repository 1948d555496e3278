// Package edge assembles the public port's routes from the packages under it.
package edge

import (
	"context"
	"io/fs"
	"net/http"
	"net/netip"
	"sync/atomic"

	"go.uber.org/zap"

	"popline/internal/edge/admin"
	"popline/internal/edge/assets"
	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/edge/ws"
	"popline/internal/matchmaking"
	"popline/internal/profile"
	"popline/room"
)

// Rooms is the hub as the edge uses it.
type Rooms interface {
	ws.Rooms
	Create(ctx context.Context, settings room.Settings) (code, token string, err error)
	Lookup(code string) (room.Summary, error)
	Listed() []room.Summary
	Replay(ctx context.Context, id, key string) ([]byte, error)
}

// Config is what a server serves, and to whom.
type Config struct {
	Rooms      Rooms
	Matchmaker *matchmaking.Matchmaker
	// Profiles may be nil, for a server without them.
	Profiles *profile.Service
	// Client holds index.html and the static folder.
	Client fs.FS
	// Health fails while the server cannot take players.
	Health func(context.Context) error
	Log    *zap.Logger

	// These three make the [httpx.Site].
	BasePath       string
	Origins        []string
	TrustedProxies []netip.Prefix

	AddressLimits  bool
	JournalQuota   limit.JournalQuota
	MaxConnections int
	// Timeouts are the defaults if zero.
	Timeouts ws.Timeouts
}

// Server is an [http.Handler] for everything that players and programs reach.
type Server struct {
	config  Config
	site    httpx.Site
	router  *httpx.Router
	client  *assets.Client
	limits  *limit.Limits
	sockets *ws.Server
	notice  atomic.Pointer[admin.Notice]
}

// New builds a server with the routes that every game shares.
func New(config Config) (*Server, error) {
	site := httpx.Site{BasePath: config.BasePath, Origins: config.Origins, TrustedProxies: config.TrustedProxies}
	client, err := assets.Load(config.Client, site)
	if err != nil {
		return nil, err
	}
	limits := limit.New(config.AddressLimits, config.JournalQuota, config.Log)
	s := &Server{config: config, site: site, router: httpx.NewRouter(site, config.Log), client: client, limits: limits}
	s.sockets = ws.NewServer(ws.Config{
		Rooms: config.Rooms, Limits: limits, Log: config.Log, MaxConnections: config.MaxConnections, Timeouts: config.Timeouts,
		Identify: s.identify,
	})

	s.router.Handle("GET /{$}", s.serveHome)
	s.router.Handle("GET /r/{code}", s.serveInvite)
	s.router.Handle("GET /r/{code}/{$}", s.serveInvite)
	s.router.Handle("GET /m/{match}", s.serveReplay)
	for _, path := range []string{"/me", "/lists", "/lists/{link}", "/u/{id}", "/leaderboards", "/admin", "/admin/{$}"} {
		s.router.Handle("GET "+path, client.ServePage)
	}
	s.router.Handle("GET /static/{file...}", client.ServeStatic)
	s.router.Handle("GET /ws/{code}", s.checkOrigin(s.sockets.Serve))
	// A ban must not take the server out of a load balancer.
	s.router.Handle("GET /healthz", s.checkOrigin(s.serveHealth))
	s.Mount(httpx.Routes{
		"POST /api/rooms":          s.createRoom,
		"POST /api/quick":          s.quickMatch,
		"GET /api/rooms":           s.listRooms,
		"GET /api/rooms/{code}":    s.describeRoom,
		"GET /api/matches/{match}": limits.Download(s.readMatch),

		"GET /api/matches/{match}/status": limits.Download(s.matchStatus),
	})
	if config.Profiles != nil {
		s.Mount(s.profileRoutes())
	}
	return s, nil
}

// Mount adds API routes, behind the origin check, the bans and the limit on bodies. It is called before serving starts.
func (s *Server) Mount(routes httpx.Routes) {
	for pattern, handler := range routes {
		s.router.Handle(pattern, s.checkOrigin(s.checkBan(httpx.BufferBody(handler))))
	}
}

// MountUploads is [Server.Mount] for routes that take large bodies, and so bound them with [limit.Limits.Upload].
func (s *Server) MountUploads(routes httpx.Routes) {
	for pattern, handler := range routes {
		s.router.Handle(pattern, s.checkOrigin(s.checkBan(handler)))
	}
}

// checkOrigin is middleware that refuses and counts requests from other sites' pages.
func (s *Server) checkOrigin(next httpx.Handler) httpx.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.site.CheckOrigin(r); err != nil {
			s.limits.CountBadOrigin(r.Header.Get("Origin"))
			return err
		}
		return next(w, r)
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.router.ServeHTTP(w, r) }

// Limits returns the limits that mounted routes share with the rest.
func (s *Server) Limits() *limit.Limits { return s.limits }

// Page returns the client's page, for mounted routes that serve it.
func (s *Server) Page() httpx.Page { return s.client }

// Close asks every socket to come back later, and waits until they have been
// told or ctx ends. [http.Server.Shutdown] does not know of them.
func (s *Server) Close(ctx context.Context) { s.sockets.Close(ctx) }

// Connections counts the open WebSockets.
func (s *Server) Connections() int { return s.sockets.Count() }

// Refusals counts, by limit, the clients that have been turned away or cut off.
func (s *Server) Refusals() map[string]int64 { return s.limits.Refusals() }
