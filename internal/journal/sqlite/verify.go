package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"popline/internal/journal"
)

var errDamaged = errors.New("is damaged")

// readFormat returns the format of a journal that no server is using. It reads
// only the header and the schema, and writes nothing.
func readFormat(path string) (version int, err error) {
	var application, tables int
	err = use(path, readOnly(path), func(db *sql.DB) error {
		return db.QueryRow(`SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`).
			Scan(&application, &version, &tables)
	})
	switch {
	case err != nil:
		return 0, readFailure(path, err)
	case version > journal.Format:
		return 0, fmt.Errorf("%s was written by a newer Popline (format %d; this one reads up to %d). It has not been changed. Upgrade the server",
			path, version, journal.Format)
	case application != applicationID || version < 1 || tables == 0:
		return 0, fmt.Errorf("%s %w, or is not a Popline journal", path, errDamaged)
	}
	return version, nil
}

// verify reads a whole journal in search of damage.
func verify(ctx context.Context, path, parameters string) error {
	var verdict string
	err := use(path, parameters, func(db *sql.DB) error {
		return db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	})
	if err != nil {
		return readFailure(path, err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%s %w: %s", path, errDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return nil
}

func readFailure(path string, err error) error {
	if hasCode(err, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) {
		return fmt.Errorf("%s %w: %w", path, errDamaged, err)
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

// verifyInBackground stops all writes if it finds damage.
func (s *Journal) verifyInBackground(path string) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	s.stopVerifying = func() { cancel(); <-done }
	go func() {
		defer close(done)
		if err := verify(ctx, path, "mode=ro"); errors.Is(err, errDamaged) {
			s.writer.health.damage.Store(new(fmt.Errorf("%w. Stop the server, and use -restore", err)))
		}
	}()
}
