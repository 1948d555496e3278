package sqlite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"popline/internal/journal"
	"popline/room"
)

// verifyFirstBytes is the size up to which a journal is searched for damage before
// it opens. A larger one would hold up the start, and is searched while it serves.
const verifyFirstBytes = 32 << 20

// Config says how to open a journal.
type Config struct {
	Dir string
	// BackupDir gets a copy of the journal before a migration, unless it is empty.
	BackupDir string
	Limits    journal.Limits
	// Games sum up matches that were stored without a result.
	Games []room.Kind
}

// DefaultBackupDir is where a data directory's backups go, unless the operator says otherwise.
func DefaultBackupDir(dir string) string { return filepath.Join(dir, "backups") }

// Open is [Config.Open] with the default directory for backups.
func Open(dir string, limits journal.Limits, games ...room.Kind) (*Journal, error) {
	return Config{Dir: dir, BackupDir: DefaultBackupDir(dir), Limits: limits, Games: games}.Open()
}

// Open opens the journal in a directory, and creates both if need be. It changes
// nothing in a journal that is in use, from a later version, or seen to be damaged.
func (c Config) Open() (*Journal, error) {
	lock, err := lockDir(c.Dir, "stop it, or give this one its own -data directory")
	if err != nil {
		return nil, err
	}
	s := &Journal{limits: c.Limits, games: c.Games, lock: lock, stopVerifying: func() {}}
	reserve := &reserve{path: filepath.Join(c.Dir, reserveName)}
	if err = s.open(c, reserve); isFull(err) {
		// Even reading takes some space, for the log's index.
		reserve.release()
		err = s.open(c, reserve)
	}
	if errors.Is(err, errDamaged) {
		err = fmt.Errorf("%w. It has not been changed. Use -restore with a backup, or move it away to start afresh", err)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return s, nil
}

// lockDir takes a data directory for this process, and creates it if need be.
func lockDir(dir, adviceIfTaken string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot create the data directory: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot write in the data directory %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another Popline server is already using %s: %s", dir, adviceIfTaken)
	}
	return lock, nil
}

func (s *Journal) open(c Config, reserve *reserve) error {
	path := filepath.Join(c.Dir, fileName)
	if err := createIfMissing(path); err != nil {
		return err
	}
	version, err := readFormat(path)
	if err != nil {
		return err
	}
	file, err := os.Stat(path)
	if err != nil {
		return err
	}
	verifyFirst := version < journal.Format || file.Size() <= verifyFirstBytes
	if verifyFirst {
		if err := verify(context.Background(), path, readOnly(path)); err != nil {
			return err
		}
	}
	if version < journal.Format {
		s.MigratedFrom = version
		if s.MigrationBackup, err = backUpBeforeMigration(path, c.BackupDir, version); err != nil {
			return err
		}
	}
	if s.writer, err = startWriter(path, version, reserve); err != nil {
		return fmt.Errorf("cannot open %s for writing: %w", path, err)
	}
	if s.reads, err = connect(path, readers, "mode=ro"); err != nil {
		return errors.Join(err, s.writer.close())
	}
	if !verifyFirst {
		s.verifyInBackground(path)
	}
	return nil
}

// Close finishes the write in progress and releases the directory.
func (s *Journal) Close() error {
	s.stopVerifying()
	// The last connection to close checkpoints the write-ahead log into the file,
	// which a read-only one cannot do.
	return errors.Join(s.reads.Close(), s.writer.close(), s.lock.Unlock())
}
