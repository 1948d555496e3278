package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	// scheduledName is a time layout, in UTC. Its names sort by age.
	scheduledName = "popline-20060102T150405Z.db"
	// backupHeadroom is the space that a backup leaves free, for a journal on the same disk.
	backupHeadroom = 16 << 20
)

// Backup copies the journal in a directory to a new file, as of one moment. A
// server may be using the directory.
func Backup(dir, to string) error {
	path, err := existingJournal(dir)
	if err != nil {
		return err
	}
	if exists(to) {
		return fmt.Errorf("%s already exists: give the backup a new name", to)
	}
	return backUp(context.Background(), path, "mode=ro", to)
}

func backUp(ctx context.Context, path, parameters, to string) error {
	if err := writeWhole(to, func(draft string) error { return copyJournal(ctx, path, parameters, draft) }); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", to, err)
	}
	return nil
}

// copyJournal fills an empty file with a journal, its log included and its free pages left out.
func copyJournal(ctx context.Context, path, parameters, to string) error {
	return use(path, parameters, func(db *sql.DB) error {
		var rooms, bytes int64
		if err := db.QueryRowContext(ctx, selectUsage).Scan(&rooms, &bytes); err != nil {
			return err
		}
		if err := needSpace(to, bytes+backupHeadroom); err != nil {
			return err
		}
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, to)
		return err
	})
}

// backUpBeforeMigration keeps one file for each format, so that a migration that
// fails at every start does not fill the disk.
func backUpBeforeMigration(path, backupDir string, format int) (to string, err error) {
	if backupDir == "" {
		return "", nil
	}
	to = filepath.Join(backupDir, fmt.Sprintf("popline-format-%d.db", format))
	if err = prepareBackupDir(backupDir); err == nil {
		err = backUp(context.Background(), path, readOnly(path), to)
	}
	if err != nil {
		return "", fmt.Errorf("the journal needs migrating, and has not been changed: %w. "+
			"Make room, choose another -backup-dir, or go without backups with -backup-keep 0", err)
	}
	return to, nil
}

// prepareBackupDir creates the directory, and clears it of backups that a crash cut short.
func prepareBackupDir(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	drafts, err := fs.Glob(os.DirFS(dir), "popline-*.db"+draftSuffix)
	for _, draft := range drafts {
		err = errors.Join(err, os.Remove(filepath.Join(dir, draft)))
	}
	return err
}

// Schedule says when a journal is backed up, and how many copies are kept.
type Schedule struct {
	Dir   string
	Every time.Duration
	Keep  int
}

// BackUpIfDue makes a backup if the newest is too old, and then deletes the oldest
// of those that it has made. It returns the new file, if any.
func (s *Journal) BackUpIfDue(ctx context.Context, schedule Schedule, now time.Time) (string, error) {
	// A journal that is gone or damaged must not push out the backups that can replace it.
	if _, err := s.writer.health.inspect(); err != nil {
		return "", err
	}
	if err := prepareBackupDir(schedule.Dir); err != nil {
		return "", err
	}
	files, err := os.ReadDir(schedule.Dir)
	if err != nil {
		return "", err
	}
	var earlier []string
	for _, file := range files {
		// One from the future, made under a wrong clock, neither counts nor is deleted.
		if at, err := time.Parse(scheduledName, file.Name()); err == nil && !at.After(now) {
			if now.Sub(at) < schedule.Every {
				return "", nil
			}
			earlier = append(earlier, file.Name())
		}
	}
	to := filepath.Join(schedule.Dir, now.UTC().Format(scheduledName))
	if err := backUp(ctx, s.writer.health.files.path, "mode=ro", to); err != nil {
		return "", err
	}
	for _, old := range earlier[:max(len(earlier)+1-schedule.Keep, 0)] {
		err = errors.Join(err, os.Remove(filepath.Join(schedule.Dir, old)))
	}
	return to, err
}
