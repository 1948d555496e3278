package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// applicationID marks a SQLite file as Popline's. It spells "Popl".
const applicationID = 0x506f706c

// migrations[v] takes a journal from format v to v+1. A released step never
// changes: a new format is a new step. The format also rises when stored
// events change in a way that an earlier server could not read.
var migrations = []string{`
	CREATE TABLE rooms (
		id         TEXT PRIMARY KEY,
		code       TEXT NOT NULL UNIQUE,
		created_at INTEGER NOT NULL,
		checkpoint BLOB NOT NULL
	) STRICT;

	-- A room's newest entry holds its version and the time of its last use,
	-- so that an append writes one page.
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
`}

const (
	insertRoom = `INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`
	// insertEntry inserts nothing unless the room exists at the expected version:
	// otherwise the new version is null, and the row is ignored. INSERT ... SELECT
	// would cost a temporary table and a statement journal each time.
	insertEntry = `INSERT OR IGNORE INTO entries VALUES (?1, (SELECT ?2 + 1 WHERE ?2 = coalesce(
		(SELECT max(version) FROM entries WHERE room = ?1), (SELECT 0 FROM rooms WHERE id = ?1))), ?3, ?4)`
	updateCheckpoint = `UPDATE rooms SET checkpoint = ?2 WHERE id = ?1`
	deleteEntries    = `DELETE FROM entries WHERE room = ? AND version <= ?`
	insertMatch      = `INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT DO NOTHING`
	// updateProbe writes more than a room usually does, so that a disk with a few
	// bytes left does not pass for a healthy one.
	updateProbe = `UPDATE probe SET noise = randomblob(65536)`

	// selectRoom is one statement, so that it sees one moment: the checkpoint, then the entries.
	selectRoom = `SELECT 0 AS version, id, checkpoint FROM rooms WHERE code = ?1
		UNION ALL SELECT version, id, entry FROM rooms JOIN entries ON room = id WHERE code = ?1 ORDER BY version`
	selectMatch = `SELECT record FROM matches WHERE id = ?`
	selectUsage = `SELECT rooms, (page_count - freelist_count) * page_size
		FROM totals, pragma_page_count, pragma_freelist_count, pragma_page_size`

	lastUse          = `coalesce((SELECT at FROM entries WHERE room = id ORDER BY version DESC LIMIT 1), created_at)`
	selectIdleRooms  = `SELECT json_group_array(id) FROM (SELECT id FROM rooms WHERE ` + lastUse + ` < ? LIMIT ?)`
	deleteIdleRooms  = `DELETE FROM rooms WHERE id IN (SELECT value FROM json_each(?)) AND ` + lastUse + ` < ?`
	deleteOldMatches = `DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE finished_at < ? LIMIT ?)`
)

// migrate brings a journal from a format to the current one, all or nothing.
func migrate(db *sql.DB, from int) error {
	if from == len(migrations) {
		return nil
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations))
	for _, step := range append(migrations[from:len(migrations):len(migrations)], stamp) {
		if _, err := tx.Exec(step); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}
