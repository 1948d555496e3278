// Package api holds bingo's HTTP routes: word lists, the QR code
// of an invitation, and the coach.
package api

import (
	"context"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
)

// Matches reads finished matches.
type Matches interface {
	Replay(ctx context.Context, id, key string) ([]byte, error)
}

type handlers struct {
	matches Matches
	limits  *limit.Limits
}

// Routes returns bingo's routes.
func Routes(matches Matches, limits *limit.Limits) httpx.Routes {
	h := handlers{matches, limits}
	return httpx.Routes{
		"GET /api/matches/{match}/coach": limits.Download(h.coach),
		"GET /api/qr":                    h.inviteCode,
	}
}
