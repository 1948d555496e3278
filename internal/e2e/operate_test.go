package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// runServer runs the server with flags that should make it exit by itself.
func runServer(t *testing.T, flags ...string) (output string, err error) {
	ctx, cancel := context.WithTimeout(t.Context(), rig.Patience)
	defer cancel()
	text, err := exec.CommandContext(ctx, rig.Binary(t), append([]string{"-addr", "127.0.0.1:0"}, flags...)...).CombinedOutput()
	return string(text), err
}

func TestSIGTERMSaysComeBack(t *testing.T) {
	t.Parallel()
	s := rig.Start(t, "-log-level", "debug")
	code, token := s.Create(`{"game":"puyo","password":"open sesame"}`)
	ann, unjoined := s.Join(code, "token", token), rig.Connect(t, s.URL, code)
	ben := s.Join(code, "password", "open sesame")
	// A client that neither reads nor hangs up must not hold the exit back.
	rig.Dial(t, s.URL, code)
	ann.Do("chat", "text", "see you")
	roomtest.Want(t, "exit status", s.Stop(), 0)
	roomtest.Want(t, "close codes", fmt.Sprint(ann.AwaitClose(), unjoined.AwaitClose()), "1012 1012")

	journal, err := os.ReadFile(filepath.Join(s.Dir, "popline.db"))
	if err != nil || !bytes.Contains(journal, []byte("see you")) {
		t.Fatalf("the journal is not whole in one file (%v)", err)
	}
	for _, secret := range []string{token, ben.Token, "open sesame"} {
		if bytes.Contains(journal, []byte(secret)) || strings.Contains(s.Log(), secret) {
			t.Errorf("%q is in the journal or the log", secret)
		}
	}
	s.Restart()
	roomtest.Want(t, "chat", s.Join(code, "password", "open sesame").Welcome.Text("room.chat.0.text"), "see you")
}

func TestSecondServerIsRefused(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	for says, flags := range map[string][]string{
		"another Popline server is already using": {"-data", s.Dir},
		"is in use by another program":            {"-data", t.TempDir(), "-addr", s.Addr},
	} {
		if output, err := runServer(t, flags...); err == nil || !strings.Contains(output, says) {
			t.Errorf("%v: got %q (%v), want %q", flags, output, err, says)
		}
	}
	s.Create(`{"game":"bingo"}`)
}

func TestAMigrationIsLoggedOnce(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../cmd/server/testdata/journals/format-1")); err != nil {
		t.Fatal(err)
	}
	s := rig.StartIn(t, dir)
	s.Restart()
	s.Stop()
	roomtest.Want(t, "migrations logged", strings.Count(s.Log(), `"from_format":1`), 1)
}

// TestBackupAndRestore follows the steps in docs/operating.md.
func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"turn_seconds":0}}`)
	ann, ben := s.Join(code, "token", token), s.Join(code)
	match := playMatch(ann, ben).Text("match")
	ann.Do("start")
	card := ann.Await("view").JSON("game.card")

	backup := filepath.Join(t.TempDir(), "backup.db")
	if output, err := runServer(t, "-data", s.Dir, "-backup", backup); err != nil {
		t.Fatal(output, err)
	}
	if output, err := runServer(t, "-data", s.Dir, "-backup", backup); err == nil {
		t.Errorf("a backup was overwritten: %s", output)
	}
	ann.Do("chat", "text", "after the backup")

	s.Kill()
	if output, err := runServer(t, "-data", s.Dir, "-restore", backup); err != nil {
		t.Fatal(output, err)
	}
	s.Restart()
	back := s.Join(code, "token", token)
	roomtest.Want(t, "card and chat", back.Welcome.JSON("game.card")+back.Welcome.JSON("room.chat"), card+"[]")
	back.Do("end")
	status, _ := s.Request("GET", "/api/matches/"+match, "")
	roomtest.Want(t, "replay", status, 200)
}

func TestBackupsAreMadeOnASchedule(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new folder")
	s := rig.Start(t, "-backup-dir", dir, "-backup-every", "1s", "-backup-keep", "1")
	code, token := s.Create(`{"game":"puyo"}`)
	made := func() int { return strings.Count(s.Log(), `"backed up"`) }
	// The next to finish may have begun before the room.
	enough := made() + 2
	rig.Eventually(t, rig.Patience, "two more backups are made", func() bool { return made() >= enough })
	roomtest.Want(t, "exit status", s.Stop(), 0)
	backups, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(backups) != 1 {
		t.Fatalf("the backups are %v", backups)
	}
	elsewhere := filepath.Join(t.TempDir(), "data")
	if output, err := runServer(t, "-data", elsewhere, "-restore", backups[0]); err != nil {
		t.Fatal(output, err)
	}
	rig.StartIn(t, elsewhere).Join(code, "token", token)
}
