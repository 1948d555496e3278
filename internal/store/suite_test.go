package store_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"popline/room"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func create(t *testing.T, j room.Journal, code string) (id string) {
	t.Helper()
	id = uuid.NewString()
	must(t, j.Create(t.Context(), id, code, []byte("new")))
	return id
}

func wantStored(t *testing.T, j room.Journal, code, want string) {
	t.Helper()
	stored, err := j.Load(t.Context(), code)
	must(t, err)
	if got := fmt.Sprintf("%d %s %s", stored.Version, stored.Checkpoint, stored.Entries); got != want {
		t.Errorf("room %s holds %q, want %q", code, got, want)
	}
}

// journalSuite is what every [room.Journal] must do.
var journalSuite = map[string]func(*testing.T, room.Journal){
	"entries come back in order": func(t *testing.T, j room.Journal) {
		id := create(t, j, "AAAAAA")
		create(t, j, "CCCCCC")
		for version := range int64(12) {
			must(t, j.Append(t.Context(), room.Write{Room: id, Version: version, Entry: fmt.Append(nil, version)}))
		}
		wantStored(t, j, "AAAAAA", "12 new [0 1 2 3 4 5 6 7 8 9 10 11]")
		wantStored(t, j, "CCCCCC", "0 new []")
		if stored, _ := j.Load(t.Context(), "AAAAAA"); stored.ID != id {
			t.Errorf("the id is %q, want %q", stored.ID, id)
		}
	},
	"what is missing is not found": func(t *testing.T, j room.Journal) {
		_, err := j.Load(t.Context(), "AAAAAA")
		wantError(t, err, room.ErrNotFound)
		_, err = j.Match(t.Context(), uuid.NewString())
		wantError(t, err, room.ErrNotFound)
	},
	"a code is given once": func(t *testing.T, j room.Journal) {
		create(t, j, "AAAAAA")
		wantError(t, j.Create(t.Context(), uuid.NewString(), "AAAAAA", []byte("other")), room.ErrCodeTaken)
		wantStored(t, j, "AAAAAA", "0 new []")
	},
	"a write at the wrong version stores nothing": func(t *testing.T, j room.Journal) {
		id, match := create(t, j, "AAAAAA"), uuid.NewString()
		must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
		for _, version := range []int64{0, 2} {
			w := room.Write{Room: id, Version: version, Entry: []byte("b"), Checkpoint: []byte("c"), MatchID: match, Match: []byte("m")}
			wantError(t, j.Append(t.Context(), w), room.ErrConflict)
		}
		wantStored(t, j, "AAAAAA", "1 new [a]")
		_, err := j.Match(t.Context(), match)
		wantError(t, err, room.ErrNotFound)
	},
	"a checkpoint replaces entries and keeps matches": func(t *testing.T, j room.Journal) {
		id, match := create(t, j, "AAAAAA"), uuid.NewString()
		must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
		must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("b"), Checkpoint: []byte("saved")}))
		must(t, j.Append(t.Context(), room.Write{Room: id, Version: 2, Entry: []byte("c")}))
		wantStored(t, j, "AAAAAA", "3 saved [b c]")
		if record, err := j.Match(t.Context(), match); string(record) != "record" {
			t.Errorf("the match is %q (%v)", record, err)
		}
	},
	"of rival writers exactly one wins": func(t *testing.T, j room.Journal) {
		var wins atomic.Int32
		var rivals sync.WaitGroup
		for i := range 10 {
			id := create(t, j, fmt.Sprint("AAAAA", i))
			for range 10 {
				rivals.Go(func() {
					if err := j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}); err == nil {
						wins.Add(1)
					} else {
						wantError(t, err, room.ErrConflict)
					}
				})
			}
		}
		rivals.Wait()
		if wins.Load() != 10 {
			t.Errorf("%d writes won in 10 rooms", wins.Load())
		}
	},
}

func runSuite(t *testing.T, open func(*testing.T) room.Journal) {
	for name, test := range journalSuite {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}
