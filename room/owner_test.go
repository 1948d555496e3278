package room_test

import (
	"fmt"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func wordList(count int) (words []roomtest.Message) {
	for i := range count {
		words = append(words, roomtest.Fields("word", fmt.Sprint("word ", i), "clue", fmt.Sprint("clue ", i)))
	}
	return words
}

func wantRoles(t *testing.T, r *roomtest.Room, host, owner string) {
	t.Helper()
	now := r.Peek()
	roomtest.Want(t, "host", now.Text("room.host"), host)
	roomtest.Want(t, "owner", now.Text("room.owner"), owner)
}

func TestAnActingHostKeepsPlayGoingAndNoMore(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		teacher, pupil, other := r.Host("Teacher"), r.Player("Pupil"), r.Player("Other")
		teacher.Do("set_words", "words", wordList(25))
		teacher.Drop()
		roomtest.Wait(61 * time.Second)
		wantRoles(t, r, pupil.ID, teacher.ID)

		for _, command := range [][]any{
			{"get_words"}, {"set_words", "words", wordList(30)},
			{"set_options", "locked", false}, {"set_options", "password", "mine"}, {"set_options", "public", true},
			{"set_options", "options", roomtest.Fields("size", 3)},
			{"kick", "member", teacher.ID}, {"kick", "member", other.ID}, {"mute", "member", other.ID},
			{"rename", "member", teacher.ID, "name", "Rude"}, {"list_people"}, {"unban", "member", other.ID},
			{"set_owner", "member", other.ID}, {"set_co_host", "member", other.ID},
		} {
			pupil.Refused("not_host", command[0].(string), command[1:]...)
		}
		pupil.Do("add_bot", "level", "easy")
		pupil.Do("start")
		pupil.Do("end")

		teacher = r.Return(teacher)
		wantRoles(t, r, teacher.ID, teacher.ID)
		pupil.Refused("not_host", "start")
		teacher.Do("get_words")
		roomtest.Want(t, "words", len(teacher.Await("words").List("words")), 25)
	})
}

func TestARoomThatItsOwnerLeftCanStillKeepOrder(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben, cy := r.Host("Ann"), r.Player("Ben"), r.Player("Cy")
		ann.Do("leave")
		wantRoles(t, r, ben.ID, "")
		ben.Do("set_options", "options", roomtest.Fields("size", 3))
		ben.Do("kick", "member", cy.ID)
		ben.Refused("not_host", "get_words")
		ben.Refused("not_host", "set_options", "locked", true)
		ben.Refused("not_host", "set_options", "password", "mine")
		ben.Refused("not_host", "set_options", "options", roomtest.Fields("caller", "host"))

		ann = r.Host("Ann")
		wantRoles(t, r, ann.ID, ann.ID)
	})
}

func TestWhereTheHostCallsTheRoomWaits(t *testing.T) {
	roomtest.Run(t, bingo.Kind(firstOpen), `{"caller":"host"}`, func(t *testing.T, r *roomtest.Room) {
		teacher, pupil := r.Host("Teacher"), r.Player("Pupil")
		teacher.Do("start")
		teacher.Drop()
		roomtest.Want(t, "waiting", pupil.Await("waiting").JSON("waiting"), "true")
		roomtest.Wait(10 * time.Minute)
		wantRoles(t, r, teacher.ID, teacher.ID)
		pupil.Refused("not_host", "draw")

		r.Restart(time.Minute)
		pupil = r.Return(pupil)
		roomtest.Want(t, "waiting after a restart", pupil.Welcome.JSON("room.waiting"), "true")
		roomtest.Wait(10 * time.Minute)
		teacher = r.Return(teacher)
		roomtest.Want(t, "waiting", pupil.Await("waiting").JSON("waiting"), "false")
		teacher.Do("draw")

		teacher.Do("leave")
		late := r.Player("Late")
		roomtest.Wait(10 * time.Minute)
		wantRoles(t, r, "", "")
		late.Refused("not_host", "end")
	})
}

func TestACoHostRunsTheRoomButDoesNotOwnIt(t *testing.T) {
	roomtest.Run(t, bingo.Kind(firstOpen), `{"caller":"host"}`, func(t *testing.T, r *roomtest.Room) {
		teacher, pupil, aide := r.Host("Teacher"), r.Player("Pupil"), r.Player("Aide")
		teacher.Do("set_co_host", "member", aide.ID)
		aide.Do("get_words")
		aide.Do("mute", "member", pupil.ID)
		aide.Do("start")
		aide.Do("draw")
		aide.Refused("not_host", "kick", "member", teacher.ID)
		aide.Refused("not_host", "set_options", "password", "mine")
		aide.Refused("not_host", "set_owner", "member", pupil.ID)
		aide.Refused("not_host", "set_co_host", "member", pupil.ID)

		r.Restart(0)
		pupil, aide = r.Return(pupil), r.Return(aide)
		roomtest.Wait(61 * time.Second)
		wantRoles(t, r, aide.ID, teacher.ID)
		roomtest.Want(t, "waiting", r.Peek().Get("room.waiting"), nil)

		teacher = r.Return(teacher)
		teacher.Do("set_co_host", "member", aide.ID, "co_host", false)
		aide.Refused("not_host", "draw")
		teacher.Refused("bad_message", "set_co_host", "member", r.Spectator().ID)
		pupil.Refused("not_host", "draw")
	})
}

func TestHandingOverMovesEverything(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		const key = "the key of the new owner's page"
		ann, ben := r.Host("Ann"), r.Enter(room.Join{Name: "Ben", Key: key})
		ann.Do("set_owner", "member", ben.ID)
		ann.Refused("not_host", "set_owner", "member", ann.ID)
		r.Restart(0)
		ann, ben = r.Return(ann), r.Return(ben)
		wantRoles(t, r, ben.ID, ben.ID)
		ben.Do("kick", "member", ann.ID)
		_, refusal := r.TryJoin(room.Join{Token: r.Token})
		roomtest.Want(t, "the creator's token", refusal, room.Banned)

		ben.Do("leave")
		ben = r.Enter(room.Join{Key: key})
		wantRoles(t, r, ben.ID, ben.ID)
	})
}

func TestTheOwnerSetsChangesAndClearsThePassword(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		refusal := func(password string) room.ErrorCode {
			_, code := r.TryJoin(room.Join{Password: password})
			return code
		}
		ann.Do("set_options", "password", "first")
		roomtest.Want(t, "told", ben.Await("options").JSON("password"), "true")
		roomtest.Want(t, "without", refusal(""), room.BadPassword)
		ann.Do("set_options", "password", "second")
		ann.Do("set_options", "public", true)
		r.Restart(0)
		roomtest.Want(t, "the old one", refusal("first"), room.BadPassword)
		roomtest.Want(t, "the new one", refusal("second"), "")

		ann = r.Return(ann)
		ann.Refused("bad_message", "set_options", "password", "third", "options", roomtest.Fields("size", 99))
		roomtest.Want(t, "after a refusal", refusal("second"), "")
		ann.Do("set_options", "password", "")
		roomtest.Want(t, "once cleared", refusal(""), "")
	})
}
