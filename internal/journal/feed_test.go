package journal_test

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/google/uuid"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/roomtest"
	"popline/room"
)

func TestFeed(t *testing.T) { runSuite(t, feedSuite) }

func rename(from, to string) func(room.StoredMatch) (room.StoredMatch, error) {
	return func(m room.StoredMatch) (room.StoredMatch, error) {
		replace := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(from), []byte(to)) }
		return room.StoredMatch{Record: replace(m.Record), Result: replace(m.Result)}, nil
	}
}

var feedSuite = map[string]func(*testing.T, journal.Store){
	"results follow a cursor": func(t *testing.T, j journal.Store) {
		journaltest.WantFeed(t, j, 0, "")
		journaltest.FinishAsReleased(t, j, "Ann")
		journaltest.Store(t, j, room.StoredMatch{Record: []byte("not needed"), Result: journaltest.MatchOf("Bob").Result})
		journaltest.Finish(t, j, "Cy")
		journaltest.WantFeed(t, j, 0, "1:Ann 2:Bob 3:Cy")
		journaltest.WantFeed(t, j, 3, "")
		journaltest.Finish(t, j, "Di")
		journaltest.WantFeed(t, j, 2, "3:Cy 4:Di")
	},
	"a refused or repeated match adds nothing": func(t *testing.T, j journal.Store) {
		id, match := journaltest.Create(t, j, "AAAAAA"), journaltest.MatchOf("Bob")
		w := room.Write{Room: id, Version: 5, Entry: []byte("a"), MatchID: uuid.NewString(), Match: match.Record, Result: match.Result}
		journaltest.WantError(t, j.Append(t.Context(), w), room.ErrConflict)
		w.Version, w.MatchID = 0, journaltest.Finish(t, j, "Ann")
		journaltest.Must(t, j.Append(t.Context(), w))
		journaltest.Finish(t, j, "Cy")
		journaltest.WantFeed(t, j, 0, "1:Ann 2:Cy")
	},
	"an unreadable match does not stop the feed": func(t *testing.T, j journal.Store) {
		for _, record := range []string{"damaged", `{"game":"chess"}`, `{"game":"faulty","events":[{"type":"finished"}]}`} {
			journaltest.Store(t, j, room.StoredMatch{Record: []byte(record)})
		}
		journaltest.Finish(t, j, "Ann")
		journaltest.WantFeed(t, j, 0, "1:unreadable 2:unreadable 3:unreadable 4:Ann")
	},
	"a replaced match keeps its place": func(t *testing.T, j journal.Store) {
		matches := []string{journaltest.Finish(t, j, "Rude"), journaltest.FinishAsReleased(t, j, "Rude")}
		journaltest.Finish(t, j, "Cy")
		journaltest.WantFeed(t, j, 0, "1:Rude 2:Rude 3:Cy")
		for _, match := range matches {
			journaltest.Must(t, j.ReplaceMatch(t.Context(), match, rename("Rude", "Ann")))
			journaltest.WantStored(t, j, match, "1 new [a]")
			record, err := j.Match(t.Context(), match)
			journaltest.Must(t, err)
			roomtest.Want(t, "record", string(record), string(journaltest.MatchOf("Ann").Record))
		}
		journaltest.WantFeed(t, j, 0, "1:Ann 2:Ann 3:Cy")
		journaltest.WantError(t, j.ReplaceMatch(t.Context(), uuid.NewString(), rename("a", "b")), room.ErrNotFound)
	},
	"rival edits all count, and a failed one does not": func(t *testing.T, j journal.Store) {
		match, refusal := journaltest.Finish(t, j, "ABCD"), errors.New("no")
		var rivals sync.WaitGroup
		for _, letter := range []string{"A", "B", "C", "D"} {
			rivals.Go(func() { journaltest.WantError(t, j.ReplaceMatch(t.Context(), match, rename(letter, "x")), nil) })
		}
		rivals.Wait()
		fail := func(room.StoredMatch) (room.StoredMatch, error) { return room.StoredMatch{}, refusal }
		journaltest.WantError(t, j.ReplaceMatch(t.Context(), match, fail), refusal)
		journaltest.WantFeed(t, j, 0, "1:xxxx")
	},
	"a removed match stays gone, and so does its cursor": func(t *testing.T, j journal.Store) {
		matches := []string{journaltest.Finish(t, j, "Ann"), journaltest.Finish(t, j, "Bob"), journaltest.Finish(t, j, "Cy")}
		journaltest.WantError(t, j.RemoveMatch(t.Context(), "*"), room.ErrNotFound)
		for _, match := range matches {
			journaltest.Must(t, j.RemoveMatch(t.Context(), match))
			journaltest.WantStored(t, j, match, "1 new [a]")
			_, err := j.Match(t.Context(), match)
			journaltest.WantError(t, err, room.ErrNotFound)
			journaltest.WantError(t, j.RemoveMatch(t.Context(), match), room.ErrNotFound)
			journaltest.WantError(t, j.ReplaceMatch(t.Context(), match, rename("a", "b")), room.ErrNotFound)
		}
		journaltest.Finish(t, j, "Di")
		journaltest.WantFeed(t, j, 0, "4:Di")
	},
	"readers beside writers see each result once": func(t *testing.T, j journal.Store) {
		const matches = 30
		var all sync.WaitGroup
		for i := range matches {
			all.Go(func() { journaltest.Finish(t, j, fmt.Sprint(i)) })
		}
		for range 3 {
			all.Go(func() {
				winners := map[string]bool{}
				for cursor := journal.Cursor(0); cursor < matches && !t.Failed(); {
					entries, err := j.Results(t.Context(), cursor, 4)
					journaltest.WantError(t, err, nil)
					for _, entry := range entries {
						roomtest.Want(t, "cursor", entry.Cursor, cursor+1)
						cursor, winners[entry.Result.Seats[0].Name] = entry.Cursor, true
					}
				}
				roomtest.Want(t, "winners", len(winners), matches)
			})
		}
		all.Wait()
		journaltest.WantFeed(t, j, matches, "")
	},
}
