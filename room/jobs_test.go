package room_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func TestABotThatLetsTheRoomDownGetsALegalMove(t *testing.T) {
	for name, c := range map[string]struct {
		think  func(context.Context, room.Task) (room.Command, error)
		faults bool
	}{
		"fails":  {func(context.Context, room.Task) (room.Command, error) { return room.Command{}, errors.New("no idea") }, true},
		"panics": {func(context.Context, room.Task) (room.Command, error) { panic("a bug in the bot") }, true},
		"cheats": {func(_ context.Context, task room.Task) (room.Command, error) {
			return bingo.Call(task.View.(bingo.View), 999), nil
		}, true},
		"ignores its deadline": {func(ctx context.Context, task room.Task) (room.Command, error) {
			time.Sleep(time.Hour)
			return firstOpen.Think(ctx, task)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			roomtest.Run(t, bingo.Kind(room.Bot{Name: "easy", Think: c.think}), `{"size":3,"lines":1}`, func(t *testing.T, r *roomtest.Room) {
				host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
				host.Do("add_bot", "level", "easy")
				host.Do("add_bot", "level", "easy")
				host.Do("start")
				roomtest.Want(t, "winners", len(host.Await("finished").List("winners")), 1)
				faults := 0
				if c.faults {
					faults = len(host.Heard("called"))
				}
				roomtest.Want(t, "faults logged", r.TakeFaults(), faults)
			})
		})
	}
}
