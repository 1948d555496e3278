package sqlite

import (
	"database/sql"
	"errors"
	"fmt"

	"popline/internal/journal"
)

// applicationID marks a SQLite file as Popline's. It spells "Popl".
const applicationID = 0x506f706c

// migrations[v] takes a journal from format v to v+1. A released step never
// changes: a new format is a new step, which may be empty.
var migrations = [journal.Format]string{`
	CREATE TABLE rooms (
		id         TEXT PRIMARY KEY,
		code       TEXT NOT NULL UNIQUE,
		created_at INTEGER NOT NULL,
		checkpoint BLOB NOT NULL
	) STRICT;

	-- A room's newest entry holds its version and the time of its last use.
	CREATE TABLE entries (
		room    TEXT NOT NULL,
		version INTEGER NOT NULL,
		at      INTEGER NOT NULL,
		entry   BLOB NOT NULL,
		PRIMARY KEY (room, version)
	) STRICT, WITHOUT ROWID;

	CREATE TABLE matches (
		id          TEXT PRIMARY KEY,
		finished_at INTEGER NOT NULL,
		record      BLOB NOT NULL
	) STRICT;
	CREATE INDEX matches_by_age ON matches (finished_at);

	CREATE TABLE probe (noise BLOB) STRICT;
	INSERT INTO probe VALUES (NULL);

	-- Counting rooms for the cap would otherwise read them all.
	CREATE TABLE totals (rooms INTEGER NOT NULL) STRICT;
	INSERT INTO totals VALUES (0);
	CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN
		UPDATE totals SET rooms = rooms + 1;
	END;
	CREATE TRIGGER room_removed AFTER DELETE ON rooms BEGIN
		UPDATE totals SET rooms = rooms - 1;
		DELETE FROM entries WHERE room = old.id;
	END;
`, `
	-- New entries of all rooms go to the end of this table, so that a commit
	-- writes a few pages however many rooms share it. A row counts until its
	-- room has an entry of that version or a later one in the entries table.
	CREATE TABLE recent (
		place   INTEGER PRIMARY KEY,
		room    TEXT NOT NULL,
		version INTEGER NOT NULL,
		at      INTEGER NOT NULL,
		entry   BLOB NOT NULL
	) STRICT;
`, `
	-- The feed. Positions have no gaps and are never reused, because rows are deleted
	-- only from the start, and never the last. A removed match keeps its row.
	CREATE TABLE results (
		position INTEGER PRIMARY KEY,
		match_id TEXT NOT NULL UNIQUE,
		added_at INTEGER NOT NULL,
		removed  INTEGER NOT NULL DEFAULT 0,
		result   BLOB
	) STRICT;
	-- An earlier match has no result here: it is worked out when it is read.
	INSERT INTO results (match_id, added_at)
		SELECT id, unixepoch() * 1000 FROM matches ORDER BY finished_at, rowid;

	CREATE TABLE documents (
		revision   INTEGER PRIMARY KEY AUTOINCREMENT,
		collection TEXT NOT NULL,
		key        TEXT NOT NULL,
		value      BLOB NOT NULL,
		UNIQUE (collection, key)
	) STRICT;
`}

// migrate brings a journal from a format to the current one, all or nothing.
func migrate(db *sql.DB, from int) error {
	if from == journal.Format {
		return nil
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, journal.Format)
	for _, step := range append(migrations[from:], stamp) {
		if _, err := tx.Exec(step); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}
