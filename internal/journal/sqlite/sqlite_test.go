package sqlite_test

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
)

func TestUnfitJournalIsRefusedAndLeftUntouched(t *testing.T) {
	const page, userVersionAt = 4096, 60
	foreign := filepath.Join(t.TempDir(), "other.db")
	db, err := sql.Open("sqlite", foreign)
	journaltest.Must(t, err)
	_, err = db.Exec(`CREATE TABLE recipes (name TEXT)`)
	journaltest.Must(t, err)
	journaltest.Must(t, db.Close())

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
			j, err := sqlite.Open(dir, journaltest.Roomy)
			journaltest.Must(t, err)
			journaltest.Create(t, j, "AAAAAA")
			journaltest.Must(t, j.Close())
			path := filepath.Join(dir, "popline.db")
			file, err := os.ReadFile(path)
			journaltest.Must(t, err)
			file = c.spoil(file)
			journaltest.Must(t, os.WriteFile(path, file, 0o600))

			if _, err = sqlite.Open(dir, journaltest.Roomy); !strings.Contains(fmt.Sprint(err), c.says) {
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
