package versus

import (
	"testing"
	"time"

	"popline/internal/roomtest"
)

func TestAResultOutlastsAReloadAndARestart(t *testing.T) {
	play(t, `{"wins":1}`, func(ann, _ *board) { ann.Field = twoChain }, func(t *testing.T, d duel) {
		d.place(d.ann, 0, 0)
		field := own(d.ann, "resolved").JSON("field")
		d.loseRound(d.ben)
		d.ann.Await("finished")
		d.Restart(time.Minute)
		d.ann, d.ben = d.Return(d.ann), d.Return(d.ben)

		view := d.ann.Welcome.Object("game")
		roomtest.Want(t, "reason", view.Text("reason"), "wins")
		roomtest.Want(t, "the winner's points", view.Int("final."+d.ann.ID+".total"), 360)
		roomtest.Want(t, "the winner's field", view.JSON("final."+d.ann.ID+".field"), field)
		roomtest.Want(t, "the loser's state", view.Text("final."+d.ben.ID+".state"), "lost")
		roomtest.Want(t, "best chains", view.JSON("best_chains"), `{"`+d.ann.ID+`":2}`)

		d.ann.Do("start")
		for _, name := range []string{"reason", "final", "best_chains"} {
			roomtest.Want(t, name+" in the next match", d.Peek().Object("game")[name] == nil, true)
		}
	})
}

func TestAForfeitDoesNotShowAnEarlierRoundsBoards(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		d.loseRound(d.ben)
		d.ben.Do("leave")
		view := d.Peek().Object("game")
		roomtest.Want(t, "reason", view.Text("reason"), "forfeit")
		roomtest.Want(t, "final is left out", view["final"] == nil, true)
	})
}
