// Package journaltest holds the helpers that the journals' tests share.
package journaltest

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/e2e/rig"
	"popline/internal/journal"
	jsjournal "popline/internal/journal/jetstream"
	"popline/internal/journal/sqlite"
	"popline/room"
)

// Day is 24 hours.
const Day = 24 * time.Hour

// Roomy are limits that no test reaches by accident.
var Roomy = journal.Limits{MaxRooms: 1000, MaxBytes: 1 << 30, RoomLife: 30 * Day}

// OpenSQLite opens a new journal until the test ends.
func OpenSQLite(t *testing.T, limits journal.Limits) *sqlite.Journal {
	// A path that a URI must escape.
	j, err := sqlite.Open(filepath.Join(t.TempDir(), "내 게임 100% #1"), limits, Games...)
	Must(t, err)
	t.Cleanup(func() { Must(t, j.Close()) })
	return j
}

// StartJetStream runs an empty NATS server until the test ends.
func StartJetStream(t *testing.T) jetstream.JetStream {
	nc, err := nats.Connect(rig.NATSURL(rig.StartNATS(t, 1, "")))
	Must(t, err)
	t.Cleanup(nc.Close)
	js, err := jetstream.New(nc)
	Must(t, err)
	return js
}

// OpenJetStream opens the journal as one node would.
func OpenJetStream(t *testing.T, js jetstream.JetStream, limits journal.Limits) *jsjournal.Journal {
	j, err := jsjournal.Open(t.Context(), js, 1, limits, Games...)
	Must(t, err)
	return j
}

// Must ends the test at an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// WantError checks an error with [errors.Is].
func WantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Create stores a room whose checkpoint is "new".
func Create(t *testing.T, j room.Journal, code string) (id string) {
	t.Helper()
	id = uuid.NewString()
	Must(t, j.Create(t.Context(), id, code, []byte("new")))
	return id
}

// WantStored checks a room's version, checkpoint and entries.
func WantStored(t *testing.T, j room.Journal, code, want string) {
	t.Helper()
	stored, err := j.Load(t.Context(), code)
	Must(t, err)
	if got := fmt.Sprintf("%d %s %s", stored.Version, stored.Checkpoint, stored.Entries); got != want {
		t.Errorf("room %s holds %q, want %q", code, got, want)
	}
}
