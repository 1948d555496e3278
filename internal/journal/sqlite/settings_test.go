package sqlite

import (
	"database/sql"
	"path/filepath"
	"testing"
)

func TestConnectionsSyncFullyAndNeedNoTempFolder(t *testing.T) {
	const inMemory = 2
	var fullSync, tempStore int
	err := use(filepath.Join(t.TempDir(), fileName), "mode=rwc", func(db *sql.DB) error {
		if err := db.QueryRow(`PRAGMA fullfsync`).Scan(&fullSync); err != nil {
			return err
		}
		return db.QueryRow(`PRAGMA temp_store`).Scan(&tempStore)
	})
	if err != nil || fullSync != 1 || tempStore != inMemory {
		t.Errorf("fullfsync is %d and temp_store %d (%v)", fullSync, tempStore, err)
	}
}
