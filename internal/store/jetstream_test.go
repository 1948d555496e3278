package store_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
	"popline/internal/store"
	"popline/room"
)

func startJetStream(t *testing.T) jetstream.JetStream {
	nc, err := nats.Connect(rig.NATSURL(rig.StartNATS(t, 1, "")))
	must(t, err)
	t.Cleanup(nc.Close)
	js, err := jetstream.New(nc)
	must(t, err)
	return js
}

func openJetStream(t *testing.T, js jetstream.JetStream, limits store.Limits) *store.JetStream {
	j, err := store.OpenJetStream(t.Context(), js, 1, limits)
	must(t, err)
	return j
}

func TestJetStream(t *testing.T) {
	runSuite(t, func(t *testing.T) room.Journal { return openJetStream(t, startJetStream(t), roomy) })
}

func TestLoadFencesTheFormerOwner(t *testing.T) {
	js := startJetStream(t)
	former, next := openJetStream(t, js, roomy), openJetStream(t, js, roomy)
	id := create(t, former, "AAAAAA")
	must(t, former.Append(t.Context(), room.Write{Room: id, Entry: []byte("a")}))
	wantStored(t, next, "AAAAAA", "1 new [a]")
	wantError(t, former.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("stale")}), room.ErrConflict)
	must(t, next.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("b")}))
	wantStored(t, former, "AAAAAA", "2 new [a b]")
}

func TestLongMatchIsFiledEvenIfItsOwnerFailsTo(t *testing.T) {
	js := startJetStream(t)
	j := openJetStream(t, js, roomy)
	id, match, record := create(t, j, "AAAAAA"), uuid.NewString(), bytes.Repeat([]byte(`{"type":"placed"},`), 200_000)
	limitMatches := func(size int32) {
		stream, err := js.Stream(t.Context(), "POPLINE_MATCHES")
		must(t, err)
		config := stream.CachedInfo().Config
		config.MaxMsgSize = size
		_, err = js.UpdateStream(t.Context(), config)
		must(t, err)
	}
	limitMatches(1)
	if j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), MatchID: match, Match: record}) == nil {
		t.Fatal("the write was reported whole")
	}
	limitMatches(-1)
	wantStored(t, j, "AAAAAA", "1 new [a]")
	filed, err := j.Match(t.Context(), match)
	must(t, err)
	roomtest.Want(t, "match is whole", bytes.Equal(filed, record), true)
}

func TestLongRoomLoadsInAFewRequests(t *testing.T) {
	js := startJetStream(t)
	j := openJetStream(t, js, roomy)
	id := create(t, j, "AAAAAA")
	for version := range int64(100) {
		must(t, j.Append(t.Context(), room.Write{Room: id, Version: version, Entry: []byte("a")}))
	}
	before := js.Conn().Stats().OutMsgs
	stored, err := j.Load(t.Context(), "AAAAAA")
	must(t, err)
	roomtest.Want(t, "entries", len(stored.Entries), 100)
	roomtest.Want(t, "requests: the head, a batch and the claim", js.Conn().Stats().OutMsgs-before, 3)
}

func TestExpiredMatchStaysGone(t *testing.T) {
	limits := roomy
	limits.MatchLife = time.Nanosecond
	js := startJetStream(t)
	j, match := openJetStream(t, js, limits), uuid.NewString()
	must(t, j.Append(t.Context(), room.Write{Room: create(t, j, "AAAAAA"), Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
	_, _, err := j.Expire(t.Context(), time.Now())
	must(t, err)

	direct, err := js.Conn().SubscribeSync("$JS.API.DIRECT.GET.POPLINE_ROOMS.>")
	must(t, err)
	wantStored(t, j, "AAAAAA", "1 new [a]")
	_, err = j.Match(t.Context(), match)
	wantError(t, err, room.ErrNotFound)
	stale, _, _ := direct.Pending()
	roomtest.Want(t, "heads read from any replica", stale, 0)
}

func TestNewerStreamIsRefused(t *testing.T) {
	js := startJetStream(t)
	_, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "POPLINE_ROOMS", Metadata: map[string]string{"popline_format": "999"}})
	must(t, err)
	_, err = store.OpenJetStream(t.Context(), js, 1, roomy)
	wantError(t, err, store.ErrUnfit)
}

func TestCopyCanBeRunAgain(t *testing.T) {
	dir, cluster := t.TempDir(), openJetStream(t, startJetStream(t), roomy)
	inFile := func(work func(room.Journal)) {
		file, err := store.OpenSQLite(dir, roomy)
		must(t, err)
		work(file)
		must(t, file.Close())
	}
	copyAll := func(want string) {
		t.Helper()
		done, err := cluster.CopyFrom(t.Context(), dir)
		must(t, err)
		roomtest.Want(t, "rooms, kept, matches and clashes", fmt.Sprint(done), want)
	}
	if _, err := cluster.CopyFrom(t.Context(), dir); err == nil {
		t.Error("an empty directory was copied")
	}
	var opened, unopened string
	match := uuid.NewString()
	inFile(func(file room.Journal) {
		opened, unopened = create(t, file, "AAAAAA"), create(t, file, "CCCCCC")
		create(t, file, "DDDDDD")
		must(t, file.Append(t.Context(), room.Write{Room: opened, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
	})
	create(t, cluster, "DDDDDD")
	copyAll("{2 0 1 [DDDDDD]}")
	copyAll("{0 2 1 [DDDDDD]}")

	must(t, cluster.Append(t.Context(), room.Write{Room: opened, Version: 1, Entry: []byte("in the cluster")}))
	inFile(func(file room.Journal) {
		must(t, file.Append(t.Context(), room.Write{Room: opened, Version: 1, Entry: []byte("b")}))
		must(t, file.Append(t.Context(), room.Write{Room: opened, Version: 2, Entry: []byte("c")}))
		must(t, file.Append(t.Context(), room.Write{Room: unopened, Entry: []byte("later")}))
	})
	copyAll("{1 1 1 [DDDDDD]}")
	wantStored(t, cluster, "AAAAAA", "2 new [a in the cluster]")
	wantStored(t, cluster, "CCCCCC", "1 new [later]")
	record, err := cluster.Match(t.Context(), match)
	must(t, err)
	roomtest.Want(t, "match", string(record), "record")
}
