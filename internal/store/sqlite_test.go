package store_test

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"popline/internal/roomtest"
	"popline/internal/store"
	"popline/room"
)

const day = 24 * time.Hour

var roomy = store.Limits{MaxRooms: 1000, MaxBytes: 1 << 30, RoomLife: 30 * day}

func openSQLite(t *testing.T, limits store.Limits) *store.SQLite {
	// A path that a URI must escape.
	j, err := store.OpenSQLite(filepath.Join(t.TempDir(), "내 게임 100% #1"), limits)
	must(t, err)
	t.Cleanup(func() { must(t, j.Close()) })
	return j
}

func TestSQLite(t *testing.T) {
	runSuite(t, func(t *testing.T) room.Journal { return openSQLite(t, roomy) })
}

func TestJournalOfTheRoomTests(t *testing.T) {
	runSuite(t, func(*testing.T) room.Journal { return roomtest.NewJournal() })
}

func TestCapsRefuseOnlyNewRooms(t *testing.T) {
	for flag, limits := range map[string]store.Limits{
		"-max-rooms": {MaxRooms: 1, MaxBytes: 1 << 30},
		"-max-bytes": {MaxRooms: 1000, MaxBytes: 100_000},
	} {
		j := openSQLite(t, limits)
		id := create(t, j, "AAAAAA")
		must(t, j.Append(t.Context(), room.Write{Room: id, Entry: make([]byte, 100_000)}))
		err := j.Create(t.Context(), uuid.NewString(), "CCCCCC", []byte("new"))
		wantError(t, err, room.ErrAtCap)
		if !strings.Contains(fmt.Sprint(err), flag) {
			t.Errorf("%q does not name %s", err, flag)
		}
		must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("goes on")}))

		_, _, err = j.Expire(t.Context(), time.Now().Add(time.Second))
		must(t, err)
		create(t, j, "CCCCCC")
	}
}

func TestExpiry(t *testing.T) {
	for matchLife, wantMatches := range map[time.Duration]int64{0: 0, 60 * day: 0, 7 * day: 1} {
		limits := roomy
		limits.MatchLife = matchLife
		j := openSQLite(t, limits)
		used, match := create(t, j, "AAAAAA"), uuid.NewString()
		var idle string
		for i := range 250 {
			idle = create(t, j, fmt.Sprint(i))
		}
		must(t, j.Append(t.Context(), room.Write{Room: idle, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
		time.Sleep(2 * time.Millisecond)
		between := time.Now()
		must(t, j.Append(t.Context(), room.Write{Room: used, Entry: []byte("a")}))

		rooms, matches, err := j.Expire(t.Context(), between.Add(30*day))
		must(t, err)
		roomtest.Want(t, "rooms expired", rooms, 250)
		roomtest.Want(t, "matches expired", matches, wantMatches)
		wantStored(t, j, "AAAAAA", "1 new [a]")
		_, err = j.Match(t.Context(), match)
		roomtest.Want(t, "match kept", err == nil, wantMatches == 0)
		wantError(t, j.Append(t.Context(), room.Write{Room: idle, Version: 1, Entry: []byte("b")}), room.ErrConflict)
	}
}

func TestUnfitJournalIsRefusedAndLeftUntouched(t *testing.T) {
	const page, userVersionAt = 4096, 60
	foreign := filepath.Join(t.TempDir(), "other.db")
	db, err := sql.Open("sqlite", foreign)
	must(t, err)
	_, err = db.Exec(`CREATE TABLE recipes (name TEXT)`)
	must(t, err)
	must(t, db.Close())

	for name, c := range map[string]struct {
		spoil func(file []byte) []byte
		says  string
	}{
		"empty":     {func([]byte) []byte { return []byte{} }, "damaged"},
		"text":      {func([]byte) []byte { return bytes.Repeat([]byte("not a database"), 999) }, "damaged"},
		"cut short": {func(file []byte) []byte { return file[:len(file)/2] }, "damaged"},
		"scribbled": {func(file []byte) []byte { copy(file[page:], bytes.Repeat([]byte{0xAB}, page)); return file }, "damaged"},
		"foreign":   {func([]byte) []byte { file, _ := os.ReadFile(foreign); return file }, "not a Popline journal"},
		"newer":     {func(file []byte) []byte { binary.BigEndian.PutUint32(file[userVersionAt:], 999); return file }, "newer Popline"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			j, err := store.OpenSQLite(dir, roomy)
			must(t, err)
			create(t, j, "AAAAAA")
			must(t, j.Close())
			path := filepath.Join(dir, "popline.db")
			file, err := os.ReadFile(path)
			must(t, err)
			file = c.spoil(file)
			must(t, os.WriteFile(path, file, 0o600))

			if _, err = store.OpenSQLite(dir, roomy); !strings.Contains(fmt.Sprint(err), c.says) {
				t.Errorf("got %v, want it to say %q", err, c.says)
			}
			after, _ := os.ReadFile(path)
			others, _ := filepath.Glob(path + "?*")
			if !bytes.Equal(after, file) || len(others) > 0 {
				t.Errorf("the file changed, or gained %v", others)
			}
		})
	}
}
