package versus

import (
	"fmt"
	"testing"
	"time"

	"popline/internal/roomtest"
)

func pairOf(first, second *client) string { return fmt.Sprintf("[%q,%q]", first.ID, second.ID) }

// withChallenger runs a test just after Ann has beaten Ben, with Cy next, in a room that runs its queue.
func withChallenger(t *testing.T, test func(t *testing.T, d duel, cy *client)) {
	play(t, `{"wins":1}`, emptyBoards, func(t *testing.T, d duel) {
		d.ann.Do("set_options", "auto_next", true)
		cy := d.Player("Cy")
		d.loseRound(d.ben)
		d.began = time.Now()
		test(t, d, cy)
	})
}

func TestTheRoomSeatsTheNextChallenger(t *testing.T) {
	withChallenger(t, func(t *testing.T, d duel, cy *client) {
		next := cy.Await("up_next")
		roomtest.Want(t, "announced", next.JSON("players"), pairOf(d.ann, cy))
		roomtest.Want(t, "its time", next.Int("starts_at"), int(d.began.UnixMilli())+8000)
		roomtest.Want(t, "order", cy.Await("started").JSON("order"), pairOf(d.ann, cy))
		roomtest.Want(t, "time", d.elapsedMS(), 8000)
	})
}

func TestTheQueueRunsWithoutTheHostAndAfterARestart(t *testing.T) {
	withChallenger(t, func(t *testing.T, d duel, cy *client) {
		d.Restart(time.Hour)
		d.ben, cy, d.began = d.Return(d.ben), d.Return(cy), time.Now()
		roomtest.Want(t, "order without the champion", cy.Await("started").JSON("order"), pairOf(cy, d.ben))
		roomtest.Want(t, "time", d.elapsedMS(), 8000)
	})
}

func TestAnOfflineChallengerIsSkippedAndARematchIsNotAutomatic(t *testing.T) {
	withChallenger(t, func(t *testing.T, d duel, cy *client) {
		cy.Drop()
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "next", d.Peek().JSON("room.up_next"), `{"players":`+pairOf(d.ann, d.ben)+`}`)
		dan := d.Player("Dan")
		roomtest.Want(t, "order", dan.Await("started").JSON("order"), pairOf(d.ann, dan))
	})
}

func TestTheHostHoldsOneMatchOverARestart(t *testing.T) {
	withChallenger(t, func(t *testing.T, d duel, cy *client) {
		cy.Refused("not_host", "hold_next")
		d.ann.Do("hold_next")
		d.Restart(time.Second)
		d.ann, d.ben, cy = d.Return(d.ann), d.Return(d.ben), d.Return(cy)
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "phase while held", d.Peek().Text("room.phase"), "finished")

		d.ann.Do("start")
		d.ann.Refused("bad_state", "hold_next")
		cy.Do("leave")
		d.ben.Await("finished")
		roomtest.Want(t, "the match after", d.ben.Await("started").JSON("order"), pairOf(d.ann, d.ben))
	})
}

func TestAQueueStandsStillUnlessAsked(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		d.Player("Cy")
		d.ben.Do("leave")
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "phase", d.Peek().Text("room.phase"), "finished")
	})
}

func TestTheForfeitClockRunsFromTheStartOfTheMatch(t *testing.T) {
	roomtest.Run(t, Kind(), "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		r.Player("Ben").Drop()
		roomtest.Wait(time.Minute)
		ann.Do("start")
		began := time.Now()
		roomtest.Want(t, "reason", ann.Await("finished").Text("reason"), "forfeit")
		roomtest.Want(t, "time", time.Since(began), 30*time.Second)
	})
}

func TestMatchesWonAreCountedApartFromRounds(t *testing.T) {
	play(t, `{"wins":2}`, emptyBoards, func(t *testing.T, d duel) {
		d.loseRound(d.ben)
		roomtest.Want(t, "after a round", d.Peek().JSON("game.matches_won"), "{}")
		d.loseRound(d.ben)
		roomtest.Want(t, "after a match", d.ann.Await("finished").JSON("matches_won"), `{"`+d.ann.ID+`":1}`)
		d.ann.Do("start")
		d.ann.Do("restart")
		d.ben.Do("leave")
		d.Restart(time.Second)
		roomtest.Want(t, "after an ended one and a forfeit", d.Peek().JSON("game.matches_won"), `{"`+d.ann.ID+`":2}`)
	})
}
