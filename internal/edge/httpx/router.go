package httpx

import (
	"net/http"
	"strings"

	"go.uber.org/zap"

	"popline/room"
)

// Router serves handlers under a site's base path. An unknown path or method gets a JSON error too.
type Router struct {
	site Site
	log  *zap.Logger
	mux  *http.ServeMux
	// paths are those that have a handler for their other methods.
	paths map[string]bool
}

// NewRouter returns a router with no routes, which logs each 500.
func NewRouter(site Site, log *zap.Logger) *Router {
	router := &Router{site: site, log: log, mux: http.NewServeMux(), paths: map[string]bool{}}
	router.mux.Handle("/", errorHandler{router.serveUnknown, log})
	return router
}

// Handle adds a route, "METHOD /path". All routes are added before serving starts.
func (router *Router) Handle(pattern string, handler Handler) {
	method, path, _ := strings.Cut(pattern, " ")
	path = router.site.BasePath + path
	router.mux.Handle(method+" "+path, errorHandler{handler, router.log})
	if !router.paths[path] {
		router.paths[path] = true
		router.mux.Handle(path, errorHandler{serveOtherMethod, router.log})
	}
}

func (router *Router) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if origin := r.Header.Get("Origin"); router.site.listsOrigin(origin) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
	}
	router.mux.ServeHTTP(w, router.site.withClientAddress(r))
}

// serveOtherMethod answers a CORS preflight, and refuses the rest.
func serveOtherMethod(w http.ResponseWriter, r *http.Request) error {
	if r.Method != http.MethodOptions {
		return room.Refuse(BadMethod, "This route does not take %.20s.", r.Method)
	}
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type, Authorization")
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (router *Router) serveUnknown(http.ResponseWriter, *http.Request) error {
	return room.Refuse(NotFound, "There is nothing here. Popline is at %s/.", router.site.BasePath)
}
