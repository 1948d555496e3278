package journal_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/roomtest"
	"popline/room"
)

func TestDocuments(t *testing.T) { runSuite(t, documentSuite) }

func listKeys(t *testing.T, d journal.Documents, q journal.Query) (keys []string, pages int) {
	for ; ; pages++ {
		page, err := d.List(t.Context(), "things", q)
		journaltest.Must(t, err)
		if len(page) == 0 {
			return keys, pages
		}
		for _, document := range page {
			roomtest.Want(t, "revision", document.Revision, journaltest.WantDocument(t, d, "things", document.Key, string(document.Value)))
			keys, q.After = append(keys, document.Key), document.Key
		}
	}
}

var documentSuite = map[string]func(*testing.T, journal.Store){
	"a write needs the current revision": func(t *testing.T, j journal.Store) {
		d := j.Documents()
		refuses := func(stale journal.Revision) {
			t.Helper()
			_, err := d.Put(t.Context(), "things", "a", []byte("stale"), stale)
			journaltest.WantError(t, err, room.ErrConflict)
			journaltest.WantError(t, d.Delete(t.Context(), "things", "a", stale), room.ErrConflict)
		}
		first := journaltest.Put(t, d, "things", "a", "one", 0)
		refuses(0)
		second := journaltest.Put(t, d, "things", "a", "", first)
		refuses(first)
		roomtest.Want(t, "revision", journaltest.WantDocument(t, d, "things", "a", ""), second)

		journaltest.Must(t, d.Delete(t.Context(), "things", "a", second))
		_, err := d.Get(t.Context(), "things", "a")
		journaltest.WantError(t, err, room.ErrNotFound)
		refuses(second)
		journaltest.Put(t, d, "things", "a", "again", 0)
		refuses(first)
		refuses(second)
	},
	"of rival writers exactly one wins": func(t *testing.T, j journal.Store) {
		var at journal.Revision
		for round := range 2 {
			var wins atomic.Int32
			var rivals sync.WaitGroup
			for range 10 {
				rivals.Go(func() {
					if _, err := j.Documents().Put(t.Context(), "things", "a", fmt.Append(nil, round), at); err == nil {
						wins.Add(1)
					} else {
						journaltest.WantError(t, err, room.ErrConflict)
					}
				})
			}
			rivals.Wait()
			roomtest.Want(t, "winners", wins.Load(), 1)
			at = journaltest.WantDocument(t, j.Documents(), "things", "a", fmt.Sprint(round))
		}
	},
	"any keys page in order by any prefix": func(t *testing.T, j journal.Store) {
		d := j.Documents()
		keys := []string{
			"a", "a/", "a//b", "a/1", "a/10", "a/2", "a/b/c", "a.b", "a b", "a+b", "a%2Eb", "ab/1", "A", "/", "=", "*", ">", "a/*", "a_",
			"10", "9", "2001:db8::/64", "빙고/하나", "빙수", "😀", "line\r\nbreak", strings.Repeat("é", journal.MaxKey/2),
		}
		for _, key := range keys {
			journaltest.Put(t, d, "things", key, key, 0)
		}
		journaltest.Put(t, d, "things_2", "a/3", "other", 0)
		journaltest.Must(t, d.Delete(t.Context(), "things", "a/4", journaltest.Put(t, d, "things", "a/4", "deleted", 0)))
		slices.Sort(keys)
		for _, prefix := range []string{"", "a", "a/", "a/1", "a//", "/", "*", "a%", "빙", "none/"} {
			want := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !strings.HasPrefix(key, prefix) })
			got, pages := listKeys(t, d, journal.Query{Prefix: prefix, Limit: 4})
			roomtest.Want(t, "keys under "+prefix, fmt.Sprintf("%q", got), fmt.Sprintf("%q", want))
			roomtest.Want(t, "pages under "+prefix, pages, (len(want)+3)/4)
		}
	},
	"a large value comes back whole, and ends its page": func(t *testing.T, j journal.Store) {
		d, noise := j.Documents(), make([]byte, 5<<20)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		journaltest.Put(t, d, "things", "large", string(noise), 0)
		journaltest.Put(t, d, "things", "small", "b", 0)
		page, err := d.List(t.Context(), "things", journal.Query{Limit: 10})
		journaltest.Must(t, err)
		roomtest.Want(t, "documents", len(page), 1)
		roomtest.Want(t, "whole", slices.Equal(page[0].Value, noise), true)
	},
	"what is out of bounds is refused": func(t *testing.T, j journal.Store) {
		d := j.Documents()
		for _, bad := range [][2]string{{"things", ""}, {"things", "\xff"}, {"things", "a\x00"}, {"things", strings.Repeat("a", journal.MaxKey+1)}, {"a.b", "a"}, {"*", "a"}} {
			_, err := d.Put(t.Context(), bad[0], bad[1], nil, 0)
			journaltest.WantError(t, err, journal.ErrBadDocument)
			_, err = d.Get(t.Context(), bad[0], bad[1])
			journaltest.WantError(t, err, room.ErrNotFound)
		}
		_, err := d.Put(t.Context(), "things", "a", make([]byte, journal.MaxValue+1), 0)
		journaltest.WantError(t, err, journal.ErrBadDocument)
	},
}
