package sqlite_test

import (
	"path/filepath"
	"testing"

	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
)

func TestBackupKeepsCursorsAndDocuments(t *testing.T) {
	open := func(dir string) *sqlite.Journal {
		j, err := sqlite.Open(dir, journaltest.Roomy)
		journaltest.Must(t, err)
		t.Cleanup(func() { journaltest.Must(t, j.Close()) })
		return j
	}
	dir, restoredDir := t.TempDir(), t.TempDir()
	j := open(dir)
	first := journaltest.Finish(t, j, "Ann")
	journaltest.Finish(t, j, "Bob")
	journaltest.Must(t, j.RemoveMatch(t.Context(), first))
	journaltest.Must(t, j.RemoveMatch(t.Context(), journaltest.Finish(t, j, "Cy")))
	kept := journaltest.Put(t, j.Documents(), "profiles", "bob", "1 win", 0)
	deleted := journaltest.Put(t, j.Documents(), "profiles", "cy", "1 win", 0)
	journaltest.Must(t, j.Documents().Delete(t.Context(), "profiles", "cy", deleted))
	journaltest.Must(t, sqlite.Backup(dir, filepath.Join(restoredDir, "popline.db")))

	restored := open(restoredDir)
	journaltest.Finish(t, restored, "Di")
	journaltest.WantFeed(t, restored, 0, "2:Bob 4:Di")
	roomtest.Want(t, "revision", journaltest.WantDocument(t, restored.Documents(), "profiles", "bob", "1 win"), kept)
	if journaltest.Put(t, restored.Documents(), "profiles", "cy", "new", 0) == deleted {
		t.Error("a revision was used again")
	}
}
