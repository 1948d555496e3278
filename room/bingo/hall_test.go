package bingo_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

// hand reads a first card and the list of further ones.
func hand(m roomtest.Message, first, more string) [][]int {
	cards := [][]int{m.Ints(first)}
	for i := range m.List(more) {
		cards = append(cards, m.Ints(fmt.Sprint(more, ".", i)))
	}
	return cards
}

// TestPrizesGoToExactlyThoseWhoHoldThemFirst plays seeded matches on the game alone.
func TestPrizesGoToExactlyThoseWhoHoldThemFirst(t *testing.T) {
	offered := map[string][]string{
		"75": strings.Fields("line two_lines corners x plus frame block letter_e letter_h letter_l letter_n letter_t letter_u letter_z full drawn"),
		"90": {"line", "two_lines", "full"},
	}
	kind, shared, onOneCall := bingo.Kind(), 0, 0
	for seed := range uint64(60) {
		random, style := rand.New(rand.NewPCG(seed, 0)), []string{"75", "90"}[seed%2]
		prizes := slices.Clone(offered[style])
		random.Shuffle(len(prizes), func(i, j int) { prizes[i], prizes[j] = prizes[j], prizes[i] })
		prizes = prizes[:min(len(prizes), 1+random.IntN(6))]
		change := roomtest.Fields("style", style, "prizes", prizes, "cards", 1+random.IntN(6), "claim", seed%3 == 0)
		if style == "75" {
			change["drawn"] = drawnCells
		}
		options, err := kind.Options(nil, []byte(change.String()))
		if err != nil {
			t.Fatal(err)
		}
		table, game := room.Table{Options: options}, kind.New()
		for i := range 2 + random.IntN(10) {
			table.Players = append(table.Players, room.Player{ID: room.MemberID(fmt.Sprint("p", i)), Bot: "easy"})
		}
		var called []int
		var got []string
		var end roomtest.Message
		for cause := room.Start; end == nil; cause = room.Tick {
			events, err := game.Decide(room.Input{Cause: cause, Table: table, Rand: random})
			if err != nil {
				t.Fatal(err)
			}
			for _, e := range slices.DeleteFunc(events, func(e room.Event) bool { return e.Type == "" }) {
				var data roomtest.Message
				if json.Unmarshal(e.Data, &data) != nil || game.Apply(e) != nil {
					t.Fatalf("cannot apply %s", e.Data)
				}
				switch e.Type {
				case "called":
					called = append(called, data.Int("number"))
				case "prize":
					got = append(got, fmt.Sprint(data.Text("pattern"), data.List("players"), data.Int("calls")))
				case "finished":
					end = data
				}
			}
		}

		var want []string
		calls := 1
		for i, pattern := range prizes {
			var winners []string
			for opened := calls; ; calls++ {
				for _, p := range table.Players {
					if id := string(p.ID); anyHolds(pattern, hand(end, "cards."+id, "more_cards."+id), called[:calls]) {
						winners = append(winners, id)
					}
				}
				if winners != nil {
					if shared += len(winners) - 1; i > 0 && calls == opened {
						onOneCall++
					}
					break
				}
			}
			want = append(want, fmt.Sprint(pattern, winners, calls))
		}
		if !slices.Equal(got, want) || calls != len(called) {
			t.Fatalf("seed %d: after %d calls the prizes were\n%v, want\n%v", seed, len(called), got, want)
		}
	}
	if shared == 0 || onOneCall == 0 {
		t.Errorf("the seeds gave %d shares and %d prizes won as they opened", shared, onOneCall)
	}
}

func TestHallOptionsThatClashAreNamed(t *testing.T) {
	for change, names := range map[string]string{
		`{"prizes":["line"]}`:                         "prizes style",
		`{"cards":2}`:                                 "cards style",
		`{"style":"80"}`:                              "style",
		`{"style":"75","size":4}`:                     "size style",
		`{"style":"90","pool":75}`:                    "pool style",
		`{"style":"75","lines":2}`:                    "lines style",
		`{"style":"75","places":2}`:                   "places style",
		`{"style":"75","words":true}`:                 "words style",
		`{"style":"75","own_words":true}`:             "own_words style",
		`{"style":"75","open_cards":true}`:            "open_cards style",
		`{"style":"75","arrange_seconds":9}`:          "arrange_seconds style",
		`{"style":"75","caller":"turns"}`:             "caller style",
		`{"style":"90","prizes":["corners"]}`:         "prizes corners style",
		`{"style":"90","drawn":[1]}`:                  "drawn style",
		`{"style":"75","prizes":["drawn"]}`:           "prizes drawn",
		`{"style":"75","drawn":[12]}`:                 "drawn",
		`{"style":"75","drawn":[25]}`:                 "drawn",
		`{"style":"75","prizes":[]}`:                  "prizes",
		`{"style":"75","prizes":["x","x"]}`:           "prizes x",
		`{"style":"75","cards":7}`:                    "cards",
		`{"style":"75","cards":0}`:                    "cards",
		`{"style":"75","paper":501}`:                  "paper",
		`{"style":"75","paper":1,"caller_only":true}`: "paper caller_only",
	} {
		_, err := bingo.Kind().Options(nil, []byte(change))
		for name := range strings.FieldsSeq(names) {
			if err == nil || !strings.Contains(err.Error(), `"`+name+`"`) {
				t.Errorf("%s: %v does not name %q", change, err, name)
			}
		}
	}
}

func TestARefusedChangeLeavesThePrizesAndClearingTheStyleLeavesNothing(t *testing.T) {
	play(t, `{"style":"75","cards":3}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		host.Refused("bad_message", "set_options", "options", roomtest.Fields("prizes", []string{"nonsense"}))
		roomtest.Want(t, "prizes", r.Peek().JSON("room.options.prizes"), `["line","full"]`)
		host.Do("set_options", "options", roomtest.Fields("style", "", "caller", "turns"))
		plain, _ := bingo.Kind().Options(nil, nil)
		var want roomtest.Message
		if err := json.Unmarshal([]byte(roomtest.Fields("options", plain).String()), &want); err != nil {
			t.Fatal(err)
		}
		roomtest.Want(t, "options", r.Peek().JSON("room.options"), want.JSON("options"))
	})
}

// callAll has the host call a card's numbers, less any that have been called.
func callAll(r *roomtest.Room, host *roomtest.Client, numbers ...int) {
	for _, number := range numbers {
		if number != 0 && !slices.Contains(r.Peek().Ints("game.called"), number) {
			host.Do("call", "number", number)
		}
	}
}

func TestFalseClaimsDoNotHoldUpTheTimer(t *testing.T) {
	play(t, `{"style":"90","claim":true,"call_seconds":2}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("start")
		for range 8 {
			roomtest.Want(t, "reason", ben.Refused("not_bingo", "claim", "auto", true).Text("reason"), "not_yet")
			roomtest.Wait(time.Second)
		}
		roomtest.Want(t, "calls", len(r.Peek().List("game.called")), 4)
		ben.Refused("not_host", "pace", "seconds", 1)
		ann.Do("pace", "seconds", 1)
		roomtest.Wait(3 * time.Second)
		roomtest.Want(t, "calls at the new pace", len(r.Peek().List("game.called")), 7)
	})
}

func TestClaimsInTimeShareAPrizeAcrossARestart(t *testing.T) {
	play(t, `{"style":"75","claim":true,"caller":"host","prizes":["corners","full"],"cards":2}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben, cat := r.Host("Ann"), r.Player("Ben"), r.Player("Cat")
		ann.Do("start")
		corners := map[*roomtest.Client][]int{}
		for _, player := range []*roomtest.Client{ann, ben, cat} {
			card := player.Await("view").Ints("game.more.0")
			corners[player] = []int{card[0], card[4], card[20], card[24]}
			callAll(r, ann, corners[player]...)
		}
		ben.Refused("not_bingo", "claim")
		for _, number := range corners[ben] {
			ben.Do("mark", "number", number)
		}
		ben.Do("claim")
		ben.Refused("bad_state", "claim")
		r.Restart(time.Minute)
		cat = r.Return(cat)
		cat.Do("claim", "auto", true)
		roomtest.Wait(5 * time.Second)
		roomtest.Want(t, "winners", fmt.Sprint(cat.Await("prize").List("players")), fmt.Sprint([]string{ben.ID, cat.ID}))
		roomtest.Want(t, "stage", r.Peek().Text("game.stage"), "")
	})
}

func TestNoCardIsSentBeforeItWinsAndTheReplayHasEveryPrize(t *testing.T) {
	play(t, `{"style":"90","cards":3,"call_seconds":1}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("start")
		cards, end := hand(ben.Await("view"), "game.card", "game.more"), ann.Await("finished")
		roomtest.Want(t, "cards at the end", fmt.Sprint(hand(end, "cards."+ben.ID, "more_cards."+ben.ID)), fmt.Sprint(cards))
		var called []int
		for _, m := range ann.Heard() {
			if m.Type() == "called" {
				called = append(called, m.Int("number"))
			}
			for _, card := range cards {
				shown := strings.Contains(m.String(), roomtest.Fields("card", card).JSON("card"))
				if won := m.Type() == "prize" && holds(m.Text("pattern"), card, called); shown && !won && m.Type() != "finished" {
					t.Errorf("Ann was sent Ben's card in %v", m)
				}
			}
		}
		replay := r.Match(end.Text("match")).JSON("events")
		roomtest.Want(t, "prizes in the replay", strings.Count(replay, `"type":"prize"`), 3)
		record, err := r.Hub.Match(t.Context(), end.Text("match"))
		if err != nil {
			t.Fatal(err)
		}
		result, err := bingo.Kind().ResultOf("", record)
		roomtest.Want(t, "mode", fmt.Sprint(result.Mode, err), "hall_90<nil>")
		for _, seat := range result.Seats {
			won := slices.DeleteFunc(ann.Heard("prize"), func(m roomtest.Message) bool { return !slices.Contains(m.List("players"), any(string(seat.Member))) })
			roomtest.Want(t, "score", seat.Score, len(won))
			roomtest.Want(t, "first place", seat.Place == 1, len(won) > 0 && won[len(won)-1].Text("pattern") == "full")
		}
	})
}

func TestSomeoneWhoLeftAHallWinsNothing(t *testing.T) {
	play(t, `{"style":"90","caller":"host","prizes":["full"]}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
		ann, ben := r.Player("Ann"), r.Player("Ben")
		host.Do("start")
		card := ann.Await("view").Ints("game.card")
		host.Do("kick", "member", ann.ID)
		callAll(r, host, card...)
		roomtest.Want(t, "prizes", len(r.Peek().List("game.prizes")), 0)
		ben.Do("set_role", "role", "spectator")
		roomtest.Want(t, "winners", host.Await("finished").JSON("winners"), "[]")
	})
}

func TestTheEveningsWinnersOutlastARestart(t *testing.T) {
	play(t, `{"style":"90","call_seconds":1}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		for range 2 {
			ann.Do("start")
			ann.Await("finished")
		}
		want := map[string]int{}
		for _, prize := range ann.Heard("prize") {
			for _, id := range prize.List("players") {
				want[map[any]string{ann.ID: "Ann", ben.ID: "Ben"}[id]]++
			}
		}
		r.Restart(time.Hour)
		table, got := r.Peek().Object("game.evening"), map[string]int{}
		for i := range table.List("winners") {
			got[table.Text(fmt.Sprint("winners.", i, ".name"))] = table.Int(fmt.Sprint("winners.", i, ".total"))
		}
		roomtest.Want(t, "table", fmt.Sprint(table.Int("games"), got), fmt.Sprint(2, want))
		ann = r.Return(ann)
		r.Return(ben).Refused("not_host", "clear_winners")
		ann.Do("clear_winners")
		roomtest.Want(t, "cleared", r.Peek().Get("game.evening"), nil)
	})
}

func TestAPauseHoldsAHallAndALatecomerGetsAWholeHand(t *testing.T) {
	play(t, `{"style":"90","cards":6,"late_cards":true,"call_seconds":1,"prizes":["full"]}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		r.Player("Ben")
		ann.Do("start")
		roomtest.Wait(3 * time.Second)
		ann.Do("pause")
		ann.Do("pace", "seconds", 2)
		r.Restart(time.Minute)
		ann = r.Return(ann)
		cat := r.Return(r.Player("Cat"))
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "calls during a pause", len(r.Peek().List("game.called")), 3)
		roomtest.Want(t, "late cards", len(hand(cat.Welcome, "game.card", "game.more")), 6)
		ann.Do("resume")
		roomtest.Wait(4 * time.Second)
		roomtest.Want(t, "calls after it", len(r.Peek().List("game.called")), 5)
	})
}

func TestACallDoesNotGrowWithTheHall(t *testing.T) {
	play(t, `{"style":"75","cards":6,"call_seconds":1}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		for range 60 {
			host.Do("add_bot", "level", "easy")
		}
		host.Do("start")
		host.Await("finished")
		for _, call := range host.Heard("called") {
			if size := len(call.String()); size > 500 {
				t.Fatalf("a call takes %d bytes: %v", size, call)
			}
		}
	})
}
