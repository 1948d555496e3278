package room_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

// stallingJournal sits on its next write for a time.
type stallingJournal struct {
	room.Journal
	stall atomic.Int64
}

func (j *stallingJournal) Append(ctx context.Context, w room.Write) error {
	time.Sleep(time.Duration(j.stall.Swap(0)))
	return j.Journal.Append(ctx, w)
}

func TestAStallCostsNobodyATurn(t *testing.T) {
	const turn = 20 * time.Second
	for name, c := range map[string]struct {
		after, stall time.Duration
		// left is how much of the turn there is after the stall.
		left time.Duration
	}{
		"past the deadline":          {time.Second, time.Minute, turn},
		"just short of the deadline": {time.Second, 18 * time.Second, turn},
		"briefly, over the deadline": {19 * time.Second, 2500 * time.Millisecond, turn},
		"too short to count":         {time.Second, 900 * time.Millisecond, 18100 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				journal := &stallingJournal{Journal: roomtest.NewJournal()}
				hub := room.NewHub(journal, zap.NewNop(), bingo.Kind(firstOpen))
				defer hub.Close()
				code, token, err := hub.Create(t.Context(), room.Settings{Game: "bingo", Options: []byte(`{"turn_seconds":20}`)})
				if err != nil {
					t.Fatal(err)
				}
				host, err := roomtest.Connect(t, hub, code, room.Join{Token: token}, time.Hour)
				if err != nil {
					t.Fatal(err)
				}
				host.Do("add_bot", "level", "easy")
				host.Do("start")
				roomtest.Wait(c.after)

				journal.stall.Store(int64(c.stall))
				host.Do("chat", "text", "thinking")
				back := time.Now()
				host.Await("called")
				roomtest.Want(t, "time left", time.Since(back), c.left)
			})
		})
	}
}
