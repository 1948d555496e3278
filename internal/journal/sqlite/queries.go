package sqlite

import "strings"

// insertManyRecent takes manyRows rows, of recentColumns values each.
const manyRows, recentColumns = 8, 5

var insertManyRecent = insertRecent + strings.Repeat(`, (?, ?, ?, ?, ?)`, manyRows-1)

const (
	begin, commit, rollback = `BEGIN IMMEDIATE`, `COMMIT`, `ROLLBACK`

	insertRoom = `INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`
	// OR FAIL spares a statement journal. A failure rolls the whole batch back anyway.
	insertRecent     = `INSERT OR FAIL INTO recent VALUES (?, ?, ?, ?, ?)`
	insertEntry      = `INSERT INTO entries VALUES (?, ?, ?, ?)`
	updateCheckpoint = `UPDATE rooms SET checkpoint = ?2 WHERE id = ?1`
	deleteEntries    = `DELETE FROM entries WHERE room = ?`
	insertMatch      = `INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT DO NOTHING`
	updateProbe      = `UPDATE probe SET noise = randomblob(?)`
	selectFreeBytes  = `SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size`

	// flushedVersion is how far a room's entries go, leaving out its recent ones.
	flushedVersion        = `coalesce((SELECT max(version) FROM entries WHERE room = id), 0)`
	selectFlushedVersion  = `SELECT ` + flushedVersion + ` FROM rooms WHERE id = ?`
	selectFlushedVersions = `SELECT id, ` + flushedVersion + ` FROM rooms WHERE id IN (SELECT room FROM recent)`
	selectRecent          = `SELECT place, room, version, at, length(entry) FROM recent ORDER BY place`
	flushEntries          = `INSERT INTO entries
		SELECT room, version, at, entry FROM recent WHERE place IN (SELECT value FROM json_each(?))`
	deleteRecent = `DELETE FROM recent WHERE place < ?`

	selectRoomID = `SELECT id FROM rooms WHERE code = ?`
	// selectRoom is one statement, so that it sees one moment: the checkpoint,
	// the flushed entries, then the recent ones with the given row ids.
	selectRoom = `SELECT 0 AS version, checkpoint FROM rooms WHERE id = ?1
		UNION ALL SELECT version, entry FROM entries WHERE room = ?1
		UNION ALL SELECT version, entry FROM recent WHERE place IN (SELECT value FROM json_each(?2))
			AND room = ?1 AND version > (SELECT ` + flushedVersion + ` FROM rooms WHERE id = ?1)
		ORDER BY version`
	selectMatch = `SELECT record FROM matches WHERE id = ?`
	selectUsage = `SELECT rooms, (page_count - freelist_count) * page_size
		FROM totals, pragma_page_count, pragma_freelist_count, pragma_page_size`

	// idleBefore takes a time. It holds once the recent rows from before then are gone.
	idleBefore = `coalesce((SELECT at FROM entries WHERE room = id ORDER BY version DESC LIMIT 1), created_at) < ?
		AND id NOT IN (SELECT room FROM recent)`
	selectIdleRooms = `SELECT json_group_array(id) FROM (SELECT id FROM rooms WHERE ` + idleBefore + ` LIMIT ?)`
	deleteIdleRooms = `DELETE FROM rooms WHERE id IN (SELECT value FROM json_each(?)) AND ` + idleBefore
)

// Finished matches and the feed.
const (
	insertResult = `INSERT INTO results (match_id, added_at, result) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`
	updateMatch  = `UPDATE matches SET record = ?2 WHERE id = ?1`
	updateResult = `UPDATE results SET result = ?2 WHERE match_id = ?1`
	fillResult   = updateResult + ` AND result IS NULL AND NOT removed`
	deleteMatch  = `DELETE FROM matches WHERE id = ?`

	removeResults = `UPDATE results SET removed = 1, result = NULL WHERE NOT removed AND `
	removeResult  = removeResults + `match_id = ?`
	// deleteOldResults takes a time and a count. It stops at the first newer row, or the last row.
	deleteOldResults = `WITH oldest AS (SELECT position, added_at FROM results ORDER BY position LIMIT ?2 + 1)
		DELETE FROM results WHERE position < coalesce(
			(SELECT min(position) FROM oldest WHERE added_at >= ?1), (SELECT max(position) FROM oldest))`
	removeOldLastResult = removeResults + `position = (SELECT min(position) FROM results) AND added_at < ?`

	selectMatchAndResult = `SELECT record, result FROM matches JOIN results ON match_id = id WHERE id = ?`
	selectFeedColumns    = `SELECT position, match_id, removed, result, `
	// recordIfNeeded spares reading a long record whose result is stored.
	recordIfNeeded   = `CASE WHEN result IS NULL THEN (SELECT record FROM matches WHERE id = match_id) END`
	selectResults    = selectFeedColumns + recordIfNeeded + ` FROM results WHERE position > ? AND NOT removed ORDER BY position LIMIT ?`
	selectOldMatches = selectFeedColumns + recordIfNeeded + ` FROM results
		WHERE match_id IN (SELECT id FROM matches WHERE finished_at < ? LIMIT ?)`
	selectWholeFeed = selectFeedColumns + `record FROM results LEFT JOIN matches ON id = match_id ORDER BY position`
)

// Documents.
const (
	whereKey        = ` FROM documents WHERE collection = ? AND key = ?`
	selectDocument  = `SELECT revision, value` + whereKey
	selectRevision  = `SELECT coalesce(max(revision), 0)` + whereKey
	deleteDocument  = `DELETE` + whereKey
	replaceDocument = `REPLACE INTO documents (collection, key, value) VALUES (?, ?, coalesce(?, x''))`
	selectDocuments = `SELECT key, revision, value FROM documents
		WHERE collection = ? AND key >= ? AND key < ? AND key != ? ORDER BY key`
)
