package jetstream_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
	"popline/room"
)

func TestALostNodesResultArrivesOnce(t *testing.T) {
	js := journaltest.StartJetStream(t)
	lost, next := journaltest.OpenJetStream(t, js, journaltest.Roomy), journaltest.OpenJetStream(t, js, journaltest.Roomy)
	limitMatches(t, js, 1)
	for _, code := range []string{"Opened", "Abandoned"} {
		match := journaltest.MatchOf(code)
		w := room.Write{Room: journaltest.Create(t, lost, code), Entry: []byte("a"), MatchID: uuid.NewString(), Match: match.Record, Result: match.Result}
		if lost.Append(t.Context(), w) == nil {
			t.Fatal("the write was reported whole")
		}
	}
	limitMatches(t, js, -1)
	journaltest.WantStored(t, next, "Opened", "1 new [a]")
	journaltest.WantFeed(t, next, 0, "1:Opened")
	_, _, err := next.Expire(t.Context(), time.Now().Add(31*journaltest.Day))
	journaltest.Must(t, err)
	journaltest.WantFeed(t, lost, 0, "1:Opened 2:Abandoned")
}

func TestNodesAgreeOnAFeedWithADamagedMessage(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	_, err := js.Publish(t.Context(), "popline.matches."+uuid.NewString(), []byte("damaged"))
	journaltest.Must(t, err)
	want := "1:unreadable"
	for i := 2; i < 20; i++ {
		journaltest.Finish(t, j, fmt.Sprint("p", i))
		want += fmt.Sprintf(" %d:p%d", i, i)
	}
	var readers sync.WaitGroup
	for range 3 {
		node := journaltest.OpenJetStream(t, js, journaltest.Roomy)
		readers.Go(func() { journaltest.WantFeed(t, node, 0, want) })
	}
	readers.Wait()
}

func TestCopyKeepsCursorsAndDocuments(t *testing.T) {
	dir, limits := t.TempDir(), journaltest.Roomy
	limits.MatchLife = journaltest.Day
	file, err := sqlite.Open(dir, limits, journaltest.Games...)
	journaltest.Must(t, err)
	expireIn := func(wait time.Duration) {
		_, _, err := file.Expire(t.Context(), time.Now().Add(wait))
		journaltest.Must(t, err)
	}
	for _, winner := range []string{"Long", "Since", "Gone"} {
		journaltest.Finish(t, file, winner)
	}
	expireIn(2*journaltest.Day + journal.ResultGrace)
	journaltest.Finish(t, file, "Ann")
	expireIn(2 * journaltest.Day)
	journaltest.Must(t, file.RemoveMatch(t.Context(), journaltest.Finish(t, file, "Removed")))
	journaltest.FinishAsReleased(t, file, "Bob")
	large := strings.Repeat("word\n", 300_000)
	for key, value := range map[string]string{"large": large, "changed": "old", "deleted": "old"} {
		journaltest.Put(t, file.Documents(), "lists", key, value, 0)
	}
	journaltest.Must(t, file.Close())

	cluster := journaltest.OpenJetStream(t, journaltest.StartJetStream(t), journaltest.Roomy)
	copyTo := func(want string) {
		t.Helper()
		done, err := cluster.CopyFrom(t.Context(), dir)
		journaltest.Must(t, err)
		roomtest.Want(t, "matches, documents and renumbered", fmt.Sprint(done.Matches, done.Documents, done.Renumbered), want)
	}
	copyTo("1 3 false")
	d := cluster.Documents()
	journaltest.Finish(t, cluster, "Cy")
	journaltest.Put(t, d, "lists", "changed", "new", journaltest.WantDocument(t, d, "lists", "changed", "old"))
	journaltest.Must(t, d.Delete(t.Context(), "lists", "deleted", journaltest.WantDocument(t, d, "lists", "deleted", "old")))

	copyTo("1 3 false")
	journaltest.WantFeed(t, cluster, 0, "4:Ann 6:Bob 7:Cy")
	journaltest.WantFeed(t, cluster, 4, "6:Bob 7:Cy")
	journaltest.WantDocument(t, d, "lists", "large", large)
	journaltest.WantDocument(t, d, "lists", "changed", "new")
	_, err = d.Get(t.Context(), "lists", "deleted")
	journaltest.WantError(t, err, room.ErrNotFound)
	journaltest.Put(t, d, "lists", "deleted", "anew", 0)

	cluster = journaltest.OpenJetStream(t, journaltest.StartJetStream(t), journaltest.Roomy)
	journaltest.Finish(t, cluster, "Own")
	copyTo("1 3 true")
}

func TestDocumentsLeaveNoChunksBehind(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j, large := journaltest.OpenJetStream(t, js, journaltest.Roomy), strings.Repeat("a", 600_000)
	wantMessages := func(want uint64) {
		t.Helper()
		stream, err := js.Stream(t.Context(), "POPLINE_DOCUMENTS")
		journaltest.Must(t, err)
		roomtest.Want(t, "messages", stream.CachedInfo().State.Msgs, want)
	}
	d := j.Documents()
	at := journaltest.Put(t, d, "lists", "a", large, journaltest.Put(t, d, "lists", "a", large, 0))
	wantMessages(3)
	_, err := js.Publish(t.Context(), "popline.chunks.interrupted", []byte(`{"owner":"popline.documents.lists.a"}`))
	journaltest.Must(t, err)
	for i, wait := range []time.Duration{time.Minute, journaltest.Day} {
		_, _, err = j.Expire(t.Context(), time.Now().Add(wait))
		journaltest.Must(t, err)
		wantMessages(uint64(4 - i))
	}
	journaltest.WantDocument(t, d, "lists", "a", large)
	journaltest.Must(t, d.Delete(t.Context(), "lists", "a", at))
	wantMessages(0)
}

// limitMatches sets the largest match that NATS takes, or none with -1.
func limitMatches(t *testing.T, js jetstream.JetStream, size int32) {
	stream, err := js.Stream(t.Context(), "POPLINE_MATCHES")
	journaltest.Must(t, err)
	config := stream.CachedInfo().Config
	config.MaxMsgSize = size
	_, err = js.UpdateStream(t.Context(), config)
	journaltest.Must(t, err)
}
