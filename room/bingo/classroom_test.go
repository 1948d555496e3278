package bingo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
)

const clueLesson = `{"size":3,"lines":1,"arrange_seconds":9,"caller":"host","claim":true,"words":true}`

func ask(host *roomtest.Client, number int) { host.Do("call", "number", number, "clue", true) }

func TestALayoutIsKeptWithoutReady(t *testing.T) {
	play(t, `{"size":3,"arrange_seconds":30}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		r.Player("Ben")
		ann.Do("start")
		ann.Do("arrange", "card", []int{9, 8, 7, 6, 5, 4, 3, 2, 1}, "draft", true)
		r.Restart(time.Minute)
		ann = r.Return(ann)
		want(t, "after a restart", ann.Welcome.JSON("game.card")+ann.Welcome.JSON("game.ready"), "[9,8,7,6,5,4,3,2,1]null")
		ann.Await("stage")
		want(t, "once time is up", ann.Await("view").JSON("game.card"), "[9,8,7,6,5,4,3,2,1]")
	})
}

func TestNobodyIsToldToUnmarkARightAnswer(t *testing.T) {
	play(t, clueLesson, func(t *testing.T, r *roomtest.Room) {
		host, ann, ben := teacher(r), r.Player("Ann"), r.Player("Ben")
		list := wordList(9)
		list[8]["clue"] = list[2]["clue"]
		host.Do("set_words", "words", list)
		sameCards(host, ann, ben)
		callEach(host, 1, 2)
		ask(host, 3)
		markEach(ann, 1, 2, 3, 9)
		want(t, "while the clue is on show", ann.Refused("not_bingo", "claim").Text("reason"), "clue_open")
		host.Do("reveal")
		// Word 9 has the same clue, so it was right too.
		ann.Do("claim")
	})
}

// TestNothingThatAPupilCanDoTellsTheAnswer plays the same lesson with two answers behind
// its clue. Until the reveal, everyone but the teacher must hear the same, whatever they try.
func TestNothingThatAPupilCanDoTellsTheAnswer(t *testing.T) {
	transcript := func(answer int) (heard string) {
		play(t, strings.Replace(clueLesson, "{", `{"open_cards":true,`, 1), func(_ *testing.T, r *roomtest.Room) {
			host, ann, ben := teacher(r), r.Player("Ann"), r.Player("Ben")
			list := wordList(9)
			list[answer-1]["clue"] = "the question"
			host.Do("set_words", "words", list)
			sameCards(host, ann, ben)
			callEach(host, 1, 2)
			markEach(ann, 1, 2)
			projector := r.Spectator()
			for _, c := range []*roomtest.Client{ann, ben} {
				c.Await("called")
				c.Await("called")
			}
			skip := map[*roomtest.Client]int{}
			roomtest.Wait(0)
			for _, c := range []*roomtest.Client{ann, ben, projector} {
				skip[c] = len(c.Heard())
			}
			ask(host, answer)
			for number := 3; number <= 9; number++ {
				ann.Do("mark", "number", number)
				ann.Try("claim")
				ann.Try("call", "number", number)
				ann.Do("mark", "number", number, "on", false)
			}
			for _, command := range []string{"get_words", "get_report", "reveal", "draw", "pick_words", "pause"} {
				ann.Try(command)
			}
			host.Do("pause")
			roomtest.Wait(0)
			for _, c := range []*roomtest.Client{ann, ben, projector} {
				heard += fmt.Sprint(c.Heard()[skip[c]:])
			}
			r.Restart(time.Minute)
			view := r.Return(ann).Welcome.Object("game")
			for _, byID := range []string{"cards", "lines", "names"} {
				view[byID] = view.Object(byID)[ann.ID]
			}
			heard = strings.NewReplacer(ann.ID, "ann", ben.ID, "ben", host.ID, "host").Replace(heard + view.String())
		})
		return heard
	}
	completesALine, doesNot := transcript(3), transcript(8)
	want(t, "all that was heard", completesALine, doesNot)
	roomtest.Want(t, "the clue was heard", strings.Count(doesNot, "the question"), 4)
	roomtest.Want(t, "a clue that was not asked", strings.Contains(doesNot, "riddle 5"), false)
}

func answersIn(report roomtest.Message, player int) string {
	var all []string
	for i := range report.List(fmt.Sprint("players.", player, ".answers")) {
		a := report.Object(fmt.Sprint("players.", player, ".answers.", i))
		all = append(all, strings.TrimSuffix(fmt.Sprint(a.Int("number"), " ", a.Text("verdict"), " for ", a.Int("during")), " for 0"))
	}
	return strings.Join(all, ", ")
}

func TestTheOwnerAloneGetsWhoMarkedWhat(t *testing.T) {
	play(t, strings.Replace(clueLesson, "{", `{"late_cards":true,`, 1), func(t *testing.T, r *roomtest.Room) {
		host, ann, ben, cy := teacher(r), r.Player("Ann"), r.Player("Ben"), r.Player("Cy")
		host.Do("set_words", "words", wordList(9))
		host.Do("set_co_host", "member", ben.ID, "co_host", true)
		sameCards(host, ann, ben, cy)
		ask(host, 1)
		markEach(ann, 1)
		markEach(ben, 5)
		host.Do("reveal")
		ben.Do("mark", "number", 5, "on", false)
		markEach(ben, 1)
		cy.Do("leave")
		host.Refused("bad_state", "get_report")

		r.Restart(time.Hour)
		host, ann, ben = r.Return(host), r.Return(ann), r.Return(ben)
		r.Player("Late")
		callEach(host, 2, 4)
		markEach(ann, 2)
		host.Do("end")
		r.Restart(time.Hour)
		host, ann, ben = r.Return(host), r.Return(ann), r.Return(ben)
		ann.Refused("not_host", "get_report")
		ben.Refused("not_host", "get_report")
		host.Do("get_report")
		report := host.Await("report")
		want(t, "Ann", answersIn(report, 0), "1 right, 2 right")
		want(t, "Ben", answersIn(report, 1), "5 wrong for 1, 1 after_reveal, 2 missed")
		want(t, "Cy, who left", answersIn(report, 2), "1 missed")
		want(t, "the latecomer", answersIn(report, 3), "2 missed")
		want(t, "a name and a clue", report.Text("names."+cy.ID)+", "+report.Text("clues.0"), "Cy, riddle 1")
		public := fmt.Sprint(ann.Welcome, ann.Heard(), r.Match(report.Text("match")))
		roomtest.Want(t, "answers in public", strings.Contains(public, "verdict"), false)
	})
}

func TestPickedWordsAreDrawnBeforeThoseThatFillTheCard(t *testing.T) {
	play(t, `{"caller":"host","claim":true,"words":true}`, func(t *testing.T, r *roomtest.Room) {
		host, ann := teacher(r), r.Player("Ann")
		r.Player("Ben")
		host.Do("set_words", "words", wordList(60), "picked", []string{"word 7", "word 40"})
		host.Do("start")
		words := ann.Await("view").List("game.words")
		var drawn []string
		for range 3 {
			host.Do("draw")
			drawn = append(drawn, words[ann.Await("called").Int("number")-1].(string))
		}
		want(t, "the first two", fmt.Sprint(slices.Sorted(slices.Values(drawn[:2]))), "[word 40 word 7]")
	})
}

func TestATeamSharesItsCardItsMarksAndItsPlace(t *testing.T) {
	play(t, `{"size":3,"lines":8,"caller":"host","claim":true,"teams":2,"late_cards":true}`, func(t *testing.T, r *roomtest.Room) {
		host, ann, ben, cy := teacher(r), r.Player("Ann"), r.Player("Ben"), r.Player("Cy")
		ann.Refused("not_host", "set_team", "member", ben.ID, "team", 1)
		ann.Refused("bad_message", "set_team", "team", 3)
		ann.Refused("not_host", "shuffle_teams")
		for _, p := range []*roomtest.Client{ann, ben, cy} {
			p.Do("set_team", "team", 1)
		}
		want(t, "one team", host.Refused("bad_state", "start").Text("reason"), "one_team")
		host.Do("set_team", "member", cy.ID, "team", 2)
		host.Do("start")
		ann.Refused("bad_state", "set_team", "team", 2)
		want(t, "a teammate's card", ann.Await("view").JSON("game.card"), ben.Await("view").JSON("game.card"))
		callEach(host, 1, 2, 3, 4, 5, 6, 7, 8)
		markEach(ann, 1, 2, 3, 4)
		markEach(cy, 1)
		late := r.Player("Late")
		want(t, "the latecomer's team and marks", late.Welcome.JSON("game.teams."+late.ID)+late.Welcome.JSON("game.marks"), "2[1]")

		r.Restart(time.Hour)
		host, ann, ben = r.Return(host), r.Return(ann), r.Return(ben)
		callEach(host, 9)
		markEach(ben, 5, 6, 7, 8, 9)
		ann.Do("claim")
		want(t, "winners", host.Await("finished").JSON("winners"), fmt.Sprintf("[%q,%q]", ann.ID, ben.ID))
		host.Do("get_report")
		want(t, "Ann's own answers", answersIn(host.Await("report"), 0), "1 right, 2 right, 3 right, 4 right")
	})
}

func TestTeamsAreEvenUnratedAndPlayInTurns(t *testing.T) {
	play(t, `{"teams":3,"places":3}`, func(t *testing.T, r *roomtest.Room) {
		host := teacher(r)
		want(t, "unrated", host.Welcome.Text("room.unrated"), "teams")
		host.Refused("bad_message", "set_options", "options", roomtest.Fields("teams", 1))
		host.Refused("bad_message", "set_options", "options", roomtest.Fields("arrange_seconds", 9))
		for range 9 {
			host.Do("add_bot", "level", "hard")
		}
		host.Do("start")
		end, teams := host.Await("finished"), r.Peek().Object("game.teams")
		for i := range end.List("podium") {
			sizes := map[any]int{}
			for _, id := range end.List(fmt.Sprint("podium.", i, ".players")) {
				sizes[teams[id.(string)]]++
			}
			for _, size := range sizes {
				roomtest.Want(t, "teammates in one place", size, 3)
			}
		}
		roomtest.Want(t, "a place was taken", len(end.List("winners")) > 0, true)
	})
}

func TestRudeNamesAreKeptOffTheWall(t *testing.T) {
	play(t, ``, func(t *testing.T, r *roomtest.Room) {
		r.Hub.SetNameFilter(func(name string) bool { return strings.HasPrefix(name, "Rude") })
		host, early := r.Host("Teacher"), r.Player("Rude early")
		want(t, "without the option", early.Welcome.Text("name"), "Rude early")
		host.Do("set_options", "options", roomtest.Fields("filter_names", true))
		late := r.Player("Rude late")
		want(t, "renaming", late.Refused("bad_message", "rename", "name", "Rude again").Text("reason"), "rude_name")
		roomtest.Want(t, "a rude name on the roster", strings.Contains(r.Peek().JSON("room.members"), "Rude"), false)
		host.Do("rename", "member", late.ID, "name", "Rudeus")
		want(t, "a real name that the host gives", r.Return(late).Welcome.Text("name"), "Rudeus")
	})
}
