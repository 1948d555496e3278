package room_test

import (
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

func TestEveryoneSeesAnAvatarAndItIsKept(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Name: "Ben", Avatar: "fox-3"})
		roomtest.Want(t, "Ben's avatar", ann.Await("joined").JSON("member.avatar"), `"fox-3"`)
		ann.Do("set_avatar", "avatar", "owl-0")
		roomtest.Want(t, "Ann's avatar", ben.Await("avatar").JSON("avatar"), `"owl-0"`)
		for _, wrong := range []string{"", "fox", "fox-33", "<b>-1", "fox-3\n", strings.Repeat("a", 17) + "-1"} {
			ann.Refused("bad_message", "set_avatar", "avatar", wrong)
		}

		watcher := r.Enter(room.Join{Role: "spectator", Avatar: "not an avatar"})
		watcher.Do("set_avatar", "avatar", "pig-6")
		watcher.Do("set_role", "role", "player")

		r.Restart(time.Second)
		members := r.Enter(room.Join{Avatar: "not an avatar"}).Welcome.JSON("room.members")
		for _, avatar := range []string{"owl-0", "fox-3", "pig-6"} {
			roomtest.Want(t, avatar, strings.Count(members, `"avatar":"`+avatar+`"`), 1)
		}
		roomtest.Want(t, "avatars", strings.Count(members, `"avatar"`), 3)
	})
}

func TestReactionsFollowTheChatsRulesWithALimitOfTheirOwn(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		watcher := r.Enter(room.Join{Role: "spectator", Name: "Cy", Avatar: "cat-1"})
		watcher.Do("react", "reaction", "love")
		seen := ann.Await("reaction")
		roomtest.Want(t, "the reaction", seen.JSON("name")+seen.JSON("avatar")+seen.JSON("reaction"), `"Cy""cat-1""love"`)
		watcher.Refused("bad_message", "react", "reaction", "words of my own")

		for range 10 {
			ben.Do("react", "reaction", "cheer")
		}
		ben.Refused("rate_limited", "react", "reaction", "cheer")
		ben.Do("chat", "text", "still here")

		ann.Do("mute", "member", watcher.ID)
		watcher.Refused("bad_state", "react", "reaction", "love")
		ann.Do("set_options", "chat_off", true)
		ann.Refused("bad_state", "react", "reaction", "love")
	})
}
