package versus

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo"
)

// stagedKind deals "RG" over and over in the first round, and sets up the first two boards.
func stagedKind(setUp func(ann, ben *board)) room.Kind {
	kind := Kind(stacker)
	fresh := kind.New
	kind.New = func() room.Game { return staged{fresh().(*game), setUp} }
	return kind
}

func TestAMatchTakesAsManyAsItsOptionSays(t *testing.T) {
	for _, c := range []struct{ players, seated, want int }{{1, 1, 1}, {1, 3, 1}, {3, 5, 3}, {4, 4, 4}, {4, 3, 3}} {
		roomtest.Run(t, Kind(), fmt.Sprintf(`{"players":%d}`, c.players), func(t *testing.T, r *roomtest.Room) {
			d, players := seatAndStart(r, c.seated, nil)
			roomtest.Want(t, "players", len(d.Peek().List("game.order")), c.want)
			for _, p := range players[:c.want] {
				roomtest.Want(t, "one sequence", d.board(p).JSON("pairs"), d.board(d.ann).JSON("pairs"))
			}
		})
	}
	roomtest.Run(t, Kind(), `{"players":4}`, func(_ *testing.T, r *roomtest.Room) { r.Host("Ann").Refused("bad_state", "start") })
}

func TestAnAttackGoesWholeToEveryRivalAndWaitsForItsOwnChain(t *testing.T) {
	kind := stagedKind(func(ann, ben *board) { ann.Field, ben.Field, ben.AllClear = twoChain, twoChain, true })
	roomtest.Run(t, kind, `{"players":4}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 4, nil)
		p[3].Do("leave")
		d.place(p[0], 0, 0)
		roomtest.Wait(2500 * time.Millisecond)
		d.place(p[1], 0, 0)
		own(p[0], "resolved")
		roomtest.Want(t, "after Ann's 5, with Ben's 30 on its way", queueOf(d.board(p[2])), "5 25")
		own(p[1], "resolved")
		roomtest.Want(t, "a bystander", queueOf(d.board(p[2])), "35 0")
		roomtest.Want(t, "Ann", queueOf(d.board(p[0])), "30 0")
		roomtest.Want(t, "Ben, who cancelled Ann's", queueOf(d.board(p[1])), "0 0")
		roomtest.Want(t, "someone who is out", queueOf(d.board(p[3])), "0 0")
	})
}

func TestALeaversChainStillLands(t *testing.T) {
	roomtest.Run(t, stagedKind(func(_, ben *board) { ben.Field, ben.AllClear = twoChain, true }), `{"players":3}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 3, nil)
		d.place(p[1], 0, 0)
		own(p[1], "snapshot")
		p[1].Do("leave")
		roomtest.Want(t, "queue", queueOf(d.board(p[0])), "30 0")
	})
}

func TestFourPlayThroughALeaverAndARestartToTheirPlaces(t *testing.T) {
	roomtest.Run(t, stagedKind(emptyBoards), `{"players":4,"wins":1}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 4, nil)
		d.lose(p[2])
		p[1].Do("leave")
		roomtest.Want(t, "first out", p[0].Await("lost").Text("by"), p[2].ID)
		roomtest.Want(t, "second out", p[0].Await("lost").Text("by"), p[1].ID)
		r.Restart(time.Minute)
		for _, i := range []int{0, 2, 3} {
			p[i] = r.Return(p[i])
		}
		p[0].Await("go")
		roomtest.Want(t, "out after the restart", d.board(p[2]).Text("state"), "lost")
		d.lose(p[0])
		end := p[0].Await("finished")
		roomtest.Want(t, "winners", end.JSON("winners"), `["`+p[3].ID+`"]`)
		var got []string
		for _, seat := range d.result(t, end).Seats {
			got = append(got, fmt.Sprint(seat.Name, " ", seat.Place, " ", seat.Left))
		}
		roomtest.Want(t, "places", strings.Join(got, ", "), "Ann 2 false, Ben 4 true, Cy 3 false, Di 1 false")
	})
}

func TestSomeoneAbsentIsOutOfEveryLaterRound(t *testing.T) {
	roomtest.Run(t, Kind(), `{"players":3}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 3, nil)
		p[2].Drop()
		roomtest.Wait(absenceLimit)
		roomtest.Want(t, "forfeited", p[0].Await("forfeited").Text("by"), p[2].ID)
		d.lose(p[1])
		p[0].Await("round")
		p[0].Await("go")
		roomtest.Want(t, "in the next round", d.board(p[2]).Text("state"), "lost")
		p[1].Do("leave")
		end := p[0].Await("finished")
		roomtest.Want(t, "reason", end.Text("reason"), "forfeit")
		roomtest.Want(t, "the later leaver's place", end.Int("places."+p[1].ID), 2)
	})
}

func TestAHandicapIsOnePlayersOwn(t *testing.T) {
	roomtest.Run(t, stagedKind(func(ann, _ *board) { ann.Field = twoChain }), "", func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 2, func(p []*client) {
			p[0].Do("set_options", "options", message{"handicaps": message{
				p[0].ID: message{"rate": 35}, p[1].ID: message{"rows": 2, "fall_frames": 6}, "nobody": message{"rows": 1},
			}})
		})
		roomtest.Want(t, "unrated", d.Peek().Text("room.unrated"), "handicap")
		roomtest.Want(t, "shown", len(d.Peek().Object("game.handicaps")), 2)
		roomtest.Want(t, "Ben's rows", strings.Count(d.board(p[1]).JSON("field"), "O"), 2*puyo.Columns)
		d.place(p[0], 0, 0)
		own(p[0], "resolved")
		roomtest.Want(t, "Ann's attack", queueOf(d.board(p[1])), "10 0")
		own(p[1], "placed")
		roomtest.Want(t, "Ben's time for a pair", d.elapsedMS(), 10_000)
		d.lose(p[1])
		p[0].Await("round")
		roomtest.Want(t, "Ben's rows in the next round", strings.Count(d.board(p[1]).JSON("field"), "O"), 2*puyo.Columns)
	})
}

func TestAHandicapGoesWithItsPlayersSeat(t *testing.T) {
	roomtest.Run(t, Kind(), `{"players":4}`, func(t *testing.T, r *roomtest.Room) {
		d, p := seatAndStart(r, 4, func(p []*client) {
			p[0].Do("set_options", "chat_off", true, "options", message{"handicaps": message{
				p[2].ID: message{"rows": 1}, p[3].ID: message{"rows": 2},
			}})
		})
		p[0].Do("kick", "member", p[3].ID)
		roomtest.Want(t, "the room's handicaps", len(d.Peek().Object("room.options.handicaps")), 1)
		roomtest.Want(t, "the running match's", len(d.Peek().Object("game.handicaps")), 2)
		roomtest.Want(t, "with one left", d.Peek().Text("room.unrated"), "handicap")
		p[0].Do("end")
		p[2].Do("set_role", "role", "spectator")
		roomtest.Want(t, "with none left", d.Peek().JSON("room.unrated"), "null")
		roomtest.Want(t, "the other settings", d.Peek().JSON("room.chat_off"), "true")
	})
}

func TestBadOptionsAreRefusedAndChangeNothing(t *testing.T) {
	current, _ := parseOptions(nil, []byte(`{"handicaps":{"a":{"rows":1}},"from":{"pairs":["RG"]}}`))
	empty := strings.Repeat(`"......",`, puyo.Rows-2)
	for change, want := range map[string]string{
		`{"players":0}`:                                       `"players" must be from 1 to 4`,
		`{"players":5}`:                                       `"players" must be from 1 to 4`,
		`{"mode":"sprint"}`:                                   `"mode" must be`,
		`{"handicaps":{"a":{"rows":9}}}`:                      `"rows" must be from 0 to 8`,
		`{"handicaps":{"a":{"rate":-1}}}`:                     `"rate" must be from 10`,
		`{"handicaps":{"a":{"fall_frames":1}}}`:               `"fall_frames" must be from 2`,
		`{"handicaps":{"a":{"speed":1}}}`:                     `no option "speed"`,
		`{"from":{"pairs":["BB","RO"]}}`:                      "a pair is two letters",
		`{"from":{"pairs":[null]}}`:                           "Pair 1",
		`{"from":{"field":[` + empty + `"R.....","......"]}}`: "floating",
	} {
		if _, err := parseOptions(current, []byte(change)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
	o := current.(options)
	roomtest.Want(t, "the current options", fmt.Sprint(o.Handicaps, o.From.Pairs), "map[a:{70 1 16}] [RG]")
	cleared, _ := parseOptions(current, []byte(`{"handicaps":{"a":{"rate":70}},"from":null,"players":1}`))
	roomtest.Want(t, "with both cleared", cleared.(options).unrated(), "solo")
}

func TestAQuickMatchStartsWithTwoWhateverItsOptionSays(t *testing.T) {
	roomtest.Run(t, Kind(), "", func(t *testing.T, r *roomtest.Room) {
		r.Create(room.Settings{Quick: true, Options: []byte(`{"players":4}`)})
		ann := r.Host("Ann")
		r.Player("Ben")
		roomtest.Want(t, "players", len(ann.Await("started").List("order")), 2)
	})
}
