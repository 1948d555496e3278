package bingo_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/ai"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

const fruit = `{"own_words":true,"topic":"Fruit","size":3,"lines":1,"write_seconds":60}`

// write fills a card's cells from the first. A dot leaves one empty.
func write(c *roomtest.Client, words ...string) {
	cells := map[int]string{}
	for cell, word := range words {
		if word != "." {
			cells[cell] = word
		}
	}
	c.Do("write", "words", cells)
}

// writeCards starts a match and takes it to the first call, which is the first player's.
func writeCards(players []*roomtest.Client, cards ...string) {
	players[0].Do("start")
	for i, player := range players {
		write(player, strings.Split(cards[i], ",")...)
		player.Do("ready")
	}
}

func TestWrittenWordsMatchInAnyForm(t *testing.T) {
	for _, pair := range []struct {
		called, written string
		same            bool
	}{
		{"Apple", "aPPLE", true}, {"apple", "ａｐｐｌｅ", true}, {"방울 토마토", "방울토마토", true}, {"ice cream", " ice\u3000\u200bcream ", true},
		{"사과", "\u1109\u1161\u1100\u116a", true}, {"バナナ", "ﾊﾞﾅﾅ", true}, {"café", "cafe\u0301", true}, {"Straße", "STRASSE", true},
		{"❤️", "❤", true}, {"café", "cafe", false}, {"배", "베", false}, {"バナナ", "ハナナ", false},
	} {
		play(t, fruit, func(t *testing.T, r *roomtest.Room) {
			ann, bob := r.Host("Ann"), r.Player("Bob")
			writeCards([]*roomtest.Client{ann, bob}, pair.called+",a,b", "c,d,"+pair.written)
			ann.Do("call", "number", 1)
			roomtest.Want(t, pair.written+" is marked", bob.Await("called").Get("cells."+bob.ID) != nil, pair.same)
		})
	}
}

func TestATopicMatchShowsNoUncalledWordBeforeItsEnd(t *testing.T) {
	play(t, fruit, func(t *testing.T, r *roomtest.Room) {
		ann, bob, cy, watcher := r.Host("Ann"), r.Player("Bob"), r.Player("Cy"), r.Spectator()
		ann.Do("set_options", "options", roomtest.Fields("open_cards", true))
		writeCards([]*roomtest.Client{ann, bob, cy}, "fig,plum,pear,ann-secret", "plum,x,y,bob-secret", "figs,pear,z,cy-secret")
		ann.Do("call", "number", 1)
		cy.Do("offer", "cell", 3, "number", 1)
		bob.Do("get_offers")
		ann.Refused("not_your_turn", "call", "number", 2)
		bob.Do("call", "number", 1)
		for owner, others := range map[string][]*roomtest.Client{"ann": {bob, cy, watcher}, "bob": {ann, cy, watcher}, "cy": {ann, bob, watcher}} {
			for _, other := range others {
				other.Sync()
				roomtest.Want(t, owner+"'s word is shown", strings.Contains(fmt.Sprint(other.Heard(), r.Peek()), owner+"-secret"), false)
			}
		}
		cy.Do("call", "number", 2)
		end := watcher.Await("finished")
		roomtest.Want(t, "winners", fmt.Sprint(end.List("winners")), fmt.Sprint([]string{ann.ID}))
		roomtest.Want(t, "marks", fmt.Sprint(end.Ints("cards."+ann.ID)), "[1 2 3 0 0 0 0 0 0]")
		roomtest.Want(t, "Bob's words", fmt.Sprint(end.List("written." + bob.ID)[:4]), "[plum x y bob-secret]")
	})
}

func TestWritingSurvivesARestartAndAPause(t *testing.T) {
	play(t, fruit, func(t *testing.T, r *roomtest.Room) {
		ann, bob := r.Host("Ann"), r.Player("Bob")
		ann.Do("start")
		write(ann, "fig", "plum", "pear", "F I G")
		ann.Refused("bad_card", "ready")
		ann.Refused("bad_card", "write", "words", map[int]string{4: strings.Repeat("가", 41)})
		ann.Refused("bad_message", "write", "words", map[int]string{9: "kiwi"})
		ann.Refused("bad_state", "write", "match", "another", "words", map[int]string{4: "kiwi"})
		bob.Refused("not_host", "begin_calls")
		ann.Do("pause")
		r.Restart(time.Minute)
		ann = r.Return(ann)
		roomtest.Wait(5 * time.Minute)
		roomtest.Want(t, "words", fmt.Sprint(ann.Welcome.List("game.own_words")[:4]), "[fig plum pear F I G]")
		roomtest.Want(t, "repeats", fmt.Sprint(ann.Welcome.Ints("game.repeats")), "[3]")
		ann.Do("resume")
		roomtest.Wait(59 * time.Second)
		roomtest.Want(t, "stage", r.Peek().Text("game.stage"), "arranging")
		roomtest.Wait(time.Second)
		ann.Refused("bad_state", "write", "words", map[int]string{4: "kiwi"})
		ann.Refused("bad_number", "call", "number", 4)
		// Bob wrote nothing, so he has no turn and no line.
		for number := range 3 {
			ann.Do("call", "number", number+1)
		}
		roomtest.Want(t, "winners", fmt.Sprint(ann.Await("finished").List("winners")), fmt.Sprint([]string{ann.ID}))
		roomtest.Want(t, "Bob's lines", r.Peek().Int("game.lines."+bob.ID), 0)
	})
}

func TestTheCallerOrTheHostRulesOnASynonym(t *testing.T) {
	play(t, fruit, func(t *testing.T, r *roomtest.Room) {
		ann, bob, cy, di := r.Host("Ann"), r.Player("Bob"), r.Player("Cy"), r.Player("Di")
		writeCards([]*roomtest.Client{ann, bob, cy, di}, "a,b,c,mandarin", "귤,d,e", "a,감귤,f", "감귤,g,h")
		ann.Do("call", "number", 1)
		bob.Do("call", "number", 1)
		cy.Refused("already_called", "offer", "cell", 1, "number", 1)
		cy.Refused("bad_number", "offer", "cell", 8, "number", 2)
		ann.Do("offer", "cell", 3, "number", 2)
		ann.Refused("not_host", "judge", "by", ann.ID, "serial", 1, "accept", true)
		bob.Do("judge", "by", ann.ID, "serial", 1)
		cy.Do("offer", "cell", 2, "number", 2)
		cy.Do("offer", "cell", 1, "number", 2)
		r.Restart(0)
		ann, bob, cy, di = r.Return(ann), r.Return(bob), r.Return(cy), r.Return(di)
		bob.Do("get_offers")
		roomtest.Want(t, "the caller sees the word", strings.Contains(bob.Await("offers").String(), "감귤"), true)
		di.Refused("not_host", "judge", "by", cy.ID, "serial", 2, "accept", true)
		bob.Refused("bad_state", "judge", "by", cy.ID, "serial", 1, "accept", true)
		bob.Do("judge", "by", cy.ID, "serial", 2, "accept", true)
		roomtest.Want(t, "Di's cell", di.Await("accepted").Get("cells."+di.ID), any(0.0))
		ann.Refused("bad_state", "judge", "by", cy.ID, "serial", 2, "accept", true)
	})
}

func TestASynonymCanWin(t *testing.T) {
	play(t, fruit, func(t *testing.T, r *roomtest.Room) {
		ann, bob := r.Host("Ann"), r.Player("Bob")
		writeCards([]*roomtest.Client{ann, bob}, "a,b,c,fig", "a,d,figs")
		ann.Do("call", "number", 1)
		bob.Do("call", "number", 2)
		ann.Do("call", "number", 4)
		bob.Do("offer", "cell", 2, "number", 3)
		ann.Do("judge", "by", bob.ID, "serial", 1, "accept", true)
		end := ann.Await("finished")
		record, err := r.Hub.Match(t.Context(), end.Text("match"))
		if err != nil {
			t.Fatal(err)
		}
		result, err := bingo.Kind().ResultOf(end.Text("match"), record)
		if err != nil {
			t.Fatal(err)
		}
		roomtest.Want(t, "mode", result.Mode, "topic")
		roomtest.Want(t, "Bob", result.Seats[1].Standing, room.Standing{Member: room.MemberID(bob.ID), Place: 1, Score: 1})
		roomtest.Want(t, "unrated", r.Peek().Text("room.unrated"), "topic")
	})
}

func TestAWrittenCardThatWasLeftNeverWins(t *testing.T) {
	play(t, fruit, func(t *testing.T, r *roomtest.Room) {
		ann, bob, cy := r.Host("Ann"), r.Player("Bob"), r.Player("Cy")
		writeCards([]*roomtest.Client{ann, bob, cy}, "a,b,.,c", "a,b,d", "e,f,g")
		ann.Do("call", "number", 1)
		bob.Do("leave")
		roomtest.Want(t, "a stand-in calls", ann.Await("called") != nil && ann.Await("called").Get("stand_in") == true, true)
		cy.Do("leave")
		// Ann has an empty cell in every line.
		roomtest.Want(t, "winners", len(ann.Await("finished").List("winners")), 0)
	})
}

func TestBotsWriteFromTheWordList(t *testing.T) {
	play(t, `{"own_words":true,"size":7,"lines":16}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
		for i := range 6 {
			host.Do("add_bot", "level", ai.BingoLevels[i%2])
		}
		roomtest.Want(t, "reason", host.Refused("bad_state", "start").Text("reason"), "no_topic")
		host.Do("set_options", "options", roomtest.Fields("topic", "Words"))
		roomtest.Want(t, "reason", host.Refused("bad_state", "start").Text("reason"), "bots_need_words")
		var list []roomtest.Message
		for i := range 1000 {
			list = append(list, roomtest.Fields("word", fmt.Sprint("word ", i)))
		}
		host.Do("set_words", "words", list)
		host.Do("start")
		roomtest.Want(t, "has a winner", len(host.Await("finished").List("winners")) > 0, true)
		roomtest.Want(t, "more calls than any pool has", len(host.Heard("called")) > 200, true)
	})
}

func TestABotDoesNotCallAWordThatASynonymHasJustMarked(t *testing.T) {
	// The bot's card is random, so one match in eight has it choose that word.
	for range 30 {
		playSynonymDuringBotTurn(t)
	}
}

func playSynonymDuringBotTurn(t *testing.T) {
	t.Helper()
	play(t, `{"own_words":true,"topic":"Letters","size":3,"lines":8}`, func(t *testing.T, r *roomtest.Room) {
		ann, bob := r.Host("Ann"), r.Player("Bob")
		ann.Do("add_bot", "level", "hard")
		var list []roomtest.Message
		for _, word := range strings.Split("abcdefghi", "") {
			list = append(list, roomtest.Fields("word", word))
		}
		ann.Do("set_words", "words", list)
		writeCards([]*roomtest.Client{ann, bob}, "a,b,c,d,e,f,g,h,i", "1,2,3,4,5,6,7,8,9")
		// Ann has the bot's words. She calls one, and gives Bob's call as another.
		ann.Do("call", "number", 1)
		bob.Do("call", "number", 1)
		ann.Do("offer", "cell", 1, "number", 2)
		bob.Do("judge", "by", ann.ID, "serial", 1, "accept", true)
		roomtest.Wait(3 * time.Second)
		calls := ann.Heard("called")
		roomtest.Want(t, "calls", len(calls), 3)
		roomtest.Want(t, "the bot's word is open", calls[2].Text("word") > "b", true)
	})
}

func TestTheNameFilterKeepsARudeWordOffACard(t *testing.T) {
	for filtered, want := range map[bool]string{true: `["fig","","","plum"][1,2]`, false: `["fig","rude","so rude","plum"]null`} {
		play(t, `{"own_words":true,"topic":"Fruit","size":3}`, func(t *testing.T, r *roomtest.Room) {
			r.Hub.SetNameFilter(func(name string) bool { return name == "rude" })
			ann, bob := r.Host("Ann"), r.Player("Bob")
			ann.Do("set_options", "options", roomtest.Fields("filter_names", filtered))
			ann.Do("start")
			write(bob, "fig", "rude", "so rude", "plum")
			saved := bob.Await("own_words")
			roomtest.Want(t, "the card", strings.Replace(saved.JSON("words"), `,"","","","",""]`, "]", 1)+saved.JSON("rude"), want)
		})
	}
}
