package journal_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"popline/internal/journal"
	"popline/internal/journal/journaltest"
	"popline/internal/roomtest"
	"popline/room"
)

type limitedJournal interface {
	journal.Store
	Expire(context.Context, time.Time) (rooms, matches int64, err error)
}

type opener func(*testing.T, journal.Limits) limitedJournal

func TestLimits(t *testing.T) {
	for name, open := range map[string]opener{
		"SQLite": func(t *testing.T, limits journal.Limits) limitedJournal { return journaltest.OpenSQLite(t, limits) },
		"JetStream": func(t *testing.T, limits journal.Limits) limitedJournal {
			return journaltest.OpenJetStream(t, journaltest.StartJetStream(t), limits)
		},
	} {
		t.Run(name+" caps", func(t *testing.T) { capsRefuseOnlyNewRooms(t, open) })
		t.Run(name+" expiry", func(t *testing.T) { expiry(t, open) })
		t.Run(name+" results", func(t *testing.T) { resultsOutliveTheirMatches(t, open) })
	}
}

func capsRefuseOnlyNewRooms(t *testing.T, open opener) {
	noise := make([]byte, 100_000)
	rand.Read(noise)
	for flag, limits := range map[string]journal.Limits{
		"-max-rooms": {MaxRooms: 1, MaxBytes: 1 << 30},
		"-max-bytes": {MaxRooms: 1000, MaxBytes: 100_000},
	} {
		j := open(t, limits)
		id := journaltest.Create(t, j, "AAAAAA")
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: noise}))
		err := j.Create(t.Context(), uuid.NewString(), "CCCCCC", []byte("new"))
		journaltest.WantError(t, err, room.ErrAtCap)
		if !strings.Contains(fmt.Sprint(err), flag) {
			t.Errorf("%q does not name %s", err, flag)
		}
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("goes on"), StartsMatch: true}))

		_, _, err = j.Expire(t.Context(), time.Now().Add(time.Second))
		journaltest.Must(t, err)
		journaltest.Create(t, j, "CCCCCC")
	}
}

func TestNoMatchStartsFarPastTheCap(t *testing.T) {
	j := journaltest.OpenSQLite(t, journal.Limits{MaxRooms: 1, MaxBytes: 1 << 20})
	id := journaltest.Create(t, j, "AAAAAA")
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Entry: []byte("a"), StartsMatch: true}))
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 1, Entry: []byte("a"), MatchID: "long", Match: make([]byte, 17<<20)}))
	for range 2 {
		journaltest.WantError(t, j.Append(t.Context(), room.Write{Room: id, Version: 2, Entry: []byte("b"), StartsMatch: true}), room.ErrAtCap)
	}
	journaltest.Must(t, j.Append(t.Context(), room.Write{Room: id, Version: 2, Entry: []byte("a running match ends")}))
}

func TestExpiryClearsALongBacklog(t *testing.T) {
	j := journaltest.OpenSQLite(t, journal.Limits{MaxRooms: 1000, MaxBytes: 1 << 30, RoomLife: time.Minute})
	var rooms sync.WaitGroup
	for i := range 250 {
		id := journaltest.Create(t, j, fmt.Sprint(i))
		rooms.Go(func() {
			for version := range int64(10) {
				journaltest.WantError(t, j.Append(t.Context(), room.Write{Room: id, Version: version, Entry: []byte("a")}), nil)
			}
		})
	}
	rooms.Wait()
	expired, _, err := j.Expire(t.Context(), time.Now().Add(2*time.Minute))
	journaltest.Must(t, err)
	roomtest.Want(t, "rooms expired", expired, 250)
}

func resultsOutliveTheirMatches(t *testing.T, open opener) {
	limits := journaltest.Roomy
	limits.MatchLife = journaltest.Day
	j := open(t, limits)
	expireIn := func(wait time.Duration, want int64) {
		t.Helper()
		_, matches, err := j.Expire(t.Context(), time.Now().Add(wait))
		journaltest.Must(t, err)
		roomtest.Want(t, "matches expired", matches, want)
	}
	journaltest.FinishAsReleased(t, j, "Ann")
	match := journaltest.Finish(t, j, "Bob")
	journaltest.Finish(t, j, "Cy")
	expireIn(2*journaltest.Day, 3)
	expireIn(2*journaltest.Day, 0)
	journaltest.WantFeed(t, j, 0, "1:Ann 2:Bob 3:Cy")
	journaltest.Must(t, j.RemoveMatch(t.Context(), match))
	journaltest.WantFeed(t, j, 0, "1:Ann 3:Cy")

	expireIn(2*journaltest.Day+journal.ResultGrace, 0)
	journaltest.WantFeed(t, j, 0, "")
	journaltest.Finish(t, j, "Di")
	journaltest.WantFeed(t, j, 3, "4:Di")
}

func expiry(t *testing.T, open opener) {
	for matchLife, wantMatches := range map[time.Duration]int64{0: 0, 60 * journaltest.Day: 0, 7 * journaltest.Day: 1} {
		limits := journaltest.Roomy
		limits.MatchLife = matchLife
		j := open(t, limits)
		used, match := journaltest.Create(t, j, "AAAAAA"), uuid.NewString()
		var idle string
		for i := range 250 {
			idle = journaltest.Create(t, j, fmt.Sprint(i))
		}
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: idle, Entry: []byte("a"), MatchID: match, Match: []byte("record")}))
		time.Sleep(2 * time.Millisecond)
		between := time.Now()
		journaltest.Must(t, j.Append(t.Context(), room.Write{Room: used, Entry: []byte("a")}))

		rooms, matches, err := j.Expire(t.Context(), between.Add(30*journaltest.Day))
		journaltest.Must(t, err)
		roomtest.Want(t, "rooms expired", rooms, 250)
		roomtest.Want(t, "matches expired", matches, wantMatches)
		journaltest.WantStored(t, j, "AAAAAA", "1 new [a]")
		_, err = j.Match(t.Context(), match)
		roomtest.Want(t, "match kept", err == nil, wantMatches == 0)
		journaltest.WantError(t, j.Append(t.Context(), room.Write{Room: idle, Version: 1, Entry: []byte("b")}), room.ErrConflict)
	}
}
