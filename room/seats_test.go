package room_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func TestNewerConnectionTakesTheSeat(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host, old := r.Host("Ann"), r.Player("Ben")
		old.Do("chat", "text", "hello")
		newer := r.Enter(room.Join{Token: old.Token, Name: "Other", Role: "spectator"})
		roomtest.Want(t, "old tab's close", old.AwaitClose(), 4001)
		roomtest.Want(t, "seat", newer.ID, old.ID)
		roomtest.Want(t, "last id", newer.Welcome.Int("last_id"), 1)
		wantNames(t, newer.Welcome, "Ann", "Ben")

		old.Write(`{"type":"leave","id":2}`)
		old.Drop()
		newer.Do("chat", "text", "still here")
		host.Sync()
		roomtest.Want(t, "presence messages", len(host.Heard("presence", "left")), 0)
	})
}

func TestANameGivesNoSeat(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		ann.Drop()
		for i, name := range []string{"Ann", "A\u200bnn", "Аnn", "ＡＮＮ"} {
			other := r.Player(name)
			if other.ID == ann.ID || other.Welcome.Get("game.card") != nil || other.Welcome.Text("room.host") != ann.ID {
				t.Errorf("%q got something of Ann's: %v", name, other.Welcome)
			}
			if got := other.Welcome.Text("name"); !strings.HasSuffix(got, fmt.Sprint(" ", i+2)) {
				t.Errorf("%q was named %q", name, got)
			}
		}
		watcher := r.Enter(room.Join{Name: "ann", Role: "spectator"})
		roomtest.Want(t, "spectator's name", watcher.Welcome.Text("name"), "ann 6")
		_, refusal := r.TryJoin(room.Join{Token: ann.ID})
		roomtest.Want(t, "an id as a token", refusal, room.BadToken)
	})
}

func TestKeyMakesJoiningSafeToRepeat(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Host("Ann")
		player := room.Join{Name: "Ben", Key: strings.Repeat("b", 20)}
		first := r.Enter(player)
		r.Restart(0)
		roomtest.Want(t, "token after a lost welcome", r.Enter(player).Token, first.Token)

		spectator := room.Join{Name: "Cy", Role: "spectator", Key: strings.Repeat("c", 20)}
		r.Enter(spectator).Do("chat", "id", 1, "text", "once")
		again := r.Enter(spectator)
		again.Do("chat", "id", 1, "text", "once")
		r.Restart(0)
		r.Enter(spectator).Do("chat", "id", 1, "text", "once")
		r.Enter(spectator).Do("set_role", "id", 2, "role", "player")
		seated := r.Enter(spectator)
		seated.Do("set_role", "id", 2, "role", "player")
		wantNames(t, seated.Welcome, "Ann", "Ben", "Cy")
		roomtest.Want(t, "chat lines", len(seated.Welcome.List("room.chat")), 1)

		_, refusal := r.TryJoin(room.Join{Key: "guessable"})
		roomtest.Want(t, "short key", refusal, room.BadMessage)
	})
}

func TestRename(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben, watcher := r.Host("Ann"), r.Player("Ben"), r.Spectator()
		ben.Do("rename", "name", " ann ")
		roomtest.Want(t, "taken name", ann.Await("renamed").Text("name"), "ann 2")
		ann.Do("rename", "name", "ANN")
		roomtest.Want(t, "own name", ann.Await("you").Text("name"), "ANN")
		watcher.Do("rename", "name", "Ben")
		watcher.Do("chat", "text", "hi")
		roomtest.Want(t, "freed name", ann.Await("chat").Text("name"), "Ben")
		watcher.Drop()
		roomtest.Want(t, "name after its spectator left", r.Player("Ben").Welcome.Text("name"), "Ben")
	})
}

func TestSeatsRunOutAndSpectatorsDoNot(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		var last *roomtest.Client
		for range 63 {
			last = r.Player("")
		}
		_, refusal := r.TryJoin(room.Join{})
		roomtest.Want(t, "65th player", refusal, room.RoomFull)
		host.Refused("room_full", "add_bot", "level", "easy")
		watcher := r.Spectator()
		roomtest.Want(t, "spectator's token", watcher.Token, "")
		watcher.Refused("room_full", "set_role", "role", "player")

		last.Do("set_role", "role", "spectator")
		watcher.Do("set_role", "role", "player")
		watcher.Token = watcher.Await("you").Text("token")
		back := r.Return(watcher)
		roomtest.Want(t, "id of the new player", back.ID, watcher.ID)
		roomtest.Want(t, "its last id", back.Welcome.Int("last_id"), 2)
		roomtest.Want(t, "role of the former player", r.Return(last).Welcome.Text("role"), "spectator")
	})
}

func TestLeavingAndKickingVoidTheToken(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben, cy, watcher := r.Host("Ann"), r.Player("Ben"), r.Player("Cy"), r.Spectator()
		ben.Refused("not_host", "kick", "member", cy.ID)
		ann.Refused("bad_message", "kick", "member", ann.ID)
		ann.Refused("bad_message", "remove_bot", "member", cy.ID)
		ben.Do("leave")
		ann.Do("kick", "member", cy.ID)
		ann.Do("kick", "member", watcher.ID)
		roomtest.Want(t, "leaver's close", ben.AwaitClose(), 1000)
		roomtest.Want(t, "kicked close", cy.AwaitClose(), 4002)
		roomtest.Want(t, "kicked spectator's close", watcher.AwaitClose(), 4002)
		for gone, want := range map[*roomtest.Client]room.ErrorCode{ben: room.BadToken, cy: room.Banned} {
			_, refusal := r.TryJoin(room.Join{Token: gone.Token})
			roomtest.Want(t, "old token", refusal, want)
		}
		wantNames(t, r.Peek(), "Ann")
	})
}

func TestOfflinePlayerLeavesTheLobbyAndCanReturn(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ben.Drop()
		dropped := time.Now()
		roomtest.Want(t, "online", ann.Await("presence").Get("online"), any(false))
		roomtest.Want(t, "reason", ann.Await("left").Text("reason"), "away")
		roomtest.Want(t, "time to leave", time.Since(dropped), 5*time.Minute)

		back := r.Return(ben)
		roomtest.Want(t, "id", ann.Await("joined").Text("member.id"), ben.ID)
		wantNames(t, back.Welcome, "Ann", "Ben")
	})
}

func TestPlayerAsleepAtTheStartLandsInTheMatch(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ben.Drop()
		roomtest.Wait(2 * time.Minute)
		ann.Do("start")
		roomtest.Want(t, "cells on the card", len(r.Return(ben).Welcome.List("game.card")), 25)
	})
}

func TestHostPassesOnAndReturns(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben, cy := r.Host("Ann"), r.Player("Ben"), r.Player("Cy")
		ann.Drop()
		dropped := time.Now()
		roomtest.Want(t, "heir", cy.Await("host").Text("host"), ben.ID)
		roomtest.Want(t, "time to pass on", time.Since(dropped), time.Minute)
		ben.Do("start")

		ann = r.Return(ann)
		roomtest.Want(t, "host on the creator's return", ann.Welcome.Text("room.host"), ann.ID)
		ben.Refused("not_host", "end")
		ann.Do("leave")
		ben.Do("end")

		again := r.Host("Ann")
		roomtest.Want(t, "host when the creator comes anew", again.Welcome.Text("room.host"), again.ID)
	})
}

func TestRoomIsNeverLeftWithoutAHost(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		early := r.Player("Ben")
		early.Refused("not_host", "add_bot", "level", "easy")
		roomtest.Want(t, "host when the creator never comes", early.Await("host").Text("host"), early.ID)
		early.Do("leave")
		next := r.Player("Cy")
		next.Do("add_bot", "level", "easy")
	})
}

func TestHostMayWatchBots(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
		host.Do("add_bot", "level", "easy")
		host.Refused("bad_state", "start")
		host.Do("add_bot", "level", "easy")
		host.Refused("bad_message", "add_bot", "level", "")
		host.Do("start")
		roomtest.Want(t, "winners", len(host.Await("finished").List("winners")) > 0, true)
		wantNames(t, r.Return(host).Welcome, "Easy bot", "Easy bot 2")
	})
}

func TestSpectatorCountsAreBatched(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		roomtest.Wait(0)
		writes := r.Journal.Appends()
		var crowd []*roomtest.Client
		for range 300 {
			crowd = append(crowd, r.Spectator())
			roomtest.Wait(10 * time.Millisecond)
		}
		roomtest.Wait(time.Second)
		counts := host.Heard("spectators")
		roomtest.Want(t, "counts in 4 s", len(counts), 4)
		roomtest.Want(t, "last count", counts[len(counts)-1].Int("count"), 300)
		roomtest.Want(t, "journal writes", r.Journal.Appends(), writes)

		roomtest.Want(t, "counts sent to a large crowd", len(crowd[200].Heard("spectators")), 0)
		host.Do("chat", "text", "hello")
		roomtest.Want(t, "count with the next event", crowd[200].Await("spectators").Int("count"), 300)
	})
}

func TestRememberedPeopleAreBounded(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Host("Ann")
		var visitors []*roomtest.Client
		for range 300 {
			visitor := r.Player("")
			visitor.Do("set_role", "role", "spectator")
			visitor.Drop()
			visitors = append(visitors, visitor)
		}
		_, refusal := r.TryJoin(room.Join{Token: visitors[0].Token})
		roomtest.Want(t, "oldest token", refusal, room.BadToken)
		roomtest.Want(t, "recent token", r.Return(visitors[100]).ID, visitors[100].ID)
	})
}

func TestPassword(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{Password: "비밀 42"})
		r.Restart(0)
		r.Host("Ann")
		for _, password := range []string{"", "wrong"} {
			_, refusal := r.TryJoin(room.Join{Password: password, Role: "spectator"})
			roomtest.Want(t, "password "+password, refusal, room.BadPassword)
		}
		ben := r.Enter(room.Join{Password: " \u1107\u1175\u1106\u1175\u11af ４２"})
		_, refusal := r.TryJoin(room.Join{Password: "wrong"})
		roomtest.Want(t, "wrong after right", refusal, room.BadPassword)
		roomtest.Want(t, "return without it", r.Return(ben).ID, ben.ID)
	})
}

func TestCodesAndTheList(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		code := r.Code
		r.Code = " " + strings.ToLower(code[:3]) + "-" + code[3:]
		host := r.Host("Ann")
		roomtest.Want(t, "code", host.Welcome.Text("room.code"), code)
		roomtest.Want(t, "private rooms listed", len(r.Hub.Listed()), 0)

		host.Do("set_options", "public", true)
		r.Spectator()
		roomtest.Wait(0)
		listed := r.Hub.Listed()
		if len(listed) != 1 || listed[0].Code != code || listed[0].Players != 1 || listed[0].Spectators != 1 {
			t.Errorf("listed %+v", listed)
		}
		for _, r.Code = range []string{"AAAAAA", "", "000000", code + "A"} {
			_, refusal := r.TryJoin(room.Join{})
			roomtest.Want(t, "code "+r.Code, refusal, room.NoRoom)
		}
	})
}

func TestAGameMaySeatAHall(t *testing.T) {
	kind := bingo.Kind()
	kind.Seats = func(options any) int {
		if encoded, _ := json.Marshal(options); strings.Contains(string(encoded), `"caller":"host"`) {
			return 70
		}
		return 0
	}
	roomtest.Run(t, kind, `{"caller":"host"}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		roomtest.Want(t, "seats", ann.Welcome.Int("room.seats"), 70)
		var players []*roomtest.Client
		for range 69 {
			players = append(players, r.Player(""))
		}
		_, refusal := r.TryJoin(room.Join{})
		roomtest.Want(t, "one more", refusal, room.RoomFull)
		byTurns := map[string]any{"caller": "turns"}
		roomtest.Want(t, "a smaller game", ann.Refused("bad_state", "set_options", "options", byTurns).Text("reason"), "too_many_players")
		for _, p := range players[:6] {
			ann.Do("kick", "member", p.ID)
		}
		ann.Do("set_options", "options", byTurns)
		roomtest.Want(t, "seats now", ann.Await("options").Int("seats"), 64)
	})
}
