package lab_test

import (
	"fmt"
	"testing"
	"time"

	"popline/internal/roomtest"
)

// recordedGame fires a chain with its first move, and another with its third.
const recordedGame = "RRR...\nPairs: RB GG GG YY\nMoves: 4-up 1-up 1-up"

func TestOnlyAPasteThatLoadsInterruptsAChain(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", twoChain)
		ann.Do("resolve")
		ann.Refused("bad_field", "set_field", "text", "see you at five", "interrupt", true)
		ann.Refused("bad_state", "set_field", "text", "BB....")
		ann.Refused("bad_state", "clear", "interrupt", true)
		roomtest.Want(t, "score", ann.Await("resolved").Int("score"), 360)

		ann.Do("seek", "step", 0)
		ann.Do("resolve")
		ann.Do("set_field", "text", "BBBB..", "interrupt", true)
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "field", shown(r), "BBBB..")
	})
}

func TestNextMovePlaysTheMoveAndItsChain(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", recordedGame)
		ann.Do("next_move")
		roomtest.Want(t, "landing", floor(ann.Await("placed")), "...B.. RRRR..")
		roomtest.Want(t, "score", ann.Await("resolved").Int("score"), 40)
		for range 4 { // Faster than the chains, and twice too often.
			ann.Do("next_move")
		}
		for range 2 {
			ann.Do("go_to", "by", -1, "interrupt", true)
		}
		v := r.Peek().Object("game")
		roomtest.Want(t, "two moves back", fmt.Sprint(v["played"], v["chain"], v["score"], v["resolving"]), "1 1 40 false")
		ann.Do("seek", "by", -1)
		roomtest.Want(t, "that move's chain", shown(r), "...B.. RRRR..")
		ann.Do("undo")
		roomtest.Want(t, "stepping is nothing to undo", r.Peek().JSON("game.pairs"), "null")
	})
}

func TestRecordedMovesKeepTheirStartWhenItHasBeenPopped(t *testing.T) {
	for _, command := range []string{"next_move", "play_moves"} {
		inLab(t, "", func(t *testing.T, r *roomtest.Room) {
			ann := r.Host("Ann")
			ann.Do("set_field", "text", "RRRR..\nPairs: RB GG\nMoves: 5-up 1-up")
			ann.Do("seek", "step", 2)
			ann.Do(command)
			roomtest.Want(t, command, floor(ann.Await("placed")), "....B. RRRRR.")
			roomtest.Want(t, "moves", len(r.Peek().List("game.moves")), 2)
		})
	}
}

func TestEachOfTwoDragsAtOnceIsOneUndo(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		for column := range 3 {
			ann.Do("paint", "cells", [][]int{{12, column}}, "colour", "R", "stroke", 1)
			ben.Do("paint", "cells", [][]int{{12, 5 - column}}, "colour", "B", "stroke", 1)
		}
		r.Restart(time.Minute)
		ann = r.Return(ann)
		for _, step := range [][2]string{{"undo", "RRR..."}, {"undo", ""}, {"redo", "RRR..."}, {"redo", "RRRBBB"}} {
			ann.Do(step[0])
			roomtest.Want(t, step[0], shown(r), step[1])
		}
	})
}

func TestOnlyAPersonsOwnMoveNamesThem(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", recordedGame)
		ann.Do("next_move")
		roomtest.Want(t, "a step", ann.Await("placed").Text("by"), "")
		ann.Await("resolved")
		ann.Do("place", "column", 5)
		roomtest.Want(t, "a drop", ann.Await("placed").Text("by"), ann.ID)
	})
}
