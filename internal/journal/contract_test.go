package journal_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/roomtest"
	"popline/room"
)

// journalSuite is what every [room.Journal] must do.
var journalSuite = map[string]func(*testing.T, journal.Store){
	"entries come back in order": func(t *testing.T, j journal.Store) {
		id := journaltest.Create(t, j, "AAAAAA")
		journaltest.Create(t, j, "CCCCCC")
		for version := range int64(12) {
			journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: version, Entry: fmt.Append(nil, version)}))
		}
		journaltest.WantStored(t, j, "AAAAAA", "12 new [0 1 2 3 4 5 6 7 8 9 10 11]")
		journaltest.WantStored(t, j, "CCCCCC", "0 new []")
		if stored, _ := j.Load(t.Context(), "AAAAAA"); stored.ID != id {
			t.Errorf("the id is %q, want %q", stored.ID, id)
		}
	},
	"what is missing is not found": func(t *testing.T, j journal.Store) {
		_, err := j.Load(t.Context(), "AAAAAA")
		journaltest.WantError(t, err, room.ErrNotFound)
		_, err = j.Match(t.Context(), uuid.NewString())
		journaltest.WantError(t, err, room.ErrNotFound)
	},
	"a code is given once": func(t *testing.T, j journal.Store) {
		journaltest.Create(t, j, "AAAAAA")
		journaltest.WantError(t, j.Create(t.Context(), uuid.NewString(), "AAAAAA", []byte("other")), room.ErrCodeTaken)
		journaltest.WantStored(t, j, "AAAAAA", "0 new []")
	},
	"a write at the wrong version stores nothing": func(t *testing.T, j journal.Store) {
		id, match := journaltest.Create(t, j, "AAAAAA"), uuid.NewString()
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
		for _, version := range []int64{0, 2} {
			w := room.Write{Room: id, Version: version, Entry: []byte("b"), Checkpoint: []byte("c"), MatchID: match, Match: []byte("m")}
			journaltest.WantError(t, j.Append(t.Context(), w), room.ErrConflict)
		}
		journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
		_, err := j.Match(t.Context(), match)
		journaltest.WantError(t, err, room.ErrNotFound)
	},
	"a checkpoint replaces entries and keeps matches": func(t *testing.T, j journal.Store) {
		id, match := journaltest.Create(t, j, "AAAAAA"), uuid.NewString()
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("b"), Checkpoint: []byte("saved")}))
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 2, Entry: []byte("c")}))
		journaltest.WantStored(t, j, "AAAAAA", "3 saved [b c]")
		if record, err := j.Match(t.Context(), match); string(record) != "record" {
			t.Errorf("the match is %q (%v)", record, err)
		}
	},
	"of rival writers exactly one wins": func(t *testing.T, j journal.Store) {
		var wins atomic.Int32
		var rivals sync.WaitGroup
		for i := range 10 {
			id := journaltest.Create(t, j, fmt.Sprint("AAAAA", i))
			for range 10 {
				rivals.Go(func() {
					if err := j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}); err == nil {
						wins.Add(1)
					} else {
						journaltest.WantError(t, err, room.ErrConflict)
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

func TestContract(t *testing.T) { runSuite(t, journalSuite) }

// runSuite runs each test on an empty journal of each kind.
func runSuite(t *testing.T, suite map[string]func(*testing.T, journal.Store)) {
	for kind, open := range map[string]func(*testing.T) journal.Store{
		"SQLite": func(t *testing.T) journal.Store { return journaltest.OpenSQLite(t, journaltest.Roomy) },
		"JetStream": func(t *testing.T) journal.Store {
			return journaltest.OpenJetStream(t, journaltest.StartJetStream(t), journaltest.Roomy)
		},
		"memory": func(*testing.T) journal.Store { return roomtest.NewJournal(journaltest.Games...) },
	} {
		for name, test := range suite {
			t.Run(kind+"/"+name, func(t *testing.T) { test(t, open(t)) })
		}
	}
}
