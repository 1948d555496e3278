package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"go.uber.org/zap/zaptest"

	"popline/internal/e2e/rig"
	"popline/internal/journal"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
	"popline/room"
)

// liveHub is the server's games on a SQLite journal, in real time.
type liveHub struct {
	*room.Hub
	t       *testing.T
	journal *sqlite.Journal
	// hosts holds each room's creator, by its code.
	hosts map[string]*roomtest.Client
}

func openHub(t *testing.T, dir string) *liveHub {
	file, err := sqlite.Open(dir, journal.Limits{MaxRooms: 100, MaxBytes: 1 << 30}, games()...)
	check(t, err)
	h := &liveHub{room.NewHub(file, zaptest.NewLogger(t), games()...), t, file, map[string]*roomtest.Client{}}
	t.Cleanup(func() {
		h.Close()
		check(t, file.Close())
	})
	return h
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (h *liveHub) join(code string, join room.Join) *roomtest.Client {
	client, err := roomtest.Connect(h.t, h.Hub, code, join, rig.Patience)
	check(h.t, err)
	return client
}

func (h *liveHub) create(game, options, password string) (code string, host *roomtest.Client) {
	code, token, err := h.Create(h.t.Context(), room.Settings{Game: game, Options: json.RawMessage(options), Password: password})
	check(h.t, err)
	h.hosts[code] = h.join(code, room.Join{Name: "Ann", Token: token})
	return code, h.hosts[code]
}

func TestChainsDoNotGrowARoom(t *testing.T) {
	chains := 300
	if rig.Soak() {
		chains = 10_000
	}
	h := openHub(t, t.TempDir())
	code, host := h.create("puyo", `{"step_ms":0}`, "")
	// A room swells and shrinks between checkpoints, so peaks are compared.
	var peak, peakOfHundred int
	for i := range chains {
		if i%50 == 49 {
			// A new connection has a new allowance of commands.
			host = h.join(code, room.Join{Token: host.Token})
		}
		host.Do("set_field", "text", "RRRR..")
		host.Do("resolve")
		host.Await("resolved")
		stored, err := h.journal.Load(t.Context(), code)
		check(t, err)
		if peak = max(peak, len(stored.Checkpoint)+len(bytes.Join(stored.Entries, nil))); i < 100 {
			peakOfHundred = peak
		}
	}
	usage, err := h.journal.Usage(t.Context())
	check(t, err)
	t.Logf("the room peaked at %d bytes in 100 chains and %d in %d; the journal holds %d", peakOfHundred, peak, chains, usage.Bytes)
	// The tenth allows for where in its cycle a room is measured, and for longer ids.
	if peak > peakOfHundred*11/10 || usage.Bytes > 128<<10 {
		t.Error("the room grew")
	}
}

// sample is what a stored journal must give back: welcomes by room code and
// token, and finished matches by id.
type sample struct {
	Welcomes []sampleWelcome `json:"welcomes"`
	Matches  map[string]any  `json:"matches"`
}

type sampleWelcome struct {
	Code    string           `json:"code"`
	Join    room.Join        `json:"join"`
	Welcome roomtest.Message `json:"welcome"`
}

// openCopy opens a copy of a sample's journal.
func openCopy(t *testing.T, sampleDir string) *liveHub {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(sampleDir)))
	return openHub(t, dir)
}

// visit reads all that a sample names.
func (h *liveHub) visit(names sample) sample {
	seen := sample{Matches: map[string]any{}}
	for _, w := range names.Welcomes {
		w.Welcome = h.join(w.Code, w.Join).Welcome
		if w.Join.Token == "" {
			delete(w.Welcome, "you")
		}
		// Clocks start afresh, by events of their own.
		delete(w.Welcome, "now")
		delete(w.Welcome, "seq")
		delete(w.Welcome.Object("room"), "bots")
		delete(w.Welcome.Object("game"), "deadline")
		seen.Welcomes = append(seen.Welcomes, w)
	}
	for id := range names.Matches {
		record, err := h.Match(h.t.Context(), id)
		check(h.t, err)
		seen.Matches[id] = json.RawMessage(record)
	}
	return seen
}

// TestReleasedJournalsOpenWhole keeps the promise that nothing stored is lost
// to an upgrade. Samples are never rewritten: a new format adds one.
func TestReleasedJournalsOpenWhole(t *testing.T) {
	samples, _ := filepath.Glob("testdata/journals/*/expected.json")
	if len(samples) == 0 {
		t.Fatal("there are no sample journals")
	}
	for _, path := range samples {
		t.Run(path, func(t *testing.T) {
			h := openCopy(t, filepath.Dir(path))
			wantSample(t, h, h.journal, path)
		})
	}
}

// wantSample checks rooms, matches and the feed against a sample's expected.json.
func wantSample(t *testing.T, h *liveHub, feed journal.Feed, path string) {
	text, err := os.ReadFile(path)
	check(t, err)
	var names sample
	var want, got any
	check(t, json.Unmarshal(text, &names))
	check(t, json.Unmarshal(text, &want))
	check(t, json.Unmarshal([]byte(roomtest.Fields("seen", h.visit(names)).JSON("seen")), &got))
	wantWithin(t, "", got, want)

	entries, err := feed.Results(t.Context(), 0, journal.MaxPage)
	check(t, err)
	for _, entry := range entries {
		check(t, entry.Err)
		if record, named := names.Matches[entry.Result.Match].(map[string]any); named {
			roomtest.Want(t, "game", entry.Result.Game, record["game"].(string))
			// A record's members include those who only watched.
			roomtest.Want(t, "seats", len(entry.Result.Seats), len(roomtest.Message(record).List("events.0.order")))
			delete(names.Matches, entry.Result.Match)
		}
	}
	roomtest.Want(t, "matches missing from the feed", len(names.Matches), 0)
}

// wantWithin compares JSON values. Objects may have gained fields.
func wantWithin(t *testing.T, path string, got, want any) {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			wantWithin(t, path+"."+key, object[key], want[key])
		}
	case []any:
		list, _ := got.([]any)
		roomtest.Want(t, "length of "+path, len(list), len(want))
		for i := range min(len(list), len(want)) {
			wantWithin(t, fmt.Sprint(path, ".", i), list[i], want[i])
		}
	default:
		roomtest.Want(t, path, got, want)
	}
}
