package sqlite_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/room"
)

// entryOf is an entry that says which one it is. A few large ones fill a room's share of the recent table.
func entryOf(version int64, size int) []byte {
	return append(fmt.Append(nil, version), bytes.Repeat([]byte{' '}, size)...)
}

// poison makes the commit fail that holds a match with that id, after the rest of its write.
func poison(t *testing.T, dir string) (matchID string) {
	db, err := sql.Open("sqlite", filepath.Join(dir, "popline.db"))
	journaltest.Must(t, err)
	_, err = db.Exec(`CREATE TRIGGER poison BEFORE INSERT ON matches WHEN new.id = 'poison' BEGIN SELECT RAISE(ABORT, 'poison'); END`)
	journaltest.Must(t, err)
	journaltest.Must(t, db.Close())
	return "poison"
}

func TestRoomsLoadWholeWhereverTheirEntriesLie(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	j, err := sqlite.Open(dir, journaltest.Roomy)
	journaltest.Must(t, err)
	defer func() { journaltest.Must(t, j.Close()) }()
	poisoned, codes, want := poison(t, dir), []string{"A", "C", "D"}, map[string]*room.Stored{}
	for _, code := range codes {
		want[code] = &room.Stored{ID: journaltest.Create(t, j, code), Checkpoint: []byte("new")}
	}
	for step := range 400 {
		r := want[codes[random.IntN(len(codes))]]
		w := room.Write{Room: r.ID, Version: r.Version, Entry: entryOf(r.Version, random.IntN(2)*30_000)}
		if random.IntN(5) == 0 {
			w.Checkpoint = entryOf(r.Version, 0)
		}
		switch random.IntN(12) {
		case 0:
			journaltest.Must(t, j.Close())
			j, err = sqlite.Open(dir, journaltest.Roomy)
			journaltest.Must(t, err)
		case 1:
			_, _, err := j.Expire(t.Context(), time.Now().Add(time.Hour))
			journaltest.Must(t, err)
		case 2, 3:
			if w.MatchID, w.Match = poisoned, []byte("m"); j.Append(t.Context(), w) == nil {
				t.Fatal("the commit did not fail")
			}
		default:
			journaltest.Must(t, j.Append(t.Context(), w))
			if w.Checkpoint != nil {
				r.Checkpoint, r.Entries = w.Checkpoint, nil
			}
			r.Version, r.Entries = r.Version+1, append(r.Entries, w.Entry)
		}
		for code, r := range want {
			if got, err := j.Load(t.Context(), code); err != nil || !reflect.DeepEqual(got, *r) {
				t.Fatalf("step %d: room %s holds %.4s at %d (%v), not %.4s at %d", step, code, got.Entries, got.Version, err, r.Entries, r.Version)
			}
		}
	}
}

func TestALoadMissesNothingWhileEntriesAreFlushed(t *testing.T) {
	j := journaltest.OpenSQLite(t, journaltest.Roomy)
	var rooms sync.WaitGroup
	for _, code := range []string{"A", "C", "D"} {
		const writes = 100
		var acked atomic.Int64
		id := journaltest.Create(t, j, code)
		rooms.Go(func() {
			for version := range int64(writes) {
				w := room.Write{Room: id, Version: version, Entry: entryOf(version, 10_000)}
				if version%10 == 9 {
					w.Checkpoint = entryOf(version, 0)
				}
				journaltest.WantError(t, j.Append(t.Context(), w), nil)
				acked.Add(1)
			}
		})
		rooms.Go(func() {
			for least := int64(0); least < writes && !t.Failed(); least = acked.Load() {
				got, err := j.Load(t.Context(), code)
				from := got.Version - int64(len(got.Entries))
				if err != nil || got.Version < least || from > 0 && !bytes.Equal(got.Checkpoint, entryOf(from, 0)) {
					t.Errorf("after %d writes: checkpoint %s, then %.3s (%v)", least, got.Checkpoint, got.Entries, err)
				}
			}
		})
	}
	rooms.Wait()
}

func TestAnIdleRoomDoesNotKeepOthersEntries(t *testing.T) {
	j := journaltest.OpenSQLite(t, journaltest.Roomy)
	idle, busy := journaltest.Create(t, j, "AAAAAA"), journaltest.Create(t, j, "CCCCCC")
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: idle, Entry: []byte("a")}))
	for version := range int64(1000) {
		w := room.Write{Room: busy, Version: version, Entry: entryOf(version, 1000)}
		if version%16 == 15 {
			w.Checkpoint = []byte("saved")
		}
		journaltest.Must(t, j.Append(t.Context(), w))
	}
	journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
	if usage, err := j.Usage(t.Context()); err != nil || usage.Bytes > 250_000 {
		t.Errorf("a megabyte of replaced entries left %d bytes (%v)", usage.Bytes, err)
	}
}

// These commits hold whole groups of rows and odd ones, with checkpoints between them.
func TestRoomsThatShareCommitsLoadWholeAfterARestart(t *testing.T) {
	const rooms, writes = 45, 6
	dir := t.TempDir()
	j, err := sqlite.Open(dir, journal.Limits{MaxRooms: rooms, MaxBytes: 1 << 30})
	journaltest.Must(t, err)
	want := make([]room.Stored, rooms)
	for i := range want {
		want[i] = room.Stored{ID: journaltest.Create(t, j, fmt.Sprint(i)), Checkpoint: []byte("new")}
	}
	var writing sync.WaitGroup
	for i := range want {
		writing.Go(func() {
			for r := &want[i]; r.Version < writes; r.Version++ {
				w := room.Write{Room: r.ID, Version: r.Version, Entry: entryOf(r.Version, i)}
				if r.Version == int64(i%10) {
					w.Checkpoint = entryOf(r.Version, 0)
					r.Checkpoint, r.Entries = w.Checkpoint, nil
				}
				journaltest.WantError(t, j.Append(t.Context(), w), nil)
				r.Entries = append(r.Entries, w.Entry)
			}
		})
	}
	writing.Wait()
	journaltest.Must(t, j.Close())

	j, err = sqlite.Open(dir, journaltest.Roomy)
	journaltest.Must(t, err)
	defer func() { journaltest.Must(t, j.Close()) }()
	for i, r := range want {
		if got, err := j.Load(t.Context(), fmt.Sprint(i)); err != nil || !reflect.DeepEqual(got, r) {
			t.Errorf("room %d holds %q at %d (%v), not %q", i, got.Entries, got.Version, err, r.Entries)
		}
	}
}
