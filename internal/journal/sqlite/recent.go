package sqlite

import (
	"container/list"
	"context"
	"database/sql"
	"encoding/json"
)

// An entry is first written to the recent table, with the next row id. It stops
// counting there when a checkpoint replaces it, or when it is flushed: copied to
// the entries table. Rows that no longer count are trimmed from the old end.

const (
	// The recent table may hold bytesPerRoom for each room that has entries in
	// it, up to maxRecentBytes. That gives a busy room time to reach its next
	// checkpoint, so that most entries are written only once.
	bytesPerRoom   = 32 << 10
	maxRecentBytes = 64 << 20
	// rowOverhead is roughly what a row takes besides its entry.
	rowOverhead = 64
)

// recentIndex knows which rows of the recent table still count, and whose they
// are. An index on disk would cost a page for each room in every commit. This
// one is read back from the table at each start, and after a failed commit.
type recentIndex struct {
	rooms map[string]*pendingRows
	// byAge holds each room's *pendingRows, in the order of their first rows.
	byAge list.List
	// The table has no row before first, and none from next on.
	first, next int64
	// written counts the bytes of all rows so far.
	written int64
}

// pendingRows is those of a room's entries that have yet to be flushed.
type pendingRows struct {
	room    string
	version int64
	rowIDs  []int64
	// since is the time of the first of them, in Unix milliseconds, and
	// writtenBefore what [recentIndex.written] was then.
	since, writtenBefore int64
	// element is its place in [recentIndex.byAge].
	element *list.Element
}

// rowIDsJSON lists the row ids for json_each. A nil receiver has none.
func (t *pendingRows) rowIDsJSON() string {
	if t == nil {
		return "[]"
	}
	// Numbers always encode.
	text, _ := json.Marshal(t.rowIDs)
	return string(text)
}

func readRecentIndex(db *sql.Conn) (*recentIndex, error) {
	var (
		room               string
		rowID, version, at int64
		size               int
		flushed            = map[string]int64{}
		index              = &recentIndex{rooms: map[string]*pendingRows{}}
	)
	if err := scanAll(db, selectFlushedVersions, func() { flushed[room] = version }, &room, &version); err != nil {
		return nil, err
	}
	err := scanAll(db, selectRecent, func() {
		if index.next == 0 {
			index.first = rowID
		}
		index.next = rowID
		if upTo, exists := flushed[room]; exists && version > upTo {
			index.add(room, version, at, size)
		} else {
			index.skip(size)
		}
	}, &rowID, &room, &version, &at, &size)
	if err != nil {
		return nil, err
	}
	return index, nil
}

// scanAll scans each row of a query into the same columns, and visits it.
func scanAll(db *sql.Conn, query string, visit func(), columns ...any) error {
	rows, err := db.QueryContext(context.Background(), query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// pendingOf is nil for a room whose entries are all flushed.
func (x *recentIndex) pendingOf(room string) *pendingRows { return x.rooms[room] }

// add notes that the row with the next id takes a room to a version.
func (x *recentIndex) add(room string, version, at int64, size int) {
	t := x.pendingOf(room)
	if t == nil {
		t = &pendingRows{room: room, since: at, writtenBefore: x.written}
		x.rooms[room], t.element = t, x.byAge.PushBack(t)
	}
	t.version, t.rowIDs = version, append(t.rowIDs, x.next)
	x.skip(size)
}

func (x *recentIndex) skip(size int) {
	x.next, x.written = x.next+1, x.written+int64(size)+rowOverhead
}

// forget notes that a room's rows no longer count.
func (x *recentIndex) forget(room string) {
	if t := x.rooms[room]; t != nil {
		x.byAge.Remove(t.element)
		delete(x.rooms, room)
	}
}

// oldest is what keeps the table from being trimmed further, or nil.
func (x *recentIndex) oldest() *pendingRows {
	if element := x.byAge.Front(); element != nil {
		return element.Value.(*pendingRows)
	}
	return nil
}

// neededFrom is the id of the first row that still counts.
func (x *recentIndex) neededFrom() int64 {
	if t := x.oldest(); t != nil {
		return t.rowIDs[0]
	}
	return x.next
}

func (x *recentIndex) holdsAnyBefore(at int64) bool {
	t := x.oldest()
	return t != nil && t.since < at
}

func (x *recentIndex) overfull() bool {
	t := x.oldest()
	return t != nil && x.written-t.writtenBefore > min(int64(len(x.rooms))*bytesPerRoom, maxRecentBytes)
}
