package lab_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
)

func TestABotBuildsAChainAndLeavesItToBeStudied(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("set_field", "text", "R.....")
		ben.Refused("bad_message", "build", "level", "genius")
		ben.Do("build", "level", "normal")
		ann.Await("placed")
		began := time.Now()
		ann.Await("placed")
		roomtest.Want(t, "pace", time.Since(began), 500*time.Millisecond)
		ann.Refused("bad_state", "place", "column", 0)
		r.Restart(time.Minute)
		ann = r.Return(ann)
		fired := ann.Await("resolved")
		for fired.Int("chains") < 4 {
			fired = ann.Await("resolved")
		}
		studied := func() string {
			v := r.Peek().Object("game")
			return fmt.Sprintf("%d %d %q", len(v.List("steps")), v.Int("score"), v.Text("auto"))
		}
		want := fmt.Sprintf(`%d %d ""`, fired.Int("chains"), fired.Int("score"))
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "the chain a minute later", studied(), want)

		ann.Do("build", "level", "normal")
		roomtest.Want(t, "the next field", floor(ann.Await("field", "placed")), "")
		ann.Await("placed")
		ann.Do("stop")
		placed := len(ann.Heard("placed"))
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "pairs placed", len(ann.Heard("placed")), placed)
		ann.Do("undo")
		roomtest.Want(t, "the chain after an undo", studied(), want)
		ann.Do("undo")
		roomtest.Want(t, "field before the bot", floor(r.Peek().Object("game")), "R.....")
	})
}

func TestABotStartsAfreshWhenItsFieldFills(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		// No pair can leave the third column, so the first fills it.
		ann.Do("set_field", "text", strings.Repeat("OO.OOO\n", 2)+strings.Repeat("OOOOOO\n", 11)+"Pairs: RG BY")
		ann.Await("field")
		ann.Do("build", "level", "normal")
		ann.Await("placed")
		roomtest.Want(t, "the next field", floor(ann.Await("field", "placed")), "")
		ann.Await("placed")
	})
}

func TestABotRestsInAnEmptyRoom(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("build", "level", "easy")
		ann.Await("placed")
		ann.Drop()
		writes := r.Journal.Appends()
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "writes", r.Journal.Appends(), writes)
		r.Return(ann).Await("placed")
	})
}

func TestHintShowsAMoveAndItsChain(t *testing.T) {
	inLab(t, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Refused("bad_state", "hint")
		ann.Do("set_field", "text", ".G..B.\nGR..YB\nGR..YB\nGR..YB")
		ann.Do("set_pairs", "pairs", []string{"PP"})
		ann.Do("hint")
		hint := ann.Await("hint")
		if hint.Int("chains") < 2 || !strings.Contains(fmt.Sprint(hint["order"]), "2") {
			t.Errorf("the hint has no chain: %v", hint)
		}
		roomtest.Want(t, "latecomer's hint", r.Peek().JSON("game.hint.move"), hint.JSON("move"))
		ann.Do("place", "column", hint.Int("move.column"), "rotation", hint.Int("move.rotation"))
		roomtest.Want(t, "hint after the move", r.Peek().JSON("game.hint"), "null")
	})
}
