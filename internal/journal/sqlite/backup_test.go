package sqlite_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
)

func open(t *testing.T, dir string) *sqlite.Journal {
	t.Helper()
	j, err := sqlite.Open(dir, journaltest.Roomy)
	journaltest.Must(t, err)
	t.Cleanup(func() { journaltest.Must(t, j.Close()) })
	return j
}

func wantSays(t *testing.T, err error, says string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), says) {
		t.Errorf("got %v, want it to say %q", err, says)
	}
}

func namesIn(t *testing.T, dir string) string {
	names, err := fs.Glob(os.DirFS(dir), "*")
	journaltest.Must(t, err)
	return strings.Join(names, " ")
}

func TestBackupKeepsCursorsAndDocuments(t *testing.T) {
	dir, restoredDir := t.TempDir(), t.TempDir()
	j := open(t, dir)
	first := journaltest.Finish(t, j, "Ann")
	journaltest.Finish(t, j, "Bob")
	journaltest.Must(t, j.RemoveMatch(t.Context(), first))
	journaltest.Must(t, j.RemoveMatch(t.Context(), journaltest.Finish(t, j, "Cy")))
	kept := journaltest.Put(t, j.Documents(), "profiles", "bob", "1 win", 0)
	deleted := journaltest.Put(t, j.Documents(), "profiles", "cy", "1 win", 0)
	journaltest.Must(t, j.Documents().Delete(t.Context(), "profiles", "cy", deleted))
	journaltest.Must(t, sqlite.Backup(dir, filepath.Join(restoredDir, "popline.db")))

	restored := open(t, restoredDir)
	journaltest.Finish(t, restored, "Di")
	journaltest.WantFeed(t, restored, 0, "2:Bob 4:Di")
	roomtest.Want(t, "revision", journaltest.WantDocument(t, restored.Documents(), "profiles", "bob", "1 win"), kept)
	if journaltest.Put(t, restored.Documents(), "profiles", "cy", "new", 0) == deleted {
		t.Error("a revision was used again")
	}
}

func TestScheduleKeepsTheNewestAndLeavesOtherFiles(t *testing.T) {
	j := open(t, t.TempDir())
	journaltest.Put(t, j.Documents(), "profiles", "bob", "1 win", 0)
	schedule := sqlite.Schedule{Dir: t.TempDir(), Every: journaltest.Day, Keep: 2}
	for _, name := range []string{"mine.db", "popline-format-1.db", "popline-20990101T000000Z.db", "popline-20300101T000000Z.db.draft-1"} {
		journaltest.Must(t, os.WriteFile(filepath.Join(schedule.Dir, name), nil, 0o600))
	}
	var made []int
	start := time.Date(2030, 1, 1, 9, 0, 0, 0, time.FixedZone("Seoul", 9*3600))
	for _, hour := range []int{0, 23, 24, 25, 100, 101} {
		file, err := j.BackUpIfDue(t.Context(), schedule, start.Add(time.Duration(hour)*time.Hour))
		journaltest.Must(t, err)
		if file != "" {
			made = append(made, hour)
		}
	}
	roomtest.Want(t, "hours with a backup", fmt.Sprint(made), "[0 24 100]")
	roomtest.Want(t, "files", namesIn(t, schedule.Dir),
		"mine.db popline-20300102T000000Z.db popline-20300105T040000Z.db popline-20990101T000000Z.db popline-format-1.db")

	dir := t.TempDir()
	_, err := sqlite.Restore(t.Context(), dir, filepath.Join(schedule.Dir, "popline-20300105T040000Z.db"))
	journaltest.Must(t, err)
	journaltest.WantDocument(t, open(t, dir).Documents(), "profiles", "bob", "1 win")
}

func TestMigrationWaitsForItsBackup(t *testing.T) {
	dir := t.TempDir()
	journaltest.Must(t, os.CopyFS(dir, os.DirFS("../../../cmd/server/testdata/journals/format-1")))
	_, err := sqlite.Config{Dir: dir, BackupDir: filepath.Join(dir, "popline.db", "no such place")}.Open()
	wantSays(t, err, "-backup-dir")

	j := open(t, dir)
	roomtest.Want(t, "format", j.MigratedFrom, 1)
	roomtest.Want(t, "backup", j.MigrationBackup, filepath.Join(dir, "backups", "popline-format-1.db"))
	other := t.TempDir()
	_, err = sqlite.Restore(t.Context(), other, j.MigrationBackup)
	journaltest.Must(t, err)
	roomtest.Want(t, "format of the backup", open(t, other).MigratedFrom, 1)
}

func TestRestoreCanBeUndoneAfterACrash(t *testing.T) {
	live, crashed, backup := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	j := open(t, live)
	revision := journaltest.Put(t, j.Documents(), "notes", "a", "before", 0)
	journaltest.Must(t, sqlite.Backup(live, backup))
	journaltest.Put(t, j.Documents(), "notes", "a", "only in the log", revision)
	for _, name := range []string{"popline.db", "popline.db-wal"} {
		file, err := os.ReadFile(filepath.Join(live, name))
		journaltest.Must(t, err)
		journaltest.Must(t, os.WriteFile(filepath.Join(crashed, name), file, 0o600))
	}
	restore := func(from, want string) (replaced string) {
		replaced, err := sqlite.Restore(t.Context(), crashed, from)
		journaltest.Must(t, err)
		restored, err := sqlite.Open(crashed, journaltest.Roomy)
		journaltest.Must(t, err)
		journaltest.WantDocument(t, restored.Documents(), "notes", "a", want)
		journaltest.Must(t, restored.Close())
		return replaced
	}
	restore(filepath.Join(restore(backup, "before"), "popline.db"), "only in the log")
}

func TestRestoreRefusesAndChangesNothing(t *testing.T) {
	dir, files := t.TempDir(), t.TempDir()
	open(t, dir)
	journaltest.Must(t, sqlite.Backup(dir, filepath.Join(files, "good")))
	good, err := os.ReadFile(filepath.Join(files, "good"))
	journaltest.Must(t, err)
	journaltest.Must(t, os.WriteFile(filepath.Join(files, "half"), good[:len(good)/2], 0o600))
	journaltest.Must(t, os.WriteFile(filepath.Join(files, "empty"), nil, 0o600))
	before := namesIn(t, dir)
	for name, says := range map[string]string{
		"good": "stop it first", "half": "damaged", "empty": "not a Popline journal", "missing": "cannot read", ".": "is a directory",
	} {
		_, err := sqlite.Restore(t.Context(), dir, filepath.Join(files, name))
		wantSays(t, err, says)
	}
	roomtest.Want(t, "files", namesIn(t, dir), before)
}
