package journaltest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"popline/internal/journal"
	"popline/room"
)

// Games can sum up the matches of [MatchOf], and panics at one of "faulty".
var Games = []room.Kind{
	{Name: "solo"},
	{Name: "faulty", Outcome: func(json.RawMessage, []room.Event) (room.Outcome, error) { panic("a bug") }},
}

// MatchOf is a match that one player won.
func MatchOf(winner string) room.StoredMatch {
	return room.StoredMatch{
		Record: fmt.Appendf(nil, `{"game":"solo","members":[{"id":"1","name":%q}],
			"events":[{"type":"started","order":["1"]},{"type":"finished","winners":["1"]}]}`, winner),
		Result: fmt.Appendf(nil, `{"game":"solo","seats":[{"name":%q,"place":1}]}`, winner),
	}
}

// Store finishes a match in a new room, whose code is the match's id.
func Store(t *testing.T, j room.Journal, match room.StoredMatch) (id string) {
	t.Helper()
	id = uuid.NewString()
	Must(t, j.Append(t.Context(), room.Write{Room: Create(t, j, id), Entry: []byte("a"), MatchID: id, Match: match.Record, Result: match.Result}))
	return id
}

// Finish stores [MatchOf] a winner.
func Finish(t *testing.T, j room.Journal, winner string) (id string) {
	t.Helper()
	return Store(t, j, MatchOf(winner))
}

// FinishAsReleased stores a match without its result, as formats 1 and 2 did.
func FinishAsReleased(t *testing.T, j room.Journal, winner string) (id string) {
	t.Helper()
	return Store(t, j, room.StoredMatch{Record: MatchOf(winner).Record})
}

// WantFeed checks the cursor and winner of each entry after a cursor, in pages of two.
func WantFeed(t *testing.T, feed journal.Feed, after journal.Cursor, want string) {
	t.Helper()
	var seen []string
	for {
		entries, err := feed.Results(t.Context(), after, 2)
		Must(t, err)
		if len(entries) > 2 {
			t.Fatalf("a page has %d entries", len(entries))
		}
		if len(entries) == 0 {
			break
		}
		for _, entry := range entries {
			winner := "unreadable"
			if entry.Err == nil {
				winner = entry.Result.Seats[0].Name
			}
			seen, after = append(seen, fmt.Sprint(entry.Cursor, ":", winner)), entry.Cursor
		}
	}
	if got := strings.Join(seen, " "); got != want {
		t.Errorf("the feed has %q, want %q", got, want)
	}
}

// Put stores a document that is at a revision.
func Put(t *testing.T, d journal.Documents, collection, key, value string, at journal.Revision) journal.Revision {
	t.Helper()
	written, err := d.Put(t.Context(), collection, key, []byte(value), at)
	Must(t, err)
	return written
}

// WantDocument checks a document's value, and returns its revision.
func WantDocument(t *testing.T, d journal.Documents, collection, key, want string) journal.Revision {
	t.Helper()
	document, err := d.Get(t.Context(), collection, key)
	Must(t, err)
	if string(document.Value) != want {
		t.Errorf("%s holds %.40q, want %.40q", key, document.Value, want)
	}
	return document.Revision
}
