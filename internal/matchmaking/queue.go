package matchmaking

import (
	"context"
	"sync"
)

// Queue holds the entries that all nodes share, each under a key that begins with a game's name.
type Queue interface {
	Waiting(ctx context.Context, key string) (entry string, revision uint64, err error)
	// SetWaiting reports whether the entry was still at that revision.
	SetWaiting(ctx context.Context, key, entry string, revision uint64) (bool, error)
}

// update changes one entry. It calls change again whenever another node got there first.
func (m *Matchmaker) update(ctx context.Context, key string, change func(ctx context.Context, entry string) (string, error)) error {
	ctx, cancel := context.WithTimeout(ctx, pairingTime)
	defer cancel()
	select {
	case m.pairing <- struct{}{}:
		defer func() { <-m.pairing }()
	case <-ctx.Done():
		return errNoPairing
	}
	for ctx.Err() == nil {
		entry, revision, err := m.queue.Waiting(ctx, key)
		if err != nil {
			break
		}
		next, err := change(ctx, entry)
		if err != nil || next == entry {
			return err
		}
		if set, err := m.queue.SetWaiting(ctx, key, next, revision); set && err == nil {
			return nil
		}
	}
	return errNoPairing
}

// localQueue is a [Queue] for one server. It needs no revisions, since a [Matchmaker] makes one change at a time.
type localQueue struct{ entries sync.Map }

func (q *localQueue) Waiting(_ context.Context, key string) (string, uint64, error) {
	entry, _ := q.entries.LoadOrStore(key, "")
	return entry.(string), 0, nil
}

func (q *localQueue) SetWaiting(_ context.Context, key, entry string, _ uint64) (bool, error) {
	q.entries.Store(key, entry)
	return true, nil
}
