package store

import (
	"container/list"
	"database/sql"
	"encoding/json"
)

// An entry is first written to the recent table, at the next place. It stops
// counting there when a checkpoint replaces it, or when it is filed: copied to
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
	rooms map[string]*list.Element
	// byAge holds each room's *tail, in the order of their first rows.
	byAge list.List
	// The table has no row before first, and none from next on.
	first, next int64
	// written counts the bytes of all rows so far.
	written int64
}

// tail is those of a room's entries that have yet to be filed.
type tail struct {
	room    string
	version int64
	places  []int64
	// since is the time of the first of them, in Unix milliseconds, and
	// writtenBefore what [recentIndex.written] was then.
	since, writtenBefore int64
}

// placesJSON lists a tail's rows for json_each. A nil tail has none.
func (t *tail) placesJSON() string {
	if t == nil {
		return "[]"
	}
	// Numbers always encode.
	text, _ := json.Marshal(t.places)
	return string(text)
}

func readRecentIndex(db *sql.DB) (*recentIndex, error) {
	var (
		room               string
		place, version, at int64
		size               int
		filed              = map[string]int64{}
		index              = &recentIndex{rooms: map[string]*list.Element{}}
	)
	if err := scanAll(db, selectFiledVersions, func() { filed[room] = version }, &room, &version); err != nil {
		return nil, err
	}
	err := scanAll(db, selectRecent, func() {
		if index.next == 0 {
			index.first = place
		}
		index.next = place
		if upTo, exists := filed[room]; exists && version > upTo {
			index.add(room, version, at, size)
		} else {
			index.skip(size)
		}
	}, &place, &room, &version, &at, &size)
	if err != nil {
		return nil, err
	}
	return index, nil
}

// scanAll scans each row of a query into the same columns, and visits it.
func scanAll(db *sql.DB, query string, visit func(), columns ...any) error {
	rows, err := db.Query(query)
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

// tailOf is nil for a room whose entries are all filed.
func (x *recentIndex) tailOf(room string) *tail {
	if element := x.rooms[room]; element != nil {
		return element.Value.(*tail)
	}
	return nil
}

// add notes that the row at the next place takes a room to a version.
func (x *recentIndex) add(room string, version, at int64, size int) {
	t := x.tailOf(room)
	if t == nil {
		t = &tail{room: room, since: at, writtenBefore: x.written}
		x.rooms[room] = x.byAge.PushBack(t)
	}
	t.version, t.places = version, append(t.places, x.next)
	x.skip(size)
}

func (x *recentIndex) skip(size int) {
	x.next, x.written = x.next+1, x.written+int64(size)+rowOverhead
}

// forget notes that a room's rows no longer count.
func (x *recentIndex) forget(room string) {
	if element := x.rooms[room]; element != nil {
		x.byAge.Remove(element)
		delete(x.rooms, room)
	}
}

// oldest is the tail that keeps the table from being trimmed further, or nil.
func (x *recentIndex) oldest() *tail {
	if element := x.byAge.Front(); element != nil {
		return element.Value.(*tail)
	}
	return nil
}

// neededFrom is the place of the first row that still counts.
func (x *recentIndex) neededFrom() int64 {
	if t := x.oldest(); t != nil {
		return t.places[0]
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
