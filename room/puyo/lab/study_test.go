package lab_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo/lab"
)

func shown(r *roomtest.Room) string { return floor(r.Peek().Object("game")) }

func TestToolsAndSharedHistory(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Refused("bad_state", "undo")
		ann.Do("paint", "cells", [][]int{{12, 0}}, "colour", "R", "stroke", 1)
		ann.Do("paint", "cells", [][]int{{12, 1}}, "colour", "R", "stroke", 1)
		ben.Do("insert", "cell", []int{12, 0}, "colour", "G")
		ben.Do("mirror")
		ben.Do("insert", "cell", []int{12, 5}, "colour", ".")
		r.Restart(time.Minute)
		ann = r.Return(ann)
		fields := []string{"....RR", ".....R ....RG", "R..... GR....", "RR....", ""}
		for i := range 4 {
			roomtest.Want(t, "field", shown(r), fields[i])
			ann.Do("undo")
		}
		roomtest.Want(t, "field before the stroke", shown(r), "")
		ann.Do("redo")
		roomtest.Want(t, "redone", shown(r), "RR....")
		ann.Do("set_field", "text", strings.Repeat("O.....\n", 13))
		ann.Refused("bad_state", "redo")
		ann.Refused("bad_message", "insert", "cell", []int{12, 0}, "colour", "R")

		for range 70 {
			ann.Do("mirror")
			roomtest.Wait(time.Second)
		}
		undone := 0
		for ; ann.Try("undo").Type() == "ack"; undone++ {
			roomtest.Wait(time.Second)
		}
		roomtest.Want(t, "depth of the history", undone, 50)
	})
}

func TestTheHostsLockLeavesOnlyPlayback(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ben.Refused("not_host", "lock")
		ann.Do("lock")
		ann.Do("set_field", "text", twoChain)
		for _, command := range []string{"set_field", "paint", "clear", "undo", "place", "build", "open_puzzle"} {
			ben.Refused("not_host", command)
		}
		ben.Do("seek", "step", 1)
		roomtest.Want(t, "latecomer's lock", r.Peek().JSON("game.locked"), "true")
		ann.Do("lock", "locked", false)
		ben.Do("clear")
	})
}

func TestPlaybackIsSharedAndSurvivesARestart(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", twoChain)
		set := ann.Await("field")
		roomtest.Want(t, "order", fmt.Sprint(set.List("order")[8:]), "[2..... ...... 12.... 12.... 1122..]")
		roomtest.Want(t, "step 2", set.JSON("steps.1"), `{"colour_bonus":0,"group_bonus":0,"nuisance":5,"power":8,"puyos":4,"score":320}`)
		ann.Do("resolve")
		roomtest.Wait(600 * time.Millisecond)
		ann.Do("pause")
		r.Restart(time.Minute)
		ann = r.Return(ann)
		roomtest.Wait(time.Minute)
		moment := func() string {
			v := r.Peek().Object("game")
			return fmt.Sprint(v["paused"], v["chain"], v["score"], " ", floor(v))
		}
		roomtest.Want(t, "paused", moment(), "true 1 40 G..... RG.... RG.... RRGO..")
		ann.Do("seek", "step", 3)
		roomtest.Want(t, "end", moment(), "false 2 360 ")
		ann.Refused("bad_message", "seek", "step", 4)
		ann.Do("seek", "step", 2)
		roomtest.Want(t, "step 2", moment(), "true 2 360 .G.... GGGO..")
		ann.Do("set_speed", "step_ms", 100)
		ann.Do("resolve")
		began := time.Now()
		roomtest.Want(t, "score", ann.Await("resolved").Int("score"), 360)
		roomtest.Want(t, "time for the rest", time.Since(began), 100*time.Millisecond)
		ann.Do("undo")
		roomtest.Want(t, "undone", shown(r), "G.....  RG.... RG.... RRGO..")
	})
}

// A preview must not promise a pop in the hidden row.
func TestTheHiddenRowIsNotNumbered(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", strings.Repeat("R.....\n", 4)+strings.Repeat("O.....\n", 9))
		roomtest.Want(t, "order", ann.Await("field").JSON("order"), "null")
	})
}

func TestALinksMovesArePlayedAndWalked(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", "https://www.puyop.com/s/_080810")
		roomtest.Want(t, "pairs", ann.Await("field").JSON("pairs"), `["RR","RR","RG"]`)
		ann.Do("play_moves")
		roomtest.Want(t, "chains", ann.Await("resolved").Int("chains"), 1)
		ann.Await("auto")
		ann.Do("go_to", "played", 1)
		roomtest.Want(t, "after one move", shown(r), "R..... R.....")
		ann.Refused("bad_move", "place", "column", 5, "piece", 0)
		ann.Refused("bad_move", "place", "column", 5, "rotation", 1)
		ann.Do("place", "column", 5, "piece", 1)
		ann.Do("undo")
		roomtest.Want(t, "moves", r.Peek().Int("game.moves.1.column"), 0)
	})
}

func TestPuzzlesAreJudgedAndSolved(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Refused("bad_state", "solve")
		ann.Refused("bad_message", "open_puzzle", "puzzle", "none")
		ann.Refused("bad_field", "set_goal", "goal", roomtest.Fields("kind", 99))
		ann.Do("open_puzzle", "puzzle", "first-pop")
		ann.Do("place", "column", 5)
		roomtest.Want(t, "verdict", ann.Await("placed").Text("verdict"), "failed")
		ann.Do("solve")
		roomtest.Want(t, "status", ann.Await("solution").Text("status"), "solved")
		roomtest.Want(t, "verdict", ann.Await("placed").Text("verdict"), "solved")
		ann.Await("auto")
		ann.Do("go_to", "played", 0)
		ann.Do("hint")
		roomtest.Want(t, "hint", ann.Await("hint").Int("chains"), 1)
		ann.Do("set_goal", "goal", roomtest.Fields("kind", 31, "n", 2))
		ann.Do("solve")
		roomtest.Want(t, "status", ann.Await("solution").Text("status"), "none")
		roomtest.Want(t, "puzzle after an edit", r.Peek().Text("game.puzzle"), "")
	})
}

func TestPopsAddUpOverAnAttempt(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		standing := func() string { return r.Peek().JSON("game.popped") + " " + r.Peek().JSON("game.verdict") }
		ann.Do("set_field", "text", "RR..GG\nPairs: RR GG\nGoal: pop exactly 8 puyos")
		ann.Do("place", "column", 0)
		ann.Await("resolved")
		r.Restart(time.Minute)
		ann = r.Return(ann)
		roomtest.Want(t, "after the reds", standing(), "4 null")
		ann.Do("hint")
		hint := ann.Await("hint")
		ann.Do("place", "column", hint.Int("move.column"), "rotation", hint.Int("move.rotation"))
		ann.Await("resolved")
		roomtest.Want(t, "after the greens", standing(), `8 "solved"`)
		ann.Do("go_to", "played", 1)
		roomtest.Want(t, "a move back", standing(), "4 null")
		ann.Do("go_to", "played", 2)
		roomtest.Want(t, "a move on", standing(), `8 "solved"`)
	})
}

func TestASearchStallsNothingAndCanBeCancelled(t *testing.T) {
	var searches atomic.Int32
	endless := room.Bot{Name: lab.Solver, Think: func(ctx context.Context, _ room.Task) (room.Command, error) {
		searches.Add(1)
		defer searches.Add(-1)
		<-ctx.Done()
		return room.Command{}, ctx.Err()
	}}
	roomtest.Run(t, lab.Kind(endless), "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("open_puzzle", "puzzle", "first-pop")
		for _, ending := range []string{"stop", "mirror"} {
			ann.Do("solve")
			ann.Do("chat", "text", "still here")
			roomtest.Wait(time.Second)
			roomtest.Want(t, "searches", searches.Load(), 1)
			ann.Do(ending)
			roomtest.Wait(time.Second)
			roomtest.Want(t, "searches after "+ending, searches.Load(), 0)
		}
	})
}
