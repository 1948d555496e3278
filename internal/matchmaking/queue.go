package matchmaking

import (
	"context"
	"sync"
)

// Queue holds, for each game, a ticket for the one person who is waiting for a stranger.
type Queue interface {
	Waiting(ctx context.Context, game string) (ticket string, revision uint64, err error)
	// SetWaiting reports whether the ticket was still at that revision.
	SetWaiting(ctx context.Context, game, ticket string, revision uint64) (bool, error)
}

// localQueue is a [Queue] for one server. It needs no revisions, since a [Matchmaker] pairs one request at a time.
type localQueue struct{ tickets sync.Map }

func (q *localQueue) Waiting(_ context.Context, game string) (string, uint64, error) {
	ticket, _ := q.tickets.LoadOrStore(game, "")
	return ticket.(string), 0, nil
}

func (q *localQueue) SetWaiting(_ context.Context, game, ticket string, _ uint64) (bool, error) {
	q.tickets.Store(game, ticket)
	return true, nil
}
