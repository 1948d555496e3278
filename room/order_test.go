package room_test

import (
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func TestTheHostTurnsChatOffAndOn(t *testing.T) {
	roomtest.Run(t, bingo.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ben.Refused("not_host", "set_options", "chat_off", true)
		ann.Do("start")
		ann.Do("set_options", "chat_off", true)
		ann.Do("set_options", "public", true)
		r.Restart(time.Minute)
		ann, ben = r.Return(ann), r.Return(ben)
		roomtest.Want(t, "reason", ben.Refused("bad_state", "chat", "text", "psst").Text("reason"), "chat_off")
		ann.Do("set_options", "chat_off", false)
		ben.Do("chat", "text", "hello")
	})
}

func TestALockedRoomLetsInOnlyItsOwnPeopleAndTheirScreens(t *testing.T) {
	roomtest.Run(t, bingo.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{Password: "sesame"})
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Password: "sesame"})
		ann.Do("set_options", "locked", true)
		r.Restart(time.Minute)
		ann, ben = r.Return(ann), r.Return(ben)
		ben.Do("leave")
		for _, join := range []room.Join{
			{Password: "sesame"}, {Role: "spectator", Password: "sesame"}, {Beside: ann.Token}, {Role: "spectator", Beside: ben.Token},
		} {
			_, code := r.TryJoin(join)
			roomtest.Want(t, "refusal", code, room.RoomLocked)
		}

		wall := r.Enter(room.Join{Role: "spectator", Beside: ann.Token})
		roomtest.Want(t, "the screen is someone else, with no token", wall.ID != ann.ID && wall.Token == "", true)
		wall.Refused("room_locked", "set_role", "role", "player")
		ann.Do("set_options", "locked", false)
		r.Enter(room.Join{Password: "sesame"})
	})
}

func TestANameFromTheHostSticks(t *testing.T) {
	roomtest.Run(t, bingo.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Rude")
		ben.Do("chat", "text", "hello")
		ann.Do("start")
		ben.Refused("not_host", "rename", "member", ann.ID, "name", "Rude too")
		ann.Refused("bad_message", "rename", "member", "nobody", "name", "Ben")
		ann.Do("rename", "member", ben.ID, "name", " Ben ")
		roomtest.Want(t, "own name", ben.Await("you").Text("name"), "Ben")

		r.Restart(time.Minute)
		ann, ben = r.Return(ann), r.Return(ben)
		ben.Refused("not_host", "rename", "name", "Rude")
		roomtest.Want(t, "name in the chat", ann.Welcome.Text("room.chat.0.name"), "Ben")
		ann.Do("end")
		roomtest.Want(t, "name in the replay", r.Match(ann.Await("finished").Text("match")).Text("members.1.name"), "Ben")
	})
}
