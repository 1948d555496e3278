package room_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
	"popline/room/puyo/lab"
)

func TestMalformedMessagesGetAnErrorAndChangeNothing(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		roomtest.Wait(0)
		writes := r.Journal.Appends()
		for text, id := range map[string]int{
			``: 0, `{`: 0, `[]`: 0, `null`: 0, `"chat"`: 0, `{"id":1}`: 1, `{"type":7,"id":2}`: 2,
			`{"type":"chat","text":"no id"}`:               0,
			`{"type":"chat","id":-1,"text":"a"}`:           0,
			`{"type":"chat","id":1.5,"text":"a"}`:          0,
			`{"type":"chat","id":"3","text":"a"}`:          0,
			`{"type":"chat","id":1e30,"text":"a"}`:         0,
			`{"type":"dance","id":4}`:                      4,
			`{"type":"join","id":5}`:                       5,
			`{"type":"chat","id":6,"text":5}`:              6,
			`{"type":"chat","id":7,"text":" \u200b"}`:      7,
			`{"type":"set_role","id":8,"role":"god"}`:      8,
			`{"type":"set_options","id":9,"options":[]}`:   9,
			`{"type":"call","id":10,"number":"seven"}`:     10,
			`{"type":"chat","id":11,"text":"a"} trailing `: 0,
		} {
			host.Write(text)
			if reply := host.Await("error", "ack"); reply.Text("code") != "bad_message" || reply.Int("id") != id {
				t.Errorf("%s: got %v", text, reply)
			}
		}
		host.Refused("bad_message", "chat", "text", strings.Repeat("가", 501))
		roomtest.Want(t, "journal writes", r.Journal.Appends(), writes)
		host.Do("chat", "text", strings.Repeat("가", 500), "unknown", true)
	})
}

func TestRepeatedCommandIsAckedAndDoesNothing(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host, watcher := r.Host("Ann"), r.Spectator()
		for _, c := range []*roomtest.Client{host, watcher} {
			c.Do("chat", "id", 5, "text", "once")
			c.Do("chat", "id", 5, "text", "twice")
			c.Do("chat", "id", 2, "text", "earlier")
		}
		r.Restart(0)
		host = r.Return(host)
		host.Do("chat", "id", 5, "text", "after a restart")
		roomtest.Want(t, "chat lines", len(r.Peek().List("room.chat")), 2)
	})
}

func TestAckFollowsEventsAndViews(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		r.Player("Ben")
		host.Do("start")
		var order []string
		for _, m := range host.Heard() {
			order = append(order, m.Type())
		}
		roomtest.Want(t, "order", strings.Join(order, " "), "welcome joined started view ack")
	})
}

func TestRateLimits(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		for range 600 {
			host.Do("set_options", "public", false)
			time.Sleep(time.Second / 60)
		}
		for range 200 {
			host.Do("set_options", "public", false)
		}
		host.Refused("rate_limited", "set_options", "public", true)
		time.Sleep(time.Second)
		roomtest.Want(t, "public", r.Peek().JSON("room.public"), "false")

		for range 10 {
			host.Do("chat", "text", "quick")
		}
		host.Refused("rate_limited", "chat", "text", "too quick")
		host.Refused("rate_limited", "rename", "name", "Noisy")
		host.Refused("rate_limited", "set_role", "role", "spectator")
		for range 64 {
			r.Spectator().Do("chat", "text", "from the crowd")
		}
		r.Spectator().Refused("rate_limited", "chat", "text", "one too many")
		roomtest.Want(t, "chat history", len(r.Peek().List("room.chat")), 50)
	})
}

func TestRestartDealsInThoseWaiting(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		host.Refused("bad_state", "end")
		host.Do("add_bot", "level", "easy")
		host.Do("start")
		first := host.Await("started").Text("match")
		friend := r.Player("Ben")
		friend.Refused("not_player", "call", "number", 1)
		host.Refused("bad_state", "start")
		host.Refused("bad_state", "set_options", "options", roomtest.Fields("size", 3))
		roomtest.Want(t, "record of a running match", r.Match(first) == nil, true)

		host.Do("restart")
		roomtest.Want(t, "winners", friend.Await("finished").JSON("winners"), "[]")
		roomtest.Want(t, "players", len(friend.Await("started").List("order")), 3)
		roomtest.Want(t, "cells", len(friend.Await("view").List("game.card")), 25)
		roomtest.Want(t, "ended match's record", r.Match(first).JSON("winners"), "[]")
	})
}

func TestMatchRecordHoldsTheGamesPublicEvents(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		host.Do("add_bot", "level", "easy")
		host.Do("start")
		host.Do("chat", "text", "private words")
		host.Await("called")
		heard := host.Heard("started", "called")
		r.Restart(time.Hour)
		host = r.Return(host)
		end := host.Await("finished")
		heard = append(heard, host.Heard("called", "finished")...)

		record := r.Match(end.Text("match"))
		roomtest.Want(t, "winners", record.JSON("winners"), end.JSON("winners"))
		roomtest.Want(t, "members", len(record.List("members")), 2)
		roomtest.Want(t, "opening view", record.JSON("view.called")+record.JSON("view.card")+record.JSON("view.cards"), "[]nullnull")
		roomtest.Want(t, "events", len(record.List("events")), len(heard))
		roomtest.Want(t, "first call's time", record.Int("events.1.at_ms"), 20_000)
		for i, live := range heard {
			stored := record.Object(fmt.Sprint("events.", i))
			delete(stored, "at_ms")
			roomtest.Want(t, "event", stored.String(), live.String())
		}
	})
}

// FuzzMessages sends any text to a running match and to a puyo room.
func FuzzMessages(f *testing.F) {
	for _, seed := range []string{
		`{"type":"join","name":"Ann","role":"player"}`, `{"type":"call","id":9,"number":3}`, `{"type":"chat","id":9,"text":"hi"}`,
		`{"type":"set_options","id":9,"options":{"size":3},"public":true}`, `{"type":"kick","id":9,"member":""}`,
		`{"type":"set_role","id":9,"role":"spectator"}`, `{"type":"add_bot","id":9,"level":"easy"}`, `{"type":"restart","id":9}`,
		`{"type":"set_field","id":9,"text":"RRRR.."}`, `{"type":"paint","id":9,"cells":[[12,0]],"colour":"R"}`, `{"id":1e99}`, `[`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := room.ParseJoin([]byte(text)); err != nil && !utf8.ValidString(err.Error()) && utf8.ValidString(text) {
			t.Errorf("the refusal is not text: %q", err)
		}
		for _, kind := range []room.Kind{bingo.Kind(firstOpen), lab.Kind()} {
			roomtest.Run(t, kind, "", func(t *testing.T, r *roomtest.Room) {
				host := r.Host("Ann")
				r.Player("Ben")
				host.Try("start")
				roomtest.Wait(0)
				replies, writes := len(host.Heard("ack", "error", "pong")), r.Journal.Appends()
				host.Write(text)
				roomtest.Wait(0)
				answers := host.Heard("ack", "error", "pong")[replies:]
				if len(answers) == 0 || answers[0].Type() == "error" && r.Journal.Appends() != writes {
					t.Errorf("got %v, and %d writes", answers, r.Journal.Appends()-writes)
				}
			})
		}
	})
}
