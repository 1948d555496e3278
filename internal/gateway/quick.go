package gateway

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"popline/room"
)

const (
	// arrivalTime is how long a waiting room may stay empty, while its maker connects.
	arrivalTime = 5 * time.Second
	// pairingTime bounds one request, including its races with other nodes.
	pairingTime = 5 * time.Second
)

var errNoPairing = room.Refuse(room.Unavailable, "Quick match is not available just now. Try again.")

// Queue holds, for each game, a ticket for the one person who is waiting for a stranger.
type Queue interface {
	Waiting(ctx context.Context, game string) (ticket string, revision uint64, err error)
	// SetWaiting reports whether the ticket was still at that revision.
	SetWaiting(ctx context.Context, game, ticket string, revision uint64) (bool, error)
}

// paired is the answer for the second of two strangers.
type paired struct {
	Code string `json:"code"`
}

// quickMatch gives the room of someone who is waiting, or else a new room to wait in.
func (g *Gateway) quickMatch(r *http.Request, body []byte) (any, error) {
	var wanted struct{ Game string }
	if err := (room.Command{Data: body}).Decode(&wanted); err != nil {
		return nil, err
	}
	if !slices.Contains(g.config.MatchGames, wanted.Game) {
		return nil, room.Refuse(room.BadMessage, "Quick match is for the games %q.", g.config.MatchGames)
	}
	if address := g.clientAddress(r); !g.addresses.mayCreate(address) {
		return nil, g.refusals.note(limitNewRooms, address)
	}
	ctx, cancel := context.WithTimeout(r.Context(), pairingTime)
	defer cancel()
	select {
	case g.pairing <- struct{}{}:
		defer func() { <-g.pairing }()
		return g.pair(ctx, wanted.Game)
	case <-ctx.Done():
		return nil, errNoPairing
	}
}

func (g *Gateway) pair(ctx context.Context, game string) (any, error) {
	var own created
	for ctx.Err() == nil {
		ticket, revision, err := g.config.Queue.Waiting(ctx, game)
		if err != nil {
			break
		}
		if own.Code != "" && strings.HasPrefix(ticket, own.Code) {
			// A write that seemed to fail went through.
			return own, nil
		}
		var answer any
		if code, ok := g.stillWaiting(ticket); ok {
			answer, ticket = paired{code}, ""
		} else {
			if own.Code == "" {
				if own.Code, own.Token, err = g.config.Rooms.Create(ctx, room.Settings{Game: game}); err != nil {
					return nil, err
				}
			}
			answer, ticket = own, fmt.Sprint(own.Code, " ", time.Now().UnixMilli())
		}
		if set, err := g.config.Queue.SetWaiting(ctx, game, ticket, revision); set && err == nil {
			return answer, nil
		}
	}
	return nil, errNoPairing
}

// stillWaiting asks the room itself, so that leaving or taking a bot needs no cancelling.
func (g *Gateway) stillWaiting(ticket string) (code string, ok bool) {
	var since int64
	if _, err := fmt.Sscan(ticket, &code, &since); err != nil {
		return "", false
	}
	s, err := g.config.Rooms.Lookup(code)
	arriving := s.Players == 0 && !s.Hosted && time.Since(time.UnixMilli(since)) < arrivalTime
	return code, err == nil && s.Phase == "lobby" && !s.Locked && (arriving || s.Players == 1 && s.Connected > s.Spectators)
}

// localQueue is a [Queue] for one server, whose gateway has requests take turns.
type localQueue struct{ tickets sync.Map }

func (q *localQueue) Waiting(_ context.Context, game string) (string, uint64, error) {
	ticket, _ := q.tickets.LoadOrStore(game, "")
	return ticket.(string), 0, nil
}

func (q *localQueue) SetWaiting(_ context.Context, game, ticket string, _ uint64) (bool, error) {
	q.tickets.Store(game, ticket)
	return true, nil
}
