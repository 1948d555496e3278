package main

import (
	"context"
	"time"

	"go.uber.org/zap"

	"popline/internal/gateway"
	"popline/internal/store"
	"popline/room"
)

// backend is where rooms run and are kept: this process with SQLite, or a cluster.
type backend struct {
	rooms   rooms
	journal journal
	// queue is nil outside a cluster.
	queue gateway.Queue
	check func(context.Context) error
	// close releases the journal, once the rooms have stopped.
	close func() error
}

type rooms interface {
	gateway.Rooms
	Loaded() int
	Close()
}

// journal is the upkeep that either kind of journal needs.
type journal interface {
	Usage(context.Context) (store.Usage, error)
	Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error)
}

// openBackend gives the rooms their journal through measure.
func openBackend(ctx context.Context, s *settings, measure func(room.Journal) room.Journal, log *zap.Logger) (backend, error) {
	if s.nats.url != "" {
		return joinCluster(ctx, s, measure, log)
	}
	file, err := store.OpenSQLite(s.data, s.limits)
	if err != nil {
		return backend{}, err
	}
	if file.MigratedFrom != 0 {
		log.Info("migrated the journal, which older versions will now refuse", zap.Int("from_format", file.MigratedFrom))
	}
	return backend{rooms: room.NewHub(measure(file), log, games()...), journal: file, check: file.Check, close: file.Close}, nil
}
