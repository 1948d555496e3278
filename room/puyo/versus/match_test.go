package versus

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo"
)

func TestRoundsAddUpToAMatchAndItsReplay(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		roomtest.Want(t, "first winner", d.loseRound(d.ann).Text("winner"), d.ben.ID)
		roomtest.Want(t, "countdown", d.ann.Await("countdown").Int("ms"), 4500)
		roomtest.Want(t, "cleared field", d.board(d.ann).Text("field.12"), "......")
		d.loseRound(d.ann)
		finished := d.ann.Await("finished")
		roomtest.Want(t, "winners", finished.JSON("winners"), `["`+d.ben.ID+`"]`)

		record := d.Match(finished.Text("match"))
		roomtest.Want(t, "events in the replay", len(record.List("events")), finished.Int("seq")-d.ann.Heard("started")[0].Int("seq")+1)
		roomtest.Want(t, "pairs in its first view", record.JSON("view.boards."+d.ann.ID+".pairs"), "[]")
		d.ann.Do("start")
		own(d.ann, "piece")

		latest, pairs := map[string]int{}, map[int]string{}
		for _, m := range d.ann.Heard("piece") {
			if m.Int("piece") <= latest[m.Text("by")] {
				t.Errorf("%v follows piece %d", m, latest[m.Text("by")])
			}
			if known, ok := pairs[m.Int("piece")]; ok && known != m.JSON("pairs") {
				t.Errorf("%v differs from the other player's %s", m, known)
			}
			latest[m.Text("by")], pairs[m.Int("piece")] = m.Int("piece"), m.JSON("pairs")
		}
	})
}

func TestOnlyPreviewsShowPairs(t *testing.T) {
	pair := regexp.MustCompile(`"[RGBY]{2}"`)
	play(t, `{"wins":1}`, nil, func(t *testing.T, d duel) {
		watcher := d.Spectator()
		d.ann.Refused("bad_move", "place", "piece", 9, "column", 0, "rotation", 0)
		d.loseRound(d.ann)
		shown := append(d.ann.Heard(), watcher.Heard()...)
		record := d.Match(d.ann.Await("finished").Text("match"))
		for i := range record.List("events") {
			shown = append(shown, record.Object(fmt.Sprint("events.", i)))
		}
		for _, m := range append(shown, record.Object("view")) {
			most := map[string]int{"piece": 3, "view": 6, "welcome": 6}[m.Type()]
			if len(pair.FindAllString(m.String(), -1)) > most {
				t.Errorf("too many pairs in %v", m)
			}
		}
	})
}

func TestTheWinnerStaysAndChallengersQueue(t *testing.T) {
	play(t, `{"wins":1}`, nil, func(t *testing.T, d duel) {
		cy, di := d.Player("Cy"), d.Player("Di")
		next := func(loser *client, want ...*client) {
			t.Helper()
			d.loseRound(loser)
			d.ann.Do("start")
			roomtest.Want(t, "players", d.Peek().JSON("game.order"), fmt.Sprintf("[%q,%q]", want[0].ID, want[1].ID))
		}
		next(d.ann, d.ben, cy)
		next(d.ben, cy, di)
		next(di, cy, d.ann)
		d.ben.Drop()
		next(d.ann, cy, di)
	})
}

func TestTwoIdlersDoNotPlayForEver(t *testing.T) {
	play(t, "", emptyBoards, func(t *testing.T, d duel) {
		finished := d.ann.Await("finished")
		roomtest.Want(t, "result", finished.Text("reason")+finished.JSON("winners"), "draws[]")
		roomtest.Want(t, "rounds", len(d.ann.Heard("round")), maxDraws)
	})
}

func TestALongMatchKeepsOnlyItsOutline(t *testing.T) {
	kind := Kind(stacker)
	kind.New = func() room.Game {
		g := new(game)
		return staged{g, func(_, _ *board) { g.Bytes = maxRecordBytes }}
	}
	roomtest.Run(t, kind, `{"wins":1}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "stacker")
		ann.Do("start")
		record, types := r.Match(ann.Await("finished").Text("match")), ""
		for i := range record.List("events") {
			types += record.Text(fmt.Sprint("events.", i, ".type")) + " "
		}
		roomtest.Want(t, "events", types, "started countdown go round finished ")
	})
}

func TestThirtySecondsAwayForfeits(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		d.ben.Drop()
		roomtest.Wait(29 * time.Second)
		d.ben = d.Return(d.ben)
		roomtest.Want(t, "piece after a reload", d.ben.Welcome.Int("game.boards."+d.ben.ID+".piece"), 3)
		d.ben.Drop()
		finished := d.ann.Await("finished")
		roomtest.Want(t, "time", d.elapsedMS(), 59_000)
		roomtest.Want(t, "result", finished.Text("reason")+finished.JSON("winners"), `forfeit["`+d.ann.ID+`"]`)
	})
}

func TestLeavingForfeitsOnlyForAPlayer(t *testing.T) {
	play(t, "", nil, func(t *testing.T, d duel) {
		d.Player("Cy").Do("leave")
		roomtest.Want(t, "phase after a challenger leaves", d.Peek().Text("room.phase"), "playing")
		d.ben.Do("set_role", "role", "spectator")
		roomtest.Want(t, "winner", d.ann.Await("finished").Text("winners.0"), d.ann.ID)
		roomtest.Wait(time.Minute)
		d.ann.Refused("bad_state", "place", "piece", 1, "column", 0, "rotation", 0)
	})
}

func TestARestartResumesFromACountdown(t *testing.T) {
	play(t, "", func(ann, _ *board) { ann.Field = twoChain }, func(t *testing.T, d duel) {
		d.place(d.ann, 0, 0)
		own(d.ann, "snapshot")
		before := d.Peek().JSON("game.boards")
		d.Restart(time.Hour)
		d.ann, d.ben, d.began = d.Return(d.ann), d.Return(d.ben), time.Now()
		roomtest.Want(t, "boards", d.ben.Welcome.JSON("game.boards"), before)
		roomtest.Want(t, "countdown", d.ben.Welcome.Int("game.go_at")-d.ben.Welcome.Int("now"), 3000)
		roomtest.Want(t, "the pair in play", own(d.ben, "piece").Int("piece"), 1)
		roomtest.Want(t, "its time", d.elapsedMS(), 3000)
		roomtest.Want(t, "the chain", own(d.ann, "resolved").Int("score"), 360)

		d.Restart(time.Hour)
		d.ben, d.began = d.Return(d.ben), time.Now()
		d.place(d.ben, 5, 0)
		roomtest.Want(t, "after a placement in the countdown", own(d.ben, "piece", "placed").Type(), "placed")
		roomtest.Want(t, "its time", d.elapsedMS(), 3000)
		roomtest.Want(t, "who never returned", d.ben.Await("finished").Text("winners.0"), d.ben.ID)
		roomtest.Want(t, "time of the forfeit", d.elapsedMS(), 30_000)
	})
}

func TestBotsKeepTheHostsPaceInSightOfASpectator(t *testing.T) {
	roomtest.Run(t, Kind(stacker), `{"bot_pace_ms":2500}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
		host.Do("add_bot", "level", "stacker")
		host.Do("add_bot", "level", "stacker")
		host.Do("start")
		aim, began := host.Await("aim"), time.Now()
		roomtest.Want(t, "aim", [2]int{aim.Int("column"), aim.Int("ms")}, [2]int{2, 2500})
		host.Await("placed")
		roomtest.Want(t, "time", time.Since(began), 2500*time.Millisecond)
	})
}

func TestABotIsToldWhatARunningChainWillSend(t *testing.T) {
	mine, theirs := inPlay(stacked(1)), inPlay(twoChain)
	theirs.Field, _ = twoChain.Place(theirs.Pairs[0], puyo.Move{})
	theirs.State, theirs.Queue.Ready = chaining, 2
	g := game{match: match{Order: []room.MemberID{"a", "b"}, Boards: map[room.MemberID]*board{"a": mine, "b": theirs}, Rate: 70}}
	turn := g.turn("a")
	roomtest.Want(t, "coming", turn.Mine.Coming, 3)
	roomtest.Want(t, "their field", turn.Theirs.Field, theirs.Field.Resolve().Final)
	roomtest.Want(t, "time left", turn.Theirs.Busy.Round(100*time.Millisecond), 2300*time.Millisecond)
}

func TestOptionsOutOfRangeAreRefused(t *testing.T) {
	for _, bad := range []string{`{"wins":0}`, `{"wins":11}`, `{"bot_pace_ms":-1}`, `{"countdown_ms":10001}`, `{"win":1}`, `[]`} {
		if _, err := parseOptions(nil, json.RawMessage(bad)); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}
