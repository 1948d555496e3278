package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"go.uber.org/zap"

	"popline/internal/journal/sqlite"
)

const (
	// The schedule is checked by the wall clock, which unlike a timer runs while a laptop sleeps.
	backupCheckEvery = time.Minute
	backupRetryAfter = time.Hour
)

type backupSettings struct {
	// schedule has no directory if automatic backups are off.
	schedule        sqlite.Schedule
	to, restoreFrom string
}

func (b *backupSettings) addFlags(set *flag.FlagSet) {
	set.StringVar(&b.to, "backup", "", "copy the journal to this new `file` and exit; a server may be running")
	set.StringVar(&b.restoreFrom, "restore", "", "make this backup `file` the journal and exit; the server must be stopped")
	set.StringVar(&b.schedule.Dir, "backup-dir", "", "the `directory` for automatic backups (default backups, in -data)")
	set.DurationVar(&b.schedule.Every, "backup-every", 24*time.Hour, "the `time` between backups; 0 makes them only before a migration")
	set.IntVar(&b.schedule.Keep, "backup-keep", 3, "the `number` of scheduled backups to keep; 0 turns all automatic backups off")
}

// complete checks these settings against the rest, and fills in what follows from them.
func (b *backupSettings) complete(s *settings, given map[string]bool) error {
	scheduled := b.schedule.Every > 0 && b.schedule.Keep > 0
	switch {
	case b.to != "" && b.restoreFrom != "", s.copyToNATS && b.restoreFrom != "":
		return errors.New("give only one of -backup, -restore and -copy-to-nats")
	case b.schedule.Every < 0 || b.schedule.Keep < 0:
		return errors.New("-backup-every and -backup-keep cannot be negative")
	case s.nats.url != "" && (b.to+b.restoreFrom != "" || scheduled && (given["backup-every"] || given["backup-keep"] || given["backup-dir"])):
		return errors.New("-restore and the -backup flags are for a SQLite journal; back a cluster up with NATS's own tools")
	}
	b.schedule.Dir = cmp.Or(b.schedule.Dir, sqlite.DefaultBackupDir(s.data))
	if b.schedule.Keep == 0 {
		b.schedule = sqlite.Schedule{}
	}
	return nil
}

func backUp(dir, to string) error {
	err := sqlite.Backup(dir, to)
	if err == nil {
		fmt.Println("Backed up to", to)
	}
	return err
}

func restore(ctx context.Context, dir, from string) error {
	replaced, err := sqlite.Restore(ctx, dir, from)
	if err == nil {
		fmt.Println("Restored", from, "to", dir)
	}
	if replaced != "" {
		fmt.Println("The journal that was there is now in", replaced)
	}
	return err
}

// startBackups follows a schedule until ctx ends or stop is called, which waits for it.
func startBackups(ctx context.Context, file *sqlite.Journal, schedule sqlite.Schedule, log *zap.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for schedule.Every > 0 && ctx.Err() == nil {
			wait, began := backupCheckEvery, time.Now()
			made, err := file.BackUpIfDue(ctx, schedule, began)
			if made != "" {
				log.Info("backed up", zap.String("file", made), zap.Duration("took", time.Since(began)))
			}
			if err != nil && ctx.Err() == nil {
				log.Warn("the scheduled backup failed", zap.Error(err))
				wait = backupRetryAfter
			}
			select {
			case <-time.After(min(wait, schedule.Every)):
			case <-ctx.Done():
			}
		}
	}()
	return func() { cancel(); <-done }
}
