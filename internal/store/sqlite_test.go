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
