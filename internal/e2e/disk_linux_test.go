package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// limitFiles makes the server's writes fail beyond an offset in any file.
func limitFiles(t *testing.T, s *rig.Server, bytes uint64) {
	if err := unix.Prlimit(s.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
		t.Fatal(err)
	}
}

func TestFailingDiskLosesNothingAndRecovers(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]uint64{"fills up": 300_000, "takes no writes": 0} {
		t.Run(name, func(t *testing.T) {
			s := rig.Start(t)
			code, token := s.Create(`{"game":"puyo"}`)
			ann := s.Join(code, "token", token)
			limitFiles(t, s, limit)
			id := 1
			for ; ann.Try("set_options", "id", id, "public", false).Type() == "ack"; id++ {
				if id == 150 {
					t.Fatal("the disk never filled")
				}
			}
			ann.Refused("unavailable", "chat", "id", id+1, "text", "later")
			// A smaller write may still have fitted.
			limitFiles(t, s, 0)
			creation, _ := s.Request("POST", "/api/rooms", `{"game":"puyo"}`)
			health, _ := s.Request("GET", "/healthz", "")
			roomtest.Want(t, "statuses", [2]int{health, creation}, [2]int{503, 503})
			roomtest.Want(t, "events for a spectator", s.Join(code, "role", "spectator").Welcome.Int("seq"), ann.Welcome.Int("seq")+id-1)

			limitFiles(t, s, unix.RLIM_INFINITY)
			health, _ = s.Request("GET", "/healthz", "")
			roomtest.Want(t, "health after recovery", health, 200)
			ann.Do("set_options", "id", id, "public", true)
			s.Restart()
			back := s.Join(code, "token", token).Welcome
			roomtest.Want(t, "public", back.JSON("room.public"), "true")
			roomtest.Want(t, "events", back.Int("seq"), ann.Welcome.Int("seq")+id)
		})
	}
}

func TestMovesAreRefusedOnceTheDataFolderIsDeleted(t *testing.T) {
	t.Parallel()
	s := rig.Start(t, "-backup-every", "0")
	code, token := s.Create(`{"game":"puyo"}`)
	ann := s.Join(code, "token", token)
	if err := os.RemoveAll(s.Dir); err != nil {
		t.Fatal(err)
	}
	health, _ := s.Request("GET", "/healthz", "")
	roomtest.Want(t, "health", health, 503)
	if reply := ann.Try("chat", "text", "lost"); reply.Type() == "ack" {
		t.Error("a move was acked")
	}
}

// Under systemd the directory belongs to a dynamic user, and the operator restores as root.
func TestRestoreAsRootLeavesTheFilesToTheDirectorysOwner(t *testing.T) {
	t.Parallel()
	const dynamicUser = 61184
	dir := t.TempDir()
	if err := os.Chown(dir, dynamicUser, dynamicUser); err != nil {
		t.Skip("this takes root:", err)
	}
	if output, err := runServer(t, "-data", dir, "-restore", "../../cmd/server/testdata/journals/format-1/popline.db"); err != nil {
		t.Fatal(output, err)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	roomtest.Want(t, "files", len(files), 2)
	for _, file := range files {
		var status unix.Stat_t
		roomtest.Want(t, "error", unix.Stat(file, &status), nil)
		roomtest.Want(t, "owner of "+file, status.Uid, dynamicUser)
	}
}
