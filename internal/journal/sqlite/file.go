package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"
)

// commonSettings apply to every connection.
var commonSettings = []string{
	"_pragma=busy_timeout(2000)",
	// On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
	"_pragma=fullfsync(1)",
	// A container may have no temp folder (error 6410), and a full disk has no room in it.
	"_pragma=temp_store(MEMORY)",
}

// connect opens a pool on a file, with SQLite's URI parameters.
func connect(path string, connections int, parameters ...string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A Windows path, too, starts with a slash in a URI.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	uri.RawQuery = strings.Join(slices.Concat(parameters, commonSettings), "&")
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

// readOnly gives the parameters that read a file and leave nothing beside it.
// They are only for a file that no server is using.
func readOnly(path string) string {
	if exists(path + "-wal") {
		return "mode=ro"
	}
	// Without a write-ahead log to read, immutable keeps SQLite from making one.
	return "immutable=1"
}

// hasCode reports whether an error is SQLite's, with one of these primary or extended codes.
func hasCode(err error, codes ...int) bool {
	const primary = 0xff
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (slices.Contains(codes, failure.Code()) || slices.Contains(codes, failure.Code()&primary))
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

const draftSuffix = ".draft-*"

// writeWhole has a private draft filled, and gives it its name once it is on disk.
func writeWhole(path string, fill func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftSuffix)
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

func existingJournal(dir string) (path string, err error) {
	if path = filepath.Join(dir, fileName); !exists(path) {
		err = fmt.Errorf("there is no journal in %s: give the server's -data directory", dir)
	}
	return path, err
}
