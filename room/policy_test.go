package room_test

import (
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo/lab"
)

func TestAutoStartIsStoredAndStartsOnlyTheFirstMatch(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{AutoStart: true})
		ann := r.Host("Ann")
		r.Restart(time.Hour)
		ben := r.Player("Ben")
		roomtest.Wait(time.Second)
		roomtest.Want(t, "phase while one is offline", r.Peek().Text("room.phase"), "lobby")

		ann = r.Return(ann)
		roomtest.Want(t, "players", len(ben.Await("started").List("order")), 2)
		ann.Do("end")
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "phase after it", r.Peek().Text("room.phase"), "finished")
	})
}

func TestAGameWithoutMatchesIgnoresPolicy(t *testing.T) {
	roomtest.Run(t, lab.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{AutoStart: true, AutoNext: true})
		ann := r.Host("Ann")
		r.Player("Ben")
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "starts", len(ann.Heard("started", "up_next")), 0)
		ann.Refused("bad_state", "hold_next")
	})
}
