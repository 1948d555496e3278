package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"popline/internal/journal/sqlite"
	"popline/room"
)

var newSample = flag.String("new-sample", "", "keep this version's sample journal as testdata/journals/`NAME`")

// TestWriteSample leaves a room of each kind in mid-play, and checks that this
// version can read them. Every timer in it is long, so that a visit finds it still.
func TestWriteSample(t *testing.T) {
	dir, folder := t.TempDir(), t.TempDir()
	if *newSample != "" {
		folder = filepath.Join("testdata", "journals", *newSample)
		check(t, os.Mkdir(folder, 0o755))
	}
	h := openHub(t, dir)
	names := sample{Matches: map[string]any{}}
	for _, fill := range sampleRooms {
		fill(h, &names)
	}
	for _, w := range names.Welcomes {
		h.checkpoint(w.Code)
	}
	writeSampleProfile(h, folder)
	check(t, sqlite.Backup(dir, filepath.Join(folder, "popline.db")))
	text, err := json.Marshal(openCopy(t, folder).visit(names))
	check(t, err)
	check(t, os.WriteFile(filepath.Join(folder, "expected.json"), append(text, '\n'), 0o644))
	wantSampleProfile(t, folder)
}

// checkpoint has the room's state stored whole, by changes that change nothing,
// and then adds one entry after it.
func (h *liveHub) checkpoint(code string) {
	stored := func() []byte {
		loaded, err := h.journal.Load(h.t.Context(), code)
		check(h.t, err)
		return loaded.Checkpoint
	}
	for before := stored(); bytes.Equal(before, stored()); {
		h.hosts[code] = h.join(code, room.Join{Token: h.hosts[code].Token})
		h.hosts[code].Do("set_options")
	}
	h.hosts[code].Do("set_options")
}

func (s *sample) add(code string, join room.Join) {
	s.Welcomes = append(s.Welcomes, sampleWelcome{Code: code, Join: join})
}

var sampleRooms = []func(*liveHub, *sample){
	sampleBingo, samplePuyo, sampleVersus, sampleModeration, sampleHall, sampleTopic, sampleFourPlayers,
}
