package admin

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/netip"
	"regexp"
	"sync"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/journal"
	"popline/room"
)

// Rooms is the hub as the operator uses it. On a cluster it reaches every node.
type Rooms interface {
	Overview() room.Overview
	Inspect(code string, change room.Restriction) (room.Inspection, error)
}

// Visitors is the public port, which carries out the bans and shows the notice.
type Visitors interface {
	SetBans(banned []netip.Prefix)
	// SetNotice takes nil for none.
	SetNotice(notice *Notice)
}

// Config is what a [Console] acts on.
type Config struct {
	// Secret opens the admin routes. Without one they are off, but stored bans and notices still hold.
	Secret   string
	Rooms    Rooms
	Profiles Profiles
	Store    journal.Store
	Visitors Visitors
	Limits   *limit.Limits
	Log      *zap.Logger
}

// Console serves the admin page's routes, and takes players' reports.
type Console struct {
	config    Config
	documents journal.Documents

	// mu keeps an older reading of the rules from being applied after a newer one.
	mu      sync.Mutex
	applied rules
}

// NewConsole returns a console that has yet to read its rules: see [Console.ApplyRules].
func NewConsole(config Config) *Console {
	return &Console{config: config, documents: config.Store.Documents()}
}

// Routes returns the routes that need the secret.
func (c *Console) Routes() httpx.Routes {
	routes := httpx.Routes{
		"GET /api/admin":                         c.readState,
		"GET /api/admin/rooms":                   c.listRooms,
		"GET /api/admin/rooms/{code}":            c.readRoom,
		"POST /api/admin/rooms/{code}":           c.restrictRoom,
		"GET /api/admin/matches/{match}":         c.readMatch,
		"POST /api/admin/matches/{match}/remove": c.removeMatch,
		"GET /api/admin/profiles/{id}":           c.readProfile,
		"POST /api/admin/profiles/{id}":          c.barProfile,
		"POST /api/admin/ban":                    c.ban,
		"POST /api/admin/unban":                  c.unban,
		"POST /api/admin/notice":                 c.postNotice,
		"GET /api/admin/reports/{report}":        c.readEvidence,
		"POST /api/admin/dismiss":                c.dismissReports,
	}
	for pattern, handler := range routes {
		routes[pattern] = c.requireSecret(handler)
	}
	return routes
}

// PlayerRoutes returns the routes that are open to all.
func (c *Console) PlayerRoutes() httpx.Routes {
	return httpx.Routes{"POST /api/reports": c.takeReport}
}

var (
	errAdminOff = room.Refuse(httpx.NotFound, "The admin page is off. Start the server with -admin-secret.").Because("admin_off", nil)
	// The reason is the one that counts as a wrong guess.
	errWrongSecret = room.Refuse(httpx.BadSecret, "That is not the admin secret.").Because("password_wrong", nil)
	errStorage     = room.Refuse(room.Unavailable, "The server cannot reach its storage just now. Try again.")
)

func (c *Console) requireSecret(next httpx.Handler) httpx.Handler {
	// Comparing digests keeps the secret's length out of the timing too.
	wanted := sha256.Sum256([]byte(c.config.Secret))
	return func(w http.ResponseWriter, r *http.Request) error {
		if c.config.Secret == "" {
			return errAdminOff
		}
		err := c.config.Limits.Guess(httpx.ClientAddress(r), false, func() error {
			given := sha256.Sum256([]byte(httpx.Bearer(r)))
			if subtle.ConstantTimeCompare(given[:], wanted[:]) == 1 {
				return nil
			}
			c.config.Log.Warn("refused a wrong admin secret", from(r))
			w.Header().Set("WWW-Authenticate", "Bearer")
			return errWrongSecret
		})
		if err != nil {
			return err
		}
		return next(w, r)
	}
}

// FitSecret reports whether a secret is long enough, and can be carried in a header.
func FitSecret(secret string) bool { return secretPattern.MatchString(secret) }

var secretPattern = regexp.MustCompile(`^[!-~][ -~]{14,254}[!-~]$`)

// readState answers with all that is stored, and with the caller's address, so that they do not ban it unawares.
func (c *Console) readState(w http.ResponseWriter, r *http.Request) error {
	current, err := c.readRules(r.Context())
	if err != nil {
		return c.storageFailure(err)
	}
	reports, _, err := readDocument[[]report](r.Context(), c.documents, inboxKey)
	if err != nil {
		return c.storageFailure(err)
	}
	return httpx.WriteJSON(w, http.StatusOK, struct {
		rules
		Reports []report   `json:"reports,omitempty"`
		You     netip.Addr `json:"you"`
	}{current, reports, httpx.ClientAddress(r)})
}

// storageFailure logs what the journal failed with, and passes a refusal on.
func (c *Console) storageFailure(err error) error {
	if _, refused := errors.AsType[*room.Error](err); refused || errors.Is(err, context.Canceled) {
		return err
	}
	c.config.Log.Warn("cannot reach the operator's records", zap.Error(err))
	return errStorage
}

func from(r *http.Request) zap.Field { return zap.Stringer("from", httpx.ClientAddress(r)) }

func writeDone(w http.ResponseWriter) error { return httpx.WriteJSON(w, http.StatusOK, struct{}{}) }
