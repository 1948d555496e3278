package bingo_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room/bingo"
)

func TestAPauseStopsEveryClockAndOutlastsARestart(t *testing.T) {
	for name, c := range map[string]struct{ options, next string }{
		"a turn":    {`{"turn_seconds":5}`, "called"},
		"the timer": {`{"caller":"timer","call_seconds":5}`, "called"},
		"arranging": {`{"arrange_seconds":5}`, "stage"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, c.options, func(t *testing.T, r *roomtest.Room) {
				ann, ben := r.Host("Ann"), r.Player("Ben")
				ann.Refused("bad_state", "pause")
				ann.Do("start")
				roomtest.Wait(2 * time.Second)
				ben.Refused("not_host", "pause")
				ann.Do("pause")
				ann.Do("pause")
				roomtest.Wait(time.Hour)
				r.Restart(time.Hour)
				ann, ben = r.Return(ann), r.Return(ben)
				roomtest.Wait(time.Hour)
				view := r.Peek().Object("game")
				want(t, "while paused", view.JSON("paused")+view.JSON("deadline")+view.JSON("called"), "truenull[]")
				want(t, "a call", ann.Refused("bad_state", "call", "number", 1).Text("reason"), "paused")

				ben.Refused("not_host", "resume")
				ann.Do("resume")
				began := time.Now()
				roomtest.Want(t, "deadline", int64(ben.Await("resumed").Int("deadline")), began.Add(3*time.Second).UnixMilli())
				ben.Await(c.next)
				roomtest.Want(t, "the rest of the time", time.Since(began), 3*time.Second)
			})
		})
	}
}

func TestAPauseHoldsBotsAndAnOpenPlace(t *testing.T) {
	play(t, ``, func(t *testing.T, r *roomtest.Room) {
		host := teacher(r)
		host.Do("add_bot", "level", "easy")
		host.Do("add_bot", "level", "easy")
		host.Do("start")
		host.Do("pause")
		roomtest.Wait(time.Hour)
		roomtest.Want(t, "calls", len(host.Heard("called")), 0)
		host.Do("resume")
		host.Await("finished")
	})
	play(t, `{"size":3,"lines":1,"arrange_seconds":9,"caller":"host","claim":true}`, func(t *testing.T, r *roomtest.Room) {
		host, ann, ben := teacher(r), r.Player("Ann"), r.Player("Ben")
		sameCards(host, ann, ben)
		callEach(host, 1, 2, 3)
		host.Do("pause")
		host.Refused("bad_state", "draw")
		roomtest.Wait(time.Minute)
		markEach(ann, 1, 2, 3)
		ann.Do("claim")
		roomtest.Wait(time.Minute)
		host.Do("resume")
		began := time.Now()
		host.Await("finished")
		roomtest.Want(t, "time left to claim", time.Since(began), 5*time.Second)
	})
}

func callEach(host *roomtest.Client, numbers ...int) {
	for _, number := range numbers {
		host.Do("call", "number", number)
	}
}

func markEach(player *roomtest.Client, numbers ...int) {
	for _, number := range numbers {
		player.Do("mark", "number", number)
	}
}

func TestALatecomerGetsACardAndCanWin(t *testing.T) {
	play(t, `{"size":3,"lines":1,"caller":"host","claim":true,"late_cards":true}`, func(t *testing.T, r *roomtest.Room) {
		host, ann, watcher := teacher(r), r.Player("Ann"), r.Spectator()
		r.Player("Ben")
		host.Do("start")
		callEach(host, 1, 2, 3, 4)
		for i := range 20 {
			card := r.Player(fmt.Sprint("Late ", i)).Welcome.Ints("game.card")
			roomtest.Want(t, "lines on arrival", linesOn(card, []int{1, 2, 3, 4}, 3), 0)
		}
		watcher.Do("set_role", "role", "player")
		roomtest.Want(t, "a spectator who sits down", len(r.Return(watcher).Welcome.List("game.card")), 9)
		ann.Do("set_role", "role", "spectator")
		ann.Do("set_role", "role", "player")
		want(t, "a second card", r.Return(ann).Welcome.JSON("game.card"), "null")

		late := r.Player("Rude")
		card := late.Welcome.JSON("game.card")
		host.Do("rename", "member", late.ID, "name", "Zoe")
		r.Restart(time.Hour)
		host, late = r.Return(host), r.Return(late)
		want(t, "the card after a restart", late.Welcome.JSON("game.card"), card)
		callEach(host, 5, 6, 7, 8, 9)
		markEach(late, 1, 2, 3, 4, 5, 6, 7, 8, 9)
		late.Do("claim")
		match := host.Await("finished").Text("match")

		record, _ := r.Hub.Match(t.Context(), match)
		result, err := bingo.Kind().ResultOf(match, record)
		if err != nil {
			t.Fatal(err)
		}
		last := result.Seats[len(result.Seats)-1]
		want(t, "the latecomer's result", fmt.Sprint(last.Name, last.Place), "Zoe1")
		roomtest.Want(t, "the old name is in the replay", strings.Contains(string(record), "Rude"), false)
	})
}

func TestALatecomerInAHallGetsEveryCard(t *testing.T) {
	play(t, `{"style":"90","cards":3,"late_cards":true}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("start")
		ann.Await("called")
		late := r.Player("Late")
		roomtest.Want(t, "further cards", len(late.Welcome.List("game.more")), 2)
		ann.Do("set_role", "role", "spectator")
		ben.Do("leave")
		want(t, "winners", late.Await("finished").Text("winners.0"), late.ID)
	})
}

func TestALatecomerWaitsWithoutTheOptionOrInTurns(t *testing.T) {
	for _, options := range []string{`{"caller":"timer"}`, `{"late_cards":true}`} {
		play(t, options, func(t *testing.T, r *roomtest.Room) {
			ann := r.Host("Ann")
			r.Player("Ben")
			ann.Do("start")
			want(t, options, r.Player("Late").Welcome.JSON("game.card"), "null")
		})
	}
}

var departures = map[string]func(host, player *roomtest.Client){
	"left":     func(_, player *roomtest.Client) { player.Do("leave") },
	"watching": func(_, player *roomtest.Client) { player.Do("set_role", "role", "spectator") },
	"removed":  func(host, player *roomtest.Client) { host.Do("kick", "member", player.ID) },
}

func TestTheCardOfSomeoneWhoHasGoneNeverWins(t *testing.T) {
	for name, depart := range departures {
		for _, mode := range []string{`"caller":"turns"`, `"caller":"timer"`, `"caller":"timer","places":3`} {
			t.Run(name+mode, func(t *testing.T) {
				play(t, `{"size":3,"lines":1,"arrange_seconds":9,`+mode+`}`, func(t *testing.T, r *roomtest.Room) {
					host, ann, ben := teacher(r), r.Player("Ann"), r.Player("Ben")
					sameCards(host, ann, ben)
					depart(host, ann)
					end := host.Await("finished")
					want(t, "podium", fmt.Sprint(end.List("podium.0.players"), len(end.List("podium"))), "["+ben.ID+"] 1")
				})
			})
		}
		t.Run(name+" after claiming", func(t *testing.T) {
			play(t, `{"size":3,"lines":1,"arrange_seconds":9,"caller":"host","claim":true}`, func(t *testing.T, r *roomtest.Room) {
				host, ann, ben := teacher(r), r.Player("Ann"), r.Player("Ben")
				sameCards(host, ann, ben)
				callEach(host, 1, 2, 3)
				markEach(ann, 1, 2, 3)
				ann.Do("claim")
				depart(host, ann)
				roomtest.Wait(time.Minute)
				want(t, "winners so far", r.Peek().JSON("game.winners"), "null")
				depart(host, ben)
				want(t, "winners once nobody is left", host.Await("finished").JSON("winners"), "[]")
			})
		})
	}
}
