package room_test

import (
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo/versus"
)

func key(name string) string { return "a browser's key, for " + name }

func TestAKickIsABan(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Name: "Ben", Key: key("Ben")})
		ben = r.Enter(room.Join{Token: ben.Token, Key: key("Ben's phone")})
		screen := r.Enter(room.Join{Role: "spectator", Beside: ben.Token, Key: key("Ben's television")})
		ann.Do("kick", "member", ben.ID)
		ann.Do("kick", "member", ben.ID)
		roomtest.Want(t, "close", ben.AwaitClose(), 4002)
		roomtest.Want(t, "the second screen's close", screen.AwaitClose(), 4002)

		r.Restart(time.Hour)
		for _, role := range []string{"player", "spectator"} {
			for _, join := range []room.Join{
				{Token: ben.Token}, {Beside: ben.Token}, {Key: key("Ben")}, {Key: key("Ben's phone")}, {Key: key("Ben's television")},
			} {
				join.Role = role
				_, refusal := r.TryJoin(join)
				roomtest.Want(t, "refusal", refusal, room.Banned)
			}
		}
		r.Player("Classmate")

		ann = r.Return(ann)
		ann.Do("list_people")
		roomtest.Want(t, "bans", ann.Await("people").JSON("bans"), `[{"id":"`+ben.ID+`","name":"Ben"}]`)
		ann.Do("unban", "member", ben.ID)
		ann.Refused("bad_message", "unban", "member", ben.ID)
		r.Enter(room.Join{Key: key("Ben")})
	})
}

func TestSpectatorsCanBeRemovedEvenOnceTheyHaveGone(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		here, gone := room.Join{Role: "spectator", Name: "Here", Key: key("one")}, room.Join{Role: "spectator", Key: key("two")}
		heckler := r.Enter(gone)
		heckler.Do("chat", "text", "boo")
		r.Restart(0)
		ann = r.Return(ann)
		watcher := r.Enter(here)
		r.Enter(room.Join{Role: "spectator", Beside: ann.Token})
		ann.Do("list_people")
		roomtest.Want(t, "spectators", ann.Await("people").JSON("spectators"), `[{"id":"`+watcher.ID+`","name":"Here"}]`)

		ann.Do("kick", "member", watcher.ID)
		ann.Do("kick", "member", heckler.ID)
		roomtest.Want(t, "close", watcher.AwaitClose(), 4002)
		for _, join := range []room.Join{here, gone} {
			_, refusal := r.TryJoin(join)
			roomtest.Want(t, "refusal", refusal, room.Banned)
		}
		ann.Refused("bad_message", "kick", "member", "nobody")
	})
}

func TestAMuteFollowsThePerson(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		player, watcher := room.Join{Key: key("Ben")}, room.Join{Role: "spectator", Key: key("Cy")}
		ann, ben, cy := r.Host("Ann"), r.Enter(player), r.Enter(watcher)
		ann.Do("mute", "member", ben.ID)
		ann.Do("mute", "member", cy.ID)
		ben.Do("leave")
		r.Restart(0)

		ann, ben, cy = r.Return(ann), r.Enter(player), r.Enter(watcher)
		screen := r.Enter(room.Join{Role: "spectator", Beside: ben.Token})
		roomtest.Want(t, "muted", len(ann.Welcome.List("room.muted")), 2)
		for _, muted := range []*roomtest.Client{ben, cy, screen} {
			roomtest.Want(t, "reason", muted.Refused("bad_state", "chat", "text", "hello").Text("reason"), "muted")
			muted.Refused("bad_state", "rename", "name", "A message")
		}
		screen.Refused("bad_state", "set_role", "role", "player")
		ann.Do("mute", "member", ben.ID, "muted", false)
		ben.Do("chat", "text", "sorry")
	})
}

func TestReconnectingKeepsTheChatLimit(t *testing.T) {
	inRoom(t, func(_ *testing.T, r *roomtest.Room) {
		watcher := room.Join{Role: "spectator", Key: key("Cy")}
		ben, cy := r.Player("Ben"), r.Enter(watcher)
		for range 10 {
			ben.Do("chat", "text", "spam")
			cy.Do("chat", "text", "spam")
		}
		screen := room.Join{Role: "spectator", Beside: ben.Token}
		for _, again := range []*roomtest.Client{r.Return(ben), r.Enter(watcher), r.Enter(screen)} {
			again.Refused("rate_limited", "chat", "text", "spam")
		}
		roomtest.Wait(time.Second)
		r.Return(ben).Do("chat", "text", "calm")
	})
}

func TestASpectatorReturnsPastTheLockAndThePassword(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		watching := func(name string) room.Join { return room.Join{Role: "spectator", Key: key(name)} }
		ann, early := r.Host("Ann"), r.Enter(watching("early"))
		r.Enter(watching("reloading")).Drop()
		ann.Do("set_options", "password", "sesame")
		r.Enter(room.Join{Role: "spectator", Key: key("late"), Password: "sesame"})
		ann.Do("set_options", "locked", true)
		r.Restart(0)

		roomtest.Want(t, "id", r.Enter(watching("early")).ID, early.ID)
		r.Enter(watching("reloading"))
		r.Enter(watching("late"))
		for _, join := range []room.Join{watching("stranger"), {Key: key("early")}} {
			_, refusal := r.TryJoin(join)
			roomtest.Want(t, "refusal", refusal, room.RoomLocked)
		}
	})
}

func TestAReplacedNameIsGoneEverywhere(t *testing.T) {
	const rude = `Rude "names":{`
	check := func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Name: rude, Key: key("Ben")})
		ben.Do("chat", "text", "hello")
		var matches []string
		for range 3 {
			ann.Do("restart")
			matches = append(matches, ann.Await("started").Text("match"))
		}
		if !strings.Contains(r.Match(matches[0]).String(), "Rude") {
			t.Fatal("the replay never had the name")
		}
		ann.Do("rename", "member", ben.ID, "name", "Ben")
		r.Restart(0)
		ann = r.Return(ann)
		during := r.Peek()
		ann.Do("end")
		roomtest.Wait(time.Second)

		for _, shown := range []roomtest.Message{during, r.Peek(), r.Match(matches[0]), r.Match(matches[1]), r.Match(matches[2])} {
			if text := shown.String(); strings.Contains(text, "Rude") || !strings.Contains(text, `"Ben"`) {
				t.Errorf("the name was not replaced in %s", text)
			}
		}
		r.Return(ben).Do("leave")
		again := r.Enter(room.Join{Name: rude, Key: key("Ben")})
		roomtest.Want(t, "name on return", again.Welcome.Text("name"), "Ben")
		again.Refused("not_host", "rename", "name", rude)
	}
	inRoom(t, check)
	roomtest.Run(t, versus.Kind(), "", check)
}

func TestOnlyRoomsWithSomeoneInThemAreListed(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{Public: true})
		roomtest.Want(t, "before anyone comes", len(r.Hub.Listed()), 0)
		ann := r.Host("Ann")
		ann.Do("set_options", "locked", true)
		roomtest.Want(t, "locked", r.Hub.Listed()[0].Locked, true)
		ann.Drop()
		roomtest.Want(t, "once empty", len(r.Hub.Listed()), 0)
	})
}
