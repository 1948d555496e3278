package sqlite

import (
	"database/sql"
	"errors"
	"slices"

	"popline/internal/journal"
	"popline/room"
)

// A commit trims the recent table once minTrim rows can go, since each trim
// rewrites a few pages. It deletes at most maxTrim, which outpaces any batch.
const minTrim, maxTrim = 64, 2 * maxBatch

// batch is one transaction. After its first failure it does nothing more.
type batch struct {
	statements map[string]*sql.Stmt
	recent     *recentIndex
	growth     *growth
	// now is the time of all its entries, in Unix milliseconds.
	now int64
	// rows holds the values of the recent rows that have yet to be inserted.
	rows []any
	err  error
}

// exec returns the number of rows changed.
func (b *batch) exec(query string, args ...any) (rows int64) {
	if b.err != nil {
		return 0
	}
	var result sql.Result
	if result, b.err = b.statements[query].Exec(args...); b.err == nil {
		rows, b.err = result.RowsAffected()
	}
	return rows
}

// within checks the journal's usage against a limit.
func (b *batch) within(limit func(journal.Usage) error) error {
	var u journal.Usage
	if b.err == nil {
		b.err = b.statements[selectUsage].QueryRow().Scan(&u.Rooms, &u.Bytes)
	}
	if b.err != nil {
		return b.err
	}
	return limit(u)
}

// isAt reports whether a room exists and is at a version.
func (b *batch) isAt(id string, version int64) bool {
	if b.err != nil {
		return false
	}
	if t := b.recent.pendingOf(id); t != nil {
		return t.version == version
	}
	var flushed int64
	err := b.statements[selectFlushedVersion].QueryRow(id).Scan(&flushed)
	if !errors.Is(err, sql.ErrNoRows) {
		b.err = err
	}
	return err == nil && flushed == version
}

func (b *batch) append(w room.Write) error {
	if !b.isAt(w.Room, w.Version) {
		return room.ErrConflict
	}
	now, version := b.now, w.Version+1
	b.growth.add(len(w.Entry) + len(w.Checkpoint) + len(w.Match) + len(w.Result))
	if w.Checkpoint == nil {
		b.addRow(b.recent.next, w.Room, version, now, w.Entry)
		b.recent.add(w.Room, version, now, len(w.Entry))
	} else {
		// Flushing this entry is what makes the room's recent rows stop counting.
		b.exec(updateCheckpoint, w.Room, w.Checkpoint)
		b.exec(deleteEntries, w.Room)
		b.exec(insertEntry, w.Room, version, now, w.Entry)
		b.recent.forget(w.Room)
	}
	if w.Match != nil && b.exec(insertResult, w.MatchID, now, nullable(w.Result)) > 0 {
		b.exec(insertMatch, w.MatchID, now, w.Match)
	}
	return nil
}

// addRow gathers recent rows, as one statement for several costs less than one for each.
func (b *batch) addRow(values ...any) {
	if b.rows = append(b.rows, values...); len(b.rows) == manyRows*recentColumns {
		b.exec(insertManyRecent, b.rows...)
		b.rows = b.rows[:0]
	}
}

// insertRows inserts the rest of the gathered rows. It must come before anything reads the recent table.
func (b *batch) insertRows() {
	for row := range slices.Chunk(b.rows, recentColumns) {
		b.exec(insertRecent, row...)
	}
	b.rows = nil
}

// compact keeps the recent table within its bounds, flushing at most so many rooms.
func (b *batch) compact(rooms int) {
	for ; rooms > 0 && b.recent.overfull(); rooms-- {
		b.flushOldest()
	}
	b.trim(minTrim)
}

// flushOldest moves the entries of the room that has waited longest to the entries table.
func (b *batch) flushOldest() {
	t := b.recent.oldest()
	b.exec(flushEntries, t.rowIDsJSON())
	b.recent.forget(t.room)
}

// trim deletes the oldest recent rows, if at least so many no longer count.
func (b *batch) trim(least int64) {
	if stale := b.recent.neededFrom() - b.recent.first; stale >= least {
		b.recent.first += min(stale, maxTrim)
		b.exec(deleteRecent, b.recent.first)
	}
}
