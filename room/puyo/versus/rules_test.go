package versus

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room/puyo"
)

func TestAnEarlyPlacementIsHeldUntilAPairCouldDrop(t *testing.T) {
	play(t, "", emptyBoards, func(t *testing.T, d duel) {
		d.place(d.ann, 0, 1)
		roomtest.Want(t, "held column", d.board(d.ann).JSON("held.rotation"), "1")
		d.ann.Refused("bad_move", "place", "piece", 1, "column", 4, "rotation", 0)
		placed := own(d.ann, "placed")
		roomtest.Want(t, "28 frames and 11 rows", d.elapsedMS(), 834)
		roomtest.Want(t, "floor", placed.Text("field.12"), "RG....")
		roomtest.Want(t, "cells", placed.JSON("cells"), "[[12,0],[12,1]]")
		roomtest.Want(t, "next piece", own(d.ann, "piece").Int("piece"), 2)
		roomtest.Want(t, "time of the next piece", d.elapsedMS(), 834)

		d.place(d.ben, 5, 2)
		roomtest.Want(t, "cells of a late placement", own(d.ben, "placed").JSON("cells"), "[[11,5],[12,5]]")
		roomtest.Want(t, "its time", d.elapsedMS(), 834)
	})
}

func TestARefusedPlacementBringsAView(t *testing.T) {
	play(t, "", func(ann, _ *board) { ann.Field = stacked(0, 0, 0, 13) }, func(t *testing.T, d duel) {
		for _, bad := range [][3]int{{1, 4, 0}, {1, 0, 3}, {1, 6, 0}, {1, -1, 0}, {1, 0, 4}, {2, 0, 0}, {0, 0, 0}} {
			views := len(d.ann.Heard("view"))
			d.ann.Refused("bad_move", "place", "piece", bad[0], "column", bad[1], "rotation", bad[2])
			roomtest.Want(t, fmt.Sprint("views after ", bad), len(d.ann.Heard("view")), views+1)
		}
		d.ann.Refused("bad_message", "place", "piece", 1, "column", 0)
		d.ann.Refused("bad_message", "place", "piece", 1, "column", "left", "rotation", 0)
		d.Spectator().Refused("not_player", "place", "piece", 1, "column", 0, "rotation", 0)
		d.Player("Cy").Refused("not_player", "place", "piece", 1, "column", 0, "rotation", 0)
		d.place(d.ann, 0, 0)
	})
}

func TestAPairLeftTooLongDrops(t *testing.T) {
	play(t, "", emptyBoards, func(t *testing.T, d duel) {
		placed := own(d.ann, "placed")
		roomtest.Want(t, "time", d.elapsedMS(), 12_000)
		roomtest.Want(t, "placement", placed.JSON("cells")+placed.JSON("auto"), "[[12,2],[11,2]]true")
	})
}

func TestPosesAreRelayedAndNotStored(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		writes := d.Journal.Appends()
		d.ann.Write(`{"type":"pose","piece":2,"row":3,"column":1,"rotation":0}`)
		d.ann.Write(`{"type":"pose","piece":1,"row":30,"column":1,"rotation":0}`)
		d.Spectator().Write(`{"type":"pose","piece":1,"row":3,"column":1,"rotation":0}`)
		d.ann.Write(`{"type":"pose","piece":1,"row":3.5,"column":4,"rotation":1,"by":"` + d.ben.ID + `","extra":1}`)
		want := roomtest.Fields("type", "pose", "by", d.ann.ID, "piece", 1, "row", 3.5, "column", 4, "rotation", 1)
		roomtest.Want(t, "pose", d.ben.Await("pose").String(), want.String())
		d.ann.Sync()
		roomtest.Want(t, "poses sent back", len(d.ann.Heard("pose")), 0)
		roomtest.Want(t, "writes", d.Journal.Appends(), writes)
	})
}

func TestNuisanceFallsAfterTheChainAndTheNextPlacement(t *testing.T) {
	play(t, "", func(ann, _ *board) { ann.Field = twoChain }, func(t *testing.T, d duel) {
		d.place(d.ann, 0, 0)
		var timeline []string
		for m := (message{}); m.Type() != "piece"; {
			m = own(d.ann, "placed", "snapshot", "resolved", "piece")
			timeline = append(timeline, fmt.Sprint(m.Type(), m.Text("phase"), "@", d.elapsedMS()))
			if m.Text("phase") == "pop" && m.Int("chain") == 2 {
				roomtest.Want(t, "sent and carried", m.JSON("attack.sent")+" "+m.JSON("attack.carry"), "5 10")
				d.place(d.ben, 0, 0)
				roomtest.Want(t, "after a placement in mid-chain", own(d.ben, "piece", "nuisance").Type(), "piece")
			}
		}
		roomtest.Want(t, "timeline", strings.Join(timeline, " "),
			"placed@767 snapshotpop@1034 snapshotfall@1868 snapshotpop@2235 snapshotfall@3069 resolved@3069 piece@3069")
		roomtest.Want(t, "queue", d.board(d.ben).JSON("queue"), `{"pending":0,"ready":5}`)

		d.place(d.ben, 5, 0)
		fall := own(d.ben, "nuisance", "piece")
		roomtest.Want(t, "fallen", strings.Count(fall.JSON("field"), "O"), 5)
		roomtest.Want(t, "queue after", fall.JSON("queues."+d.ben.ID), `{"pending":0,"ready":0}`)
	})
}

func TestAnAttackCancelsItsOwnQueueFirst(t *testing.T) {
	for _, c := range []struct {
		name              string
		before            board
		mine, theirs      queue
		fallen, nextCarry int
	}{
		{name: "the rest is sent", before: board{Queue: queue{Ready: 2, Pending: 1}}, theirs: queue{Ready: 2}, nextCarry: 10},
		{name: "ready before pending", before: board{Queue: queue{Ready: 4, Pending: 9}}, mine: queue{Pending: 8}, nextCarry: 10},
		{name: "30 fall at most", before: board{Queue: queue{Ready: 50}}, mine: queue{Ready: 15}, fallen: 30, nextCarry: 10},
		{name: "the carry counts", before: board{Carry: 65}, theirs: queue{Ready: 6}, nextCarry: 5},
		{name: "an all clear adds 30, once", before: board{AllClear: true}, theirs: queue{Ready: 35}, nextCarry: 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			setUp := func(ann, _ *board) {
				*ann = c.before
				ann.State, ann.Field = waiting, twoChain
			}
			play(t, "", setUp, func(t *testing.T, d duel) {
				d.place(d.ann, 0, 0)
				own(d.ann, "piece")
				ann, ben := d.board(d.ann), d.board(d.ben)
				roomtest.Want(t, "own queue", queueOf(ann), fmt.Sprint(c.mine.Ready, c.mine.Pending))
				roomtest.Want(t, "rival's queue", queueOf(ben), fmt.Sprint(c.theirs.Ready, c.theirs.Pending))
				roomtest.Want(t, "fallen", strings.Count(ann.JSON("field"), "O"), c.fallen)
				roomtest.Want(t, "carry", ann.Int("carry"), c.nextCarry)
				roomtest.Want(t, "all clear", ann.JSON("all_clear"), "false")
			})
		})
	}
}

func TestEmptyingTheFieldIsAnAllClear(t *testing.T) {
	play(t, "", func(ann, _ *board) { ann.Field = parse("RRRGGG") }, func(t *testing.T, d duel) {
		d.place(d.ann, 2, 1)
		roomtest.Want(t, "all clear", own(d.ann, "resolved").JSON("all_clear"), "true")
		roomtest.Want(t, "in the view", d.board(d.ann).JSON("all_clear"), "true")
		roomtest.Want(t, "sent by the chain that earned it", d.board(d.ben).Int("queue.ready"), 240/70)
	})
}

func TestNuisanceFallsInRowsThenDistinctColumns(t *testing.T) {
	random, shapes := rand.New(rand.NewPCG(1, 1)), map[[puyo.Columns]int]bool{}
	for range 200 {
		field, _ := dropNuisance(puyo.Field{}, 14, random)
		heights := field.Heights()
		shapes[heights] = true
		roomtest.Want(t, "heights", fmt.Sprint(slices.Sorted(slices.Values(heights[:]))), "[2 2 2 2 3 3]")
	}
	roomtest.Want(t, "choices of two columns", len(shapes), 15)
	field, cells := dropNuisance(stacked(13, 12), 12, random)
	roomtest.Want(t, "on a full column", fmt.Sprint(field.Heights(), len(cells)), "[13 13 2 2 2 2] 9")
}

func TestDefeatWaitsForChainsAndNuisance(t *testing.T) {
	setUp := func(ann, ben *board) {
		ann.Field = stacked(0, 0, 8)
		for row := 2; row <= 4; row++ {
			ann.Field.Set(puyo.Pos{row, spawnColumn}, puyo.Red)
		}
		ben.Field, ben.Queue.Ready = stacked(0, 0, 11), 6
	}
	play(t, "", setUp, func(t *testing.T, d duel) {
		d.place(d.ann, 2, 0)
		roomtest.Want(t, "after a pop in the full cell", own(d.ann, "piece", "lost").Type(), "piece")
		d.place(d.ben, 0, 0)
		roomtest.Want(t, "after nuisance fills it", own(d.ben, "piece", "lost").Type(), "lost")
		roomtest.Want(t, "winner", d.ben.Await("round").Text("winner"), d.ann.ID)
	})
}

func TestLosingTogetherIsADraw(t *testing.T) {
	for gap, draw := range map[time.Duration]bool{0: true, 400 * time.Millisecond: true, 500 * time.Millisecond: false} {
		play(t, "", func(ann, ben *board) { ann.Field, ben.Field = stacked(0, 0, 11), stacked(0, 0, 11) }, func(t *testing.T, d duel) {
			roomtest.Wait(time.Second)
			d.place(d.ann, 2, 0)
			roomtest.Wait(gap)
			// After the longer gap this crosses the end of the round, and is not refused.
			d.ben.Do("place", "piece", 1, "column", 2, "rotation", 0)
			roomtest.Want(t, fmt.Sprint("a draw after ", gap), d.ann.Await("round").JSON("winner") == "null", draw)
			d.ben.Await("go")
			d.ben.Refused("bad_move", "place", "piece", 1, "column", 2, "rotation", 0)
		})
	}
}

func TestMarginTimeLowersTheRate(t *testing.T) {
	// The test's clock is ahead of the round's by the time for which the server is down.
	play(t, `{"countdown_ms":0}`, func(ann, _ *board) { ann.Field = twoChain }, func(t *testing.T, d duel) {
		for i := range 9 {
			roomtest.Wait(10 * time.Second)
			d.place(d.ann, 4+i%2, 0)
			d.place(d.ben, 4+i%2, 0)
		}
		d.Restart(time.Hour)
		d.ann, d.ben = d.Return(d.ann), d.Return(d.ben)
		roomtest.Want(t, "first rate", d.ann.Await("margin").Int("rate"), 52)
		roomtest.Want(t, "its time", time.Since(d.began)-time.Hour, 96*time.Second)
		d.place(d.ann, 0, 0)
		roomtest.Want(t, "sent for 360 points", own(d.ann, "resolved").Int("queues."+d.ben.ID+".ready"), 360/52)
		roomtest.Want(t, "second rate", d.ann.Await("margin").Int("rate"), 35)
		roomtest.Want(t, "its time", time.Since(d.began)-time.Hour, 112*time.Second)
	})
}

func TestARoundThatNobodyLosesIsDrawn(t *testing.T) {
	play(t, "", emptyBoards, func(t *testing.T, d duel) {
		// Pairs laid flat on each other pop every fourth time, and the two players' attacks cancel out.
		for len(d.ann.Heard("round")) == 0 {
			d.place(d.ann, 0, 1)
			d.place(d.ben, 0, 1)
			roomtest.Wait(7 * time.Second)
		}
		var seen []int
		for _, m := range d.ann.Heard("margin") {
			seen = append(seen, m.Int("rate"))
		}
		roomtest.Want(t, "rates", fmt.Sprint(seen), "[52 35 26 17 13 8 6 4 3 2 1]")
		round := d.ann.Await("round")
		roomtest.Want(t, "result", round.Text("reason")+" "+round.JSON("winner"), "time null")
		roomtest.Want(t, "rate in the next round", d.Peek().Int("game.rate"), 70)
	})
}
