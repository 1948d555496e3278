package bingo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

var want = roomtest.Want[string]

func wordList(count int) (list []map[string]string) {
	for i := 1; i <= count; i++ {
		list = append(list, map[string]string{"word": fmt.Sprint("word ", i), "clue": fmt.Sprint("riddle ", i)})
	}
	return list
}

func teacher(r *roomtest.Room) *roomtest.Client {
	return r.Enter(room.Join{Token: r.Token, Role: "spectator"})
}

func TestPlayersArrangeTheirCards(t *testing.T) {
	play(t, `{"size":3,"pool":20,"arrange_seconds":60,"open_cards":true}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("add_bot", "level", "hard")
		ann.Do("start")
		own, dealt := slices.Sorted(slices.Values(ann.Await("view").Ints("game.card"))), ben.Await("view").JSON("game.card")
		for _, bad := range [][]int{nil, own[1:], append(slices.Clone(own[1:]), own[1]), append(slices.Clone(own[1:]), 999)} {
			ann.Refused("bad_card", "arrange", "card", bad)
		}
		ann.Refused("not_your_turn", "call", "number", own[0])
		ann.Do("arrange", "card", own)

		roomtest.Wait(50 * time.Second)
		r.Restart(time.Hour)
		ann, ben = r.Return(ann), r.Return(ben)
		roomtest.Wait(59 * time.Second)
		want(t, "cards on show while arranging", r.Peek().JSON("game.cards"), "null")
		want(t, "first turn", ben.Await("stage").Text("turn"), ann.ID)
		open := r.Peek().Object("game.cards")
		want(t, "Ann's card", fmt.Sprint(open.Ints(ann.ID)), fmt.Sprint(own))
		want(t, "the late player's card", open.JSON(ben.ID), dealt)
		ben.Refused("bad_state", "arrange", "card", open.Ints(ben.ID))

		// Nobody waits for a bot, or for someone who has left.
		ann.Do("restart")
		ann.Await("started")
		ann.Do("arrange", "card", ann.Await("view").Ints("game.card"))
		ben.Try("leave")
		roomtest.Wait(time.Millisecond)
		want(t, "stage", r.Peek().Text("game.stage"), "")
	})
}

func TestArrangingDoesNotWaitForAnOfflinePlayer(t *testing.T) {
	play(t, `{"arrange_seconds":600}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("start")
		ann.Do("arrange", "card", ann.Await("view").Ints("game.card"))
		roomtest.Wait(time.Minute)
		ben.Drop()
		roomtest.Wait(9 * time.Second)
		want(t, "stage within the grace", r.Peek().Text("game.stage"), "arranging")
		roomtest.Wait(2 * time.Second)
		want(t, "first turn", r.Peek().Text("game.turn"), ann.ID)
	})
}

func TestAClueKeepsItsAnswerUntilTheHostRevealsIt(t *testing.T) {
	play(t, `{"size":3,"words":true,"caller":"host"}`, func(t *testing.T, r *roomtest.Room) {
		host, ann := teacher(r), r.Player("Ann")
		host.Do("add_bot", "level", "easy")
		want(t, "no list", host.Refused("bad_state", "start").Text("reason"), "words_too_few")
		want(t, "short list", host.Refused("bad_state", "set_words", "words", wordList(8)).JSON("details"), `{"count":8,"need":9,"size":3}`)
		ann.Refused("not_host", "set_words", "words", wordList(9))
		host.Do("set_words", "words", wordList(12))
		ann.Refused("not_host", "get_words")
		host.Do("get_words")
		want(t, "the host's copy", host.Await("words").Text("words.11.clue"), "riddle 12")

		host.Do("start")
		host.Refused("bad_state", "set_words", "words", wordList(9))
		host.Refused("bad_number", "call", "number", 13)
		host.Refused("bad_state", "reveal")
		ann.Refused("not_host", "draw")
		ann.Refused("not_your_turn", "call", "number", ann.Await("view").Int("game.card.0"))
		if heard := fmt.Sprint(ann.Heard(), r.Peek()); strings.Contains(heard, "riddle") {
			t.Errorf("a clue got out: %s", heard)
		}
		before := r.Peek().Object("game")
		host.Do("call", "number", 7, "clue", true)
		host.Refused("bad_state", "draw")
		roomtest.Want(t, "fields of the clue: type, seq and text", len(ann.Await("clue")), 3)

		r.Restart(time.Hour)
		host, before["clue"] = r.Return(host), "riddle 7"
		want(t, "the view gains only the clue", r.Peek().JSON("game"), before.String())
		host.Do("reveal")
		want(t, "answer", host.Await("called").JSON("number"), "7")
		host.Refused("already_called", "call", "number", 7)
	})
}

func TestBotsPlayWordsOnForThreePlaces(t *testing.T) {
	for _, mode := range []string{`"caller":"turns"`, `"caller":"timer"`, `"claim":true`, `"claim":true,"caller":"timer"`} {
		play(t, `{"size":4,"lines":2,"words":true,"places":3,`+mode+`}`, func(t *testing.T, r *roomtest.Room) {
			host := teacher(r)
			host.Do("set_words", "words", wordList(200))
			for i := range 12 {
				host.Do("add_bot", "level", []string{"easy", "hard", "expert"}[i%3])
			}
			host.Do("start")
			end := host.Await("finished")
			var called []int
			for _, call := range host.Heard("called") {
				called = append(called, call.Int("number"))
			}
			want(t, "winners", end.JSON("winners"), end.JSON("podium.0.players"))
			roomtest.Want(t, "places", len(end.List("podium")), 3)
			for i := range 3 {
				calls := end.Int(fmt.Sprint("podium.", i, ".calls"))
				for _, id := range end.List(fmt.Sprint("podium.", i, ".players")) {
					card := end.Ints(fmt.Sprint("cards.", id))
					if linesOn(card, called[:calls], 4) < 2 || linesOn(card, called[:calls-1], 4) >= 2 {
						t.Errorf("%s: place %d did not finish on call %d", mode, i+1, calls)
					}
					for _, later := range host.Heard("called")[calls:] {
						roomtest.Want(t, "a placed player calls", later.Get("by") == id, false)
					}
				}
			}
		})
	}
}

// sameCards starts a match in which every card is 1 to 9 in order.
func sameCards(host *roomtest.Client, players ...*roomtest.Client) {
	host.Do("start")
	for _, p := range players {
		p.Do("arrange", "card", []int{1, 2, 3, 4, 5, 6, 7, 8, 9})
	}
}

func TestATieLostToTheCallerTakesSecondPlace(t *testing.T) {
	play(t, `{"size":3,"lines":1,"arrange_seconds":9,"places":2}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		sameCards(ann, ann, ben)
		for i, p := range []*roomtest.Client{ann, ben, ann} {
			p.Do("call", "number", i+1)
		}
		want(t, "podium", ben.Await("finished").JSON("podium"),
			fmt.Sprintf(`[{"beaten":[%[2]q],"calls":3,"players":[%[1]q]},{"calls":3,"players":[%[2]q]}]`, ann.ID, ben.ID))
	})
}

func TestTheServerChecksClaims(t *testing.T) {
	play(t, `{"size":3,"lines":1,"arrange_seconds":9,"caller":"host","claim":true,"places":2}`, func(t *testing.T, r *roomtest.Room) {
		host, ann, ben, cy, di := teacher(r), r.Player("Ann"), r.Player("Ben"), r.Player("Cy"), r.Player("Di")
		sameCards(host, ann, ben, cy, di)
		for number := 1; number <= 3; number++ {
			host.Do("call", "number", number)
		}
		want(t, "unmarked", ann.Refused("not_bingo", "claim").Text("reason"), "too_few_lines")
		ann.Refused("bad_number", "mark", "number", 999)
		for _, p := range []*roomtest.Client{ann, ben, cy} {
			for number := 1; number <= 3; number++ {
				p.Do("mark", "number", number)
			}
		}
		ann.Do("mark", "number", 9)
		want(t, "a wrong mark", ann.Refused("not_bingo", "claim").Text("details.label"), "9")
		ann.Do("mark", "number", 9, "on", false)
		ann.Do("claim")
		ann.Refused("bad_state", "claim")
		host.Refused("bad_state", "draw")

		r.Restart(time.Hour)
		host, ben, cy = r.Return(host), r.Return(ben), r.Return(cy)
		want(t, "marks after a restart", ben.Welcome.JSON("game.marks"), "[1,2,3]")
		roomtest.Wait(4 * time.Second)
		ben.Do("claim")
		want(t, "first place", host.Await("stage").JSON("podium.0.players"), fmt.Sprintf("[%q,%q]", ann.ID, ben.ID))
		host.Do("draw")
		cy.Do("claim")
		want(t, "second place", host.Await("finished").JSON("podium.1"), fmt.Sprintf(`{"calls":4,"players":[%q]}`, cy.ID))
	})
}

func TestAMatchEndsEvenIfNobodyClaims(t *testing.T) {
	for _, caller := range []string{"turns", "timer"} {
		play(t, fmt.Sprintf(`{"size":3,"pool":12,"claim":true,"caller":%q}`, caller), func(t *testing.T, r *roomtest.Room) {
			ann := r.Host("Ann")
			r.Player("Ben")
			ann.Do("start")
			want(t, "winners", ann.Await("finished").JSON("winners"), "[]")
		})
	}
}
