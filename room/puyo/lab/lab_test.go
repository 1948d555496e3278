package lab_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/ai"
	"popline/internal/roomtest"
	"popline/room/puyo"
	"popline/room/puyo/lab"
)

// twoChain floats, and takes a nuisance with its first step.
const twoChain = "G.....\n......\nRG....\nRG....\nRRGO..\n"

func inLab(t *testing.T, options string, test func(t *testing.T, r *roomtest.Room)) {
	t.Helper()
	roomtest.Run(t, lab.Kind(ai.LabWorkers()...), options, test)
}

// floor writes the rows of a message's field that are not empty.
func floor(m roomtest.Message) string {
	return strings.TrimSpace(strings.ReplaceAll(strings.Trim(fmt.Sprint(m.List("field")), "[]"), "......", ""))
}

func TestChainIsPacedAndTheSameForEveryone(t *testing.T) {
	inLab(t, `{"step_ms":200}`, func(t *testing.T, r *roomtest.Room) {
		ann, early := r.Host("Ann"), r.Spectator()
		ann.Do("set_field", "text", twoChain)
		ann.Do("resolve")
		began := time.Now()
		for i, want := range []string{
			`fall 0 0 [] [[0,8,9]] G..... RG.... RG.... RRGO..`,
			`pop 1 40 [[10,0],[11,0],[12,0],[12,1]] null G..... RG.... RG.... RRGO..`,
			`fall 1 40 [] [[0,9,12],[1,11,12],[1,10,11]] .G.... GGGO..`,
			`pop 2 360 [[11,1],[12,0],[12,1],[12,2],[12,3]] null .G.... GGGO..`,
			`fall 2 360 [] null `,
		} {
			s := early.Await("snapshot")
			got := fmt.Sprintf("%s %d %d %s %s %s", s["phase"], s.Int("chain"), s.Int("score"), s.JSON("cells"), s.JSON("falls"), floor(s))
			roomtest.Want(t, "snapshot", got, want)
			roomtest.Want(t, "time", time.Since(began), time.Duration(i)*200*time.Millisecond)
			late := r.Peek().Object("game")
			for _, key := range []string{"field", "chain", "score", "phase", "cells"} {
				roomtest.Want(t, "latecomer's "+key, late.JSON(key), s.JSON(key))
			}
			ann.Refused("bad_state", "paint", "cells", [][]int{{12, 5}}, "colour", "R")
		}
		end := ann.Await("resolved")
		roomtest.Want(t, "result", fmt.Sprint(end["chains"], end["score"], floor(end)), "2 360")

		ann.Do("rewind")
		roomtest.Want(t, "rewound", floor(ann.Await("field")), "G.....  RG.... RG.... RRGO..")
		ann.Refused("bad_state", "rewind")
	})
}

func TestExamplesPopAsPromised(t *testing.T) {
	inLab(t, `{"step_ms":0}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		for _, example := range append(puyo.Examples(), puyo.Example{ID: "empty"}) {
			ann.Do("set_field", "text", example.Field.String())
			ann.Do("resolve")
			end := ann.Await("resolved")
			roomtest.Want(t, example.ID, end.Int("chains"), example.Chains)
			roomtest.Want(t, example.ID+" score", end.Int("score"), example.Field.Resolve().Score)
		}
	})
}

func TestChainGoesOnAtItsPaceAfterARestart(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("set_field", "text", twoChain)
		ann.Do("resolve")
		roomtest.Wait(700 * time.Millisecond)
		r.Restart(time.Hour)
		ann = r.Return(ann)
		resumed := time.Now()
		roomtest.Want(t, "phase", ann.Welcome.Text("game.phase"), "pop")
		roomtest.Want(t, "score", ann.Await("resolved").Int("score"), 360)
		roomtest.Want(t, "time for the rest", time.Since(resumed), 4*500*time.Millisecond)
	})
}

func TestEditing(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann, ben, watcher := r.Host("Ann"), r.Player("Ben"), r.Spectator()
		ann.Do("paint", "cells", [][]int{{12, 0}, {12, 1}}, "colour", "P")
		ben.Do("paint", "cells", [][]int{{12, 5}}, "colour", "O")
		watcher.Refused("not_player", "resolve")
		ann.Refused("bad_state", "start")
		for _, cells := range [][][]int{{{12, 2}, {13, 0}}, {{0, -1}}, {{1}}, {{1, 2, 3}}} {
			ann.Refused("bad_field", "paint", "cells", cells, "colour", "R")
		}
		ann.Refused("bad_message", "paint", "cells", [][]int{{0, 0}}, "colour", "X")
		ann.Refused("bad_message", "paint", "cells", [][]int{{0, 0}})
		fault := ann.Refused("bad_field", "set_field", "text", "RRGG..\nRRXG..")
		roomtest.Want(t, "place of the fault", fmt.Sprint(fault.Int("details.line"), fault.Int("details.column")), "2 3")
		ann.Refused("bad_message", "set_options", "options", roomtest.Fields("step_ms", 5001))
		roomtest.Want(t, "field", floor(r.Peek().Object("game")), "PP...O")
	})
}
