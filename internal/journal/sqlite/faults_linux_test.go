package sqlite_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sys/unix"

	"popline/internal/e2e/rig"
	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
	"popline/room"
)

func TestNothingIsAckedOnceTheFilesAreGone(t *testing.T) {
	for name, spoil := range map[string]func(dir string) error{
		"folder deleted": os.RemoveAll,
		"log deleted":    func(dir string) error { return os.Remove(filepath.Join(dir, "popline.db-wal")) },
		"file replaced": func(dir string) error {
			path := filepath.Join(dir, "popline.db")
			return errors.Join(os.Remove(path), os.WriteFile(path, nil, 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			j := open(t, dir)
			id := journaltest.Create(t, j, "AAAAAA")
			journaltest.Must(t, spoil(dir))
			wantSays(t, j.Check(t.Context()), "deleted, moved or replaced")
			wantSays(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}), "deleted, moved or replaced")
			_, err := j.BackUpIfDue(t.Context(), sqlite.Schedule{Dir: t.TempDir(), Every: time.Hour, Keep: 1}, time.Now())
			wantSays(t, err, "deleted, moved or replaced")
		})
	}
}

func TestWritesResumeWhenTheFolderIsPutBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	j := open(t, dir)
	journaltest.Must(t, os.Rename(dir, dir+".moved"))
	wantSays(t, j.Create(t.Context(), uuid.NewString(), "AAAAAA", []byte("new")), "put it back")
	journaltest.Must(t, os.Rename(dir+".moved", dir))
	journaltest.Must(t, j.Check(t.Context()))
	journaltest.Create(t, j, "BBBBBB")
}

// smallDisk mounts a file system of 16 MiB.
func smallDisk(t *testing.T) string {
	dir := t.TempDir()
	if err := unix.Mount("tmpfs", dir, "tmpfs", 0, "size=16m"); err != nil {
		t.Skip("a full disk takes the right to mount one:", err)
	}
	t.Cleanup(func() { journaltest.Must(t, unix.Unmount(dir, unix.MNT_DETACH)) })
	return dir
}

// fillDisk writes a file that takes all the space that is left.
func fillDisk(t *testing.T, dir string) (path string) {
	path = filepath.Join(dir, "junk")
	journaltest.WantError(t, os.WriteFile(path, make([]byte, 16<<20), 0o600), unix.ENOSPC)
	return path
}

// addRooms stores rooms of 32 KB, each with an entry, until one is refused or there are enough.
func addRooms(t *testing.T, j *sqlite.Journal, prefix string, most int) (added int) {
	for ; added < most; added++ {
		id := uuid.NewString()
		if j.Create(t.Context(), id, fmt.Sprint(prefix, added), bytes.Repeat([]byte("c"), 30_000)) != nil ||
			j.Append(t.Context(), room.Write{Room: id, Entry: bytes.Repeat([]byte("e"), 2000)}) != nil {
			break
		}
	}
	return added
}

// exhaust adds rooms until the journal stays down.
func exhaust(t *testing.T, j *sqlite.Journal) (added int) {
	for round := 0; j.Check(t.Context()) == nil; round++ {
		if added += addRooms(t, j, fmt.Sprint("FILL", round, "-"), 900); round == 20 {
			t.Fatal("the journal passes for healthy on a full disk")
		}
	}
	return added
}

func TestOldRoomsExpireOnAFullDisk(t *testing.T) {
	for _, c := range []struct{ byOthers, restart bool }{{false, false}, {true, false}, {true, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			dir := smallDisk(t)
			j, err := sqlite.Open(dir, journaltest.Roomy)
			journaltest.Must(t, err)
			defer func() { journaltest.Must(t, j.Close()) }()
			stored := addRooms(t, j, "OLD", 40)
			if c.restart {
				journaltest.Must(t, j.Close())
			}
			if c.byOthers {
				fillDisk(t, dir)
			}
			if c.restart {
				j, err = sqlite.Open(dir, journaltest.Roomy)
				journaltest.Must(t, err)
			}
			stored += exhaust(t, j)
			wantSays(t, j.Check(t.Context()), "the disk is full")

			// An expiry that finds nothing must leave enough for the one that does.
			expired, _, err := j.Expire(t.Context(), time.Now().Add(time.Hour))
			journaltest.Must(t, err)
			roomtest.Want(t, "rooms expired early", expired, 0)
			expired, _, err = j.Expire(t.Context(), time.Now().Add(31*journaltest.Day))
			journaltest.Must(t, err)
			roomtest.Want(t, "every room expired", expired >= int64(stored), true)
			journaltest.Must(t, j.Check(t.Context()))
			roomtest.Want(t, "new rooms", addRooms(t, j, "NEW", 20), 20)
		})
	}
}

func TestFreeingTheDiskEndsTheOutage(t *testing.T) {
	dir := smallDisk(t)
	j := open(t, dir)
	id := journaltest.Create(t, j, "AAAAAA")
	junk := fillDisk(t, dir)
	exhaust(t, j)
	wantSays(t, sqlite.Backup(dir, filepath.Join(dir, "backup.db")), "the disk has")
	journaltest.Must(t, os.Remove(junk))
	journaltest.Must(t, j.Check(t.Context()))
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
	_, err := os.Stat(filepath.Join(dir, "popline.reserve"))
	journaltest.Must(t, err)
}

func TestDamageInALargeJournalStopsWrites(t *testing.T) {
	const page = 4096
	dir := t.TempDir()
	j, err := sqlite.Open(dir, journaltest.Roomy)
	journaltest.Must(t, err)
	journaltest.Put(t, j.Documents(), "notes", "long", strings.Repeat("n", 100*page), 0)
	journaltest.Must(t, j.Close())
	file, err := os.OpenFile(filepath.Join(dir, "popline.db"), os.O_WRONLY, 0)
	journaltest.Must(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xAB}, page), 60*page)
	// SQLite ignores what follows its last page.
	journaltest.Must(t, errors.Join(err, file.Truncate(64<<20), file.Close()))

	j = open(t, dir)
	rig.Eventually(t, rig.Patience, "the damage is found", func() bool { return j.Check(t.Context()) != nil })
	wantSays(t, j.Create(t.Context(), uuid.NewString(), "AAAAAA", []byte("new")), "is damaged")
	_, err = j.Load(t.Context(), "AAAAAA")
	journaltest.WantError(t, err, room.ErrNotFound)
}
