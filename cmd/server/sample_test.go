package main

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"popline/internal/store"
	"popline/room"
	"popline/room/puyo"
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
	check(t, store.Backup(dir, filepath.Join(folder, "popline.db")))
	text, err := json.Marshal(visit(t, folder, names))
	check(t, err)
	check(t, os.WriteFile(filepath.Join(folder, "expected.json"), append(text, '\n'), 0o644))
}

func (s *sample) add(code string, join room.Join) {
	s.Welcomes = append(s.Welcomes, sampleWelcome{Code: code, Join: join})
}

var sampleRooms = []func(*liveHub, *sample){sampleBingo, samplePuyo}

func sampleBingo(h *liveHub, names *sample) {
	code, ann := h.create("bingo", `{"size":3,"bot_delay_ms":0,"turn_seconds":300}`, "비밀")
	ann.Do("set_role", "role", "spectator")
	ann.Do("add_bot", "level", "hard")
	ann.Do("add_bot", "level", "easy")
	for range 2 {
		ann.Do("start")
		names.Matches[ann.Await("finished").Text("match")] = nil
	}
	// These lines push the room past a checkpoint.
	for range 10 {
		ann.Do("chat", "text", strings.Repeat("빙고", 250))
	}

	ben := h.join(code, room.Join{Name: "벤 👩‍🚀", Password: "비밀"})
	ann.Do("set_role", "role", "player")
	ann.Do("set_options", "options", map[string]int{"size": 4}, "public", true)
	ann.Do("start")
	ben.Do("call", "number", ben.Await("view").Int("game.card.0"))
	ben.Do("rename", "name", "ベン")
	ben.Do("chat", "text", "<b>your turn</b>")
	names.add(code, room.Join{Token: ann.Token})
	names.add(code, room.Join{Token: ben.Token})
	names.add(code, room.Join{Name: "Cy", Role: "spectator", Password: "비밀"})
}

func samplePuyo(h *liveHub, names *sample) {
	code, ann := h.create("puyo", `{"step_ms":0}`, "")
	ann.Do("set_field", "text", puyo.Examples()[1].Field.String())
	ann.Do("resolve")
	ann.Await("resolved")
	ann.Do("rewind")
	ann.Do("paint", "cells", [][]int{{12, 5}}, "colour", "O")
	ann.Do("set_options", "options", map[string]int{"step_ms": 5000})
	ann.Do("resolve")
	names.add(code, room.Join{Token: ann.Token})
}
