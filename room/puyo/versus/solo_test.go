package versus

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

// cleaner is a bot that pops what it can, and otherwise stays low.
var cleaner = room.Bot{Name: "cleaner", Think: func(_ context.Context, task room.Task) (room.Command, error) {
	turn := task.View.(Turn)
	field, pair := turn.Mine.Field, turn.Mine.Pairs[0]
	for _, move := range field.Moves(nil, pair) {
		if after, _ := field.Place(pair, move); after.Resolve().Chains > 0 {
			return turn.Place(move), nil
		}
	}
	command, _ := fallback(room.Job{View: turn})
	return command, nil
}}

func playAlone(t *testing.T, options string, test func(t *testing.T, d duel)) {
	t.Helper()
	roomtest.Run(t, Kind(), `{"players":1,`+options+`}`, func(t *testing.T, r *roomtest.Room) {
		d, _ := seatAndStart(r, 1, nil)
		test(t, d)
	})
}

// watchAlone has a bot play a solo game.
func watchAlone(t *testing.T, options string, test func(t *testing.T, host *client)) {
	t.Helper()
	roomtest.Run(t, Kind(cleaner), `{"players":1,`+options+`}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		host.Do("set_role", "role", "spectator")
		host.Do("add_bot", "level", "cleaner")
		host.Do("start")
		test(t, host)
	})
}

// reds is a start from which any placement pops sooner or later.
var reds = `"from":{"pairs":[` + strings.Repeat(`"RR",`, 127) + `"RR"]}`

func TestASoloGameFromAPositionEndsAtDefeatWithItsScore(t *testing.T) {
	field, _ := twoChain.MarshalJSON()
	playAlone(t, fmt.Sprintf(`"from":{"field":%s,"pairs":["RG","PP"],"nuisance":7}`, field), func(t *testing.T, d duel) {
		roomtest.Want(t, "unrated", d.Peek().Text("room.unrated"), "practice")
		roomtest.Want(t, "second pair", d.board(d.ann).Text("pairs.1"), "PP")
		d.place(d.ann, 0, 0)
		roomtest.Want(t, "what the chain left of the nuisance", d.ann.Await("nuisance").Int("count"), 2)
		d.lose(d.ann)
		total := d.board(d.ann).Int("total")
		d.ann.Await("lost")
		end := d.ann.Await("finished")
		roomtest.Want(t, "end", end.JSON("winners")+end.Text("reason"), "[]defeat")
		result := d.result(t, end)
		roomtest.Want(t, "result", fmt.Sprint(result.Mode, result.Seats[0].Score, total >= 360), fmt.Sprint("endless", total, true))
	})
}

func TestEndlessHasNoMarginTimeAndNoRoundLimit(t *testing.T) {
	watchAlone(t, `"bot_pace_ms":5000,`+reds, func(t *testing.T, host *client) {
		roomtest.Wait(roundLimit + time.Minute)
		roomtest.Want(t, "events", len(host.Heard("margin", "nuisance", "finished")), 0)
	})
}

func TestScoreAttackEndsAfterTwoMinutesOfPlay(t *testing.T) {
	watchAlone(t, `"mode":"score_attack","countdown_ms":0,`+reds, func(t *testing.T, host *client) {
		roomtest.Wait(time.Minute)
		host.Do("pause")
		roomtest.Wait(time.Hour)
		host.Do("resume")
		roomtest.Wait(time.Minute - time.Second)
		roomtest.Want(t, "ends with a second to go", len(host.Heard("finished")), 0)
		roomtest.Wait(3 * time.Second)
		roomtest.Want(t, "reason", host.Heard("finished")[0].Text("reason"), "time")
	})
}

func TestTheDailyEndsAfterItsPairs(t *testing.T) {
	watchAlone(t, `"mode":"daily",`+reds, func(t *testing.T, host *client) {
		roomtest.Wait(5 * time.Minute)
		roomtest.Want(t, "reason", host.Await("finished").Text("reason"), "pairs")
		roomtest.Want(t, "pairs", len(host.Heard("piece")), dailyPairs)
	})
}

func TestTheDailySequenceFollowsTheDateAlone(t *testing.T) {
	openingAfter := func(wait time.Duration) (pairs string) {
		roomtest.Run(t, Kind(), `{"players":1,"mode":"daily"}`, func(_ *testing.T, r *roomtest.Room) {
			d, _ := seatAndStart(r, 1, func([]*client) { roomtest.Wait(wait) })
			pairs = d.board(d.ann).JSON("pairs")
		})
		return pairs
	}
	roomtest.Want(t, "later that day", openingAfter(23*time.Hour), openingAfter(0))
	roomtest.Want(t, "the next day's differs", openingAfter(25*time.Hour) != openingAfter(0), true)
}

func TestADrillAnnouncesEachWaveBeforeItFalls(t *testing.T) {
	playAlone(t, `"mode":"drill"`, func(t *testing.T, d duel) {
		d.ann.Await("wave")
		roomtest.Want(t, "the first", fmt.Sprint(d.elapsedMS(), " ", queueOf(d.board(d.ann))), "10000 0 2")
		d.ann.Await("wave")
		roomtest.Want(t, "the second", queueOf(d.board(d.ann)), "2 4")
		roomtest.Want(t, "fallen", d.ann.Await("nuisance").Int("count"), 2)
	})
}

func TestAPauseOutlastsARestartAndHoldsAPlacement(t *testing.T) {
	playAlone(t, `"mode":"endless"`, func(t *testing.T, d duel) {
		roomtest.Wait(5 * time.Second)
		d.ann.Do("pause")
		d.ann.Do("pause")
		d.place(d.ann, 0, 0)
		d.Player("Ben").Refused("not_host", "resume")
		d.Restart(time.Minute)
		d.ann = d.Return(d.ann)
		roomtest.Wait(time.Hour)
		roomtest.Want(t, "events while paused", len(d.ann.Heard("countdown", "placed")), 0)
		roomtest.Want(t, "the clock", d.Peek().Int("game.solo.played_ms"), 5000)
		d.ann.Do("resume")
		d.ann.Await("go")
		roomtest.Want(t, "the held placement", d.ann.Await("placed").Int("column"), 0)
	})
}

func TestOnlyAMatchWithOnePersonCanBePaused(t *testing.T) {
	roomtest.Run(t, Kind(cleaner), `{"players":3}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 2, func(p []*client) { p[0].Do("add_bot", "level", "cleaner") })
		p[0].Refused("bad_state", "pause")
		p[1].Do("leave")
		p[0].Do("pause")
		before := d.Peek().JSON("game.boards")
		roomtest.Wait(time.Hour)
		roomtest.Want(t, "boards", d.Peek().JSON("game.boards"), before)
	})
}
