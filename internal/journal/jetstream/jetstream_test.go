package jetstream_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	jsjournal "popline/internal/journal/jetstream"
	"popline/internal/journal/journaltest"
	"popline/internal/journal/sqlite"
	"popline/internal/roomtest"
	"popline/room"
)

func TestLoadFencesTheFormerOwner(t *testing.T) {
	js := journaltest.StartJetStream(t)
	former, next := journaltest.OpenJetStream(t, js, journaltest.Roomy), journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id := journaltest.Create(t, former, "AAAAAA")
	journaltest.Must(t, former.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
	journaltest.WantStored(t, next, "AAAAAA", "1 new [a]")
	journaltest.WantError(t, former.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("stale")}), room.ErrConflict)
	journaltest.Must(t, next.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("b")}))
	journaltest.WantStored(t, former, "AAAAAA", "2 new [a b]")
}

func TestLongMatchIsStoredEvenIfItsOwnerFailsTo(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id, match, record := journaltest.Create(t, j, "AAAAAA"), uuid.NewString(), bytes.Repeat([]byte(`{"type":"placed"},`), 200_000)
	limitMatches(t, js, 1)
	if j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), MatchID: match, Match: record}) == nil {
		t.Fatal("the write was reported whole")
	}
	limitMatches(t, js, -1)
	journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
	stored, err := j.Match(t.Context(), match)
	journaltest.Must(t, err)
	roomtest.Want(t, "match is whole", bytes.Equal(stored, record), true)
}

func TestLongRoomLoadsInAFewRequests(t *testing.T) {
	js := journaltest.StartJetStream(t)
	j := journaltest.OpenJetStream(t, js, journaltest.Roomy)
	id := journaltest.Create(t, j, "AAAAAA")
	for version := range int64(100) {
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: version, Entry: []byte("a")}))
	}
	before := js.Conn().Stats().OutMsgs
	stored, err := j.Load(t.Context(), "AAAAAA")
	journaltest.Must(t, err)
	roomtest.Want(t, "entries", len(stored.Entries), 100)
	roomtest.Want(t, "requests: the head, a batch and the claim", js.Conn().Stats().OutMsgs-before, 3)
}

func TestExpiredMatchStaysGone(t *testing.T) {
	limits := journaltest.Roomy
	limits.MatchLife = time.Nanosecond
	js := journaltest.StartJetStream(t)
	j, match := journaltest.OpenJetStream(t, js, limits), uuid.NewString()
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: journaltest.Create(t, j, "AAAAAA"), Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
	_, _, err := j.Expire(t.Context(), time.Now())
	journaltest.Must(t, err)

	direct, err := js.Conn().SubscribeSync("$JS.API.DIRECT.GET.POPLINE_ROOMS.>")
	journaltest.Must(t, err)
	journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
	_, err = j.Match(t.Context(), match)
	journaltest.WantError(t, err, room.ErrNotFound)
	stale, _, _ := direct.Pending()
	roomtest.Want(t, "heads read from any replica", stale, 0)
}

func TestNewerStreamIsRefused(t *testing.T) {
	js := journaltest.StartJetStream(t)
	_, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "POPLINE_ROOMS", Metadata: map[string]string{"popline_format": "999"}})
	journaltest.Must(t, err)
	_, err = jsjournal.Open(t.Context(), js, 1, journaltest.Roomy)
	journaltest.WantError(t, err, jsjournal.ErrUnfit)
}

func TestCopyCanBeRunAgain(t *testing.T) {
	dir, cluster := t.TempDir(), journaltest.OpenJetStream(t, journaltest.StartJetStream(t), journaltest.Roomy)
	inFile := func(work func(room.Journal)) {
		file, err := sqlite.Open(dir, journaltest.Roomy)
		journaltest.Must(t, err)
		work(file)
		journaltest.Must(t, file.Close())
	}
	copyAll := func(want string) {
		t.Helper()
		done, err := cluster.CopyFrom(t.Context(), dir)
		journaltest.Must(t, err)
		roomtest.Want(t, "rooms, kept, matches and clashes", fmt.Sprint(done.Rooms, done.Kept, done.Matches, done.Clashes), want)
	}
	if _, err := cluster.CopyFrom(t.Context(), dir); err == nil {
		t.Error("an empty directory was copied")
	}
	var opened, unopened string
	match := uuid.NewString()
	inFile(func(file room.Journal) {
		opened, unopened = journaltest.Create(t, file, "AAAAAA"), journaltest.Create(t, file, "CCCCCC")
		journaltest.Create(t, file, "DDDDDD")
		journaltest.Must(t, file.Append(t.Context(), room.Write{Room: opened, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
	})
	journaltest.Create(t, cluster, "DDDDDD")
	copyAll("2 0 1 [DDDDDD]")
	copyAll("0 2 1 [DDDDDD]")

	journaltest.Must(t, cluster.Append(t.Context(), room.Write{Room: opened, Version: 1, Entry: []byte("in the cluster")}))
	inFile(func(file room.Journal) {
		journaltest.Must(t, file.Append(t.Context(), room.Write{Room: opened, Version: 1, Entry: []byte("b")}))
		journaltest.Must(t, file.Append(t.Context(), room.Write{Room: opened, Version: 2, Entry: []byte("c")}))
		journaltest.Must(t, file.Append(t.Context(), room.Write{Room: unopened, Entry: []byte("later")}))
	})
	copyAll("1 1 1 [DDDDDD]")
	journaltest.WantStored(t, cluster, "AAAAAA", "2 new [a in the cluster]")
	journaltest.WantStored(t, cluster, "CCCCCC", "1 new [later]")
	record, err := cluster.Match(t.Context(), match)
	journaltest.Must(t, err)
	roomtest.Want(t, "match", string(record), "record")
}
