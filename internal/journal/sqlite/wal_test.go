package sqlite_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
)

func TestTheLogDoesNotGrowOverCrashes(t *testing.T) {
	dir, sizes := t.TempDir(), []int{}
	for crash := range 12 {
		j, err := sqlite.Open(dir, journaltest.Roomy)
		journaltest.Must(t, err)
		for i := range 8 {
			journaltest.Create(t, j, fmt.Sprintf("R%02d%03d", crash, i))
		}
		// The files of an open journal are what a kill would leave.
		left := t.TempDir()
		for _, name := range []string{"popline.db", "popline.db-wal"} {
			file, err := os.ReadFile(filepath.Join(dir, name))
			journaltest.Must(t, err)
			journaltest.Must(t, os.WriteFile(filepath.Join(left, name), file, 0o600))
			if name == "popline.db-wal" {
				sizes = append(sizes, len(file))
			}
		}
		_, err = j.Load(t.Context(), "R00000")
		journaltest.Must(t, err)
		journaltest.Must(t, j.Close())
		dir = left
	}
	if sizes[len(sizes)-1] > 2*sizes[0] {
		t.Errorf("the log's sizes were %v", sizes)
	}
}
