package main

import (
	"context"
	"time"

	"go.uber.org/zap"

	bingoapi "popline/internal/bingo/api"
	"popline/internal/edge"
	"popline/internal/edge/admin"
	"popline/internal/journal"
	"popline/internal/journal/sqlite"
	"popline/internal/matchmaking"
	"popline/internal/profile"
	"popline/room"
)

// backend is where rooms run and are kept: this process with SQLite, or a cluster.
type backend struct {
	rooms rooms
	// journal also gives the feed of results and the documents.
	journal maintained
	// queue is nil outside a cluster.
	queue matchmaking.Queue
	check func(context.Context) error
	// close releases the journal, once the rooms have stopped.
	close func() error
}

type rooms interface {
	edge.Rooms
	matchmaking.Rooms
	admin.Rooms
	bingoapi.Rooms
	SetLimiter(room.Limiter)
	SetNameFilter(rude func(name string) bool)
	profile.Rooms
	WatchMemberships(func(room.Membership))
	Loaded() int
	Close()
}

// maintained is a journal that can be measured and expired.
type maintained interface {
	journal.Store
	Usage(context.Context) (journal.Usage, error)
	Expire(ctx context.Context, now time.Time) (rooms, matches int64, err error)
}

// measured wraps a journal without hiding the optional interface that rooms look for.
func measured(store journal.Store, measure func(room.Journal) room.Journal) room.Journal {
	return struct {
		room.Journal
		room.MatchEditor
	}{measure(store), store}
}

// openBackend gives the rooms their journal through measure.
func openBackend(ctx context.Context, s *settings, measure func(room.Journal) room.Journal, log *zap.Logger) (backend, error) {
	if s.nats.url != "" {
		return joinCluster(ctx, s, measure, log)
	}
	file, err := sqlite.Config{Dir: s.data, BackupDir: s.backups.schedule.Dir, Limits: s.limits, Games: games()}.Open()
	if err != nil {
		return backend{}, err
	}
	if file.MigratedFrom != 0 {
		log.Info("migrated the journal, which older versions will now refuse",
			zap.Int("from_format", file.MigratedFrom), zap.String("backup", file.MigrationBackup))
	}
	stopBackups := startBackups(ctx, file, s.backups.schedule, log)
	closeFile := func() error { stopBackups(); return file.Close() }
	return backend{rooms: room.NewHub(measured(file, measure), log, games()...), journal: file, check: file.Check, close: closeFile}, nil
}
