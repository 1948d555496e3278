package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"popline/internal/journal"
)

// connect opens a pool on a file, with SQLite's URI parameters.
func connect(path string, connections int, parameters ...string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A Windows path, too, starts with a slash in a URI.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	uri.RawQuery = strings.Join(append(parameters, "_pragma=busy_timeout(2000)"), "&")
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// use runs one piece of work on a connection of its own.
func use(path string, parameters string, work func(*sql.DB) error) error {
	db, err := connect(path, 1, parameters)
	if err != nil {
		return err
	}
	return errors.Join(work(db), db.Close())
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// createIfMissing makes a new journal appear whole, so that a file which is
// empty or half made can only mean damage.
func createIfMissing(path string) error {
	if exists(path) {
		return nil
	}
	if exists(path + "-wal") {
		return fmt.Errorf("%s is missing, but its -wal file is there: put it back, or start with an empty -data directory", path)
	}
	err := writeWhole(path, func(draft string) error {
		return use(draft, "mode=rw&_pragma=journal_mode(MEMORY)", func(db *sql.DB) error { return migrate(db, 0) })
	})
	if err != nil {
		return fmt.Errorf("cannot create %s: %w", path, err)
	}
	return nil
}

// writeWhole has a private draft filled, and gives it its name once it is on disk.
func writeWhole(path string, fill func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft-*")
	if err != nil {
		return err
	}
	if err = errors.Join(fill(draft.Name()), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	// The name is durable once its directory is. Windows cannot sync one, and need not.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = errors.Join(dir.Sync(), dir.Close())
	}
	return nil
}

// inspect checks a journal without writing to it, and returns its format.
func inspect(path string) (version int, err error) {
	// Without a write-ahead log to read, immutable keeps SQLite from making one.
	parameters := "immutable=1"
	if exists(path + "-wal") {
		parameters = "mode=ro"
	}
	var application int
	verdict := "ok"
	err = use(path, parameters, func(db *sql.DB) error {
		err := db.QueryRow(`SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&application, &version)
		if err != nil || version > journal.Format {
			return err
		}
		return db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict)
	})
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && isDamage(failure) {
		verdict, err = failure.Error(), nil
	}
	const advice = "It has not been changed. Restore a backup, or move it away to start afresh"
	switch {
	case err != nil:
		return 0, fmt.Errorf("cannot read %s: %w", path, err)
	case verdict != "ok":
		return 0, fmt.Errorf("%s is damaged: %s. %s", path, strings.Join(strings.Fields(verdict), " "), advice)
	case version > journal.Format:
		return 0, fmt.Errorf("%s was written by a newer Popline (format %d; this one reads up to %d). It has not been changed. Upgrade the server",
			path, version, journal.Format)
	case application != applicationID || version < 1:
		return 0, fmt.Errorf("%s is damaged, or is not a Popline journal. %s", path, advice)
	}
	return version, nil
}

func isDamage(err *sqlite.Error) bool {
	const primaryCode = 0xff
	code := err.Code() & primaryCode
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
}

func existingJournal(dir string) (path string, err error) {
	if path = filepath.Join(dir, fileName); !exists(path) {
		err = fmt.Errorf("there is no journal in %s: give the server's -data directory", dir)
	}
	return path, err
}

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
	err = writeWhole(to, func(draft string) error {
		return use(path, "mode=ro", func(db *sql.DB) error {
			_, err := db.Exec(`VACUUM INTO ?`, draft)
			return err
		})
	})
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", to, err)
	}
	return nil
}
