package bingo_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/ai"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func play(t *testing.T, options string, test func(t *testing.T, r *roomtest.Room)) {
	t.Helper()
	roomtest.Run(t, bingo.Kind(ai.BingoBots()...), options, test)
}

// linesOn counts complete lines by coordinates, apart from the game's own table.
func linesOn(card, called []int, size int) (count int) {
	full := func(cell func(i int) (row, column int)) {
		for i := range size {
			if row, column := cell(i); !slices.Contains(called, card[row*size+column]) {
				return
			}
		}
		count++
	}
	for k := range size {
		full(func(i int) (int, int) { return k, i })
		full(func(i int) (int, int) { return i, k })
	}
	full(func(i int) (int, int) { return i, i })
	full(func(i int) (int, int) { return i, size - 1 - i })
	return count
}

func TestMatchesFollowTheRules(t *testing.T) {
	for _, rules := range []struct {
		size, lines, pool int
		ties              string
	}{{5, 5, 25, "caller"}, {5, 5, 25, "share"}, {3, 1, 9, "caller"}, {3, 8, 9, "share"}, {7, 3, 200, "caller"}, {4, 10, 30, "share"}} {
		options := roomtest.Fields("size", rules.size, "lines", rules.lines, "pool", rules.pool, "ties", rules.ties).String()
		t.Run(options, func(t *testing.T) {
			play(t, options, func(t *testing.T, r *roomtest.Room) {
				host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
				var seats []string
				for _, level := range ai.BingoLevels {
					host.Do("add_bot", "level", level)
					seats = append(seats, host.Await("joined").Text("member.id"))
				}
				wins := map[string]int{}
				for match := range 4 {
					host.Do("start")
					first := match % len(seats)
					order := slices.Concat(seats[first:], seats[:first])
					roomtest.Want(t, "order", fmt.Sprint(host.Await("started").List("order")), fmt.Sprint(order))
					var calls []roomtest.Message
					end := host.Await("called", "finished")
					for ; end.Type() == "called"; end = host.Await("called", "finished") {
						calls = append(calls, end)
					}

					var called []int
					var winners []string
					for i, call := range calls {
						caller, number := order[i%len(order)], call.Int("number")
						if winners != nil || call.Text("by") != caller || number > rules.pool ||
							slices.Contains(called, number) || !slices.Contains(end.Ints("cards."+caller), number) {
							t.Fatalf("call %d is against the rules: %v", i, call)
						}
						called = append(called, number)
						for _, id := range order {
							lines := linesOn(end.Ints("cards."+id), called, rules.size)
							roomtest.Want(t, "lines", call.Int("lines."+id), lines)
							if lines >= rules.lines {
								winners = append(winners, id)
							}
						}
						roomtest.Want(t, "turn is null", call.Get("turn") == nil, winners != nil)
						if rules.ties == "caller" && slices.Contains(winners, caller) {
							winners = []string{caller}
						}
					}
					roomtest.Want(t, "winners", fmt.Sprint(end.List("winners")), fmt.Sprint(winners))
					for _, id := range winners {
						wins[id]++
					}
					roomtest.Want(t, "running score", end.JSON("wins"), roomtest.Fields("wins", wins).JSON("wins"))
				}
			})
		})
	}
}

func TestRefusedCalls(t *testing.T) {
	play(t, `{"pool":26}`, func(t *testing.T, r *roomtest.Room) {
		ann, ben, watcher := r.Host("Ann"), r.Player("Ben"), r.Spectator()
		ann.Refused("bad_state", "call", "number", 1)
		ann.Do("start")
		card := ann.Await("view").Ints("game.card")
		missing := 26 * 27 / 2
		for _, number := range card {
			missing -= number
		}
		watcher.Refused("not_player", "call", "number", 1)
		ben.Refused("not_your_turn", "call", "number", card[0])
		for _, number := range []int{0, -1, 27, math.MaxInt, missing} {
			ann.Refused("bad_number", "call", "number", number)
		}
		ann.Refused("bad_message", "call")
		ann.Refused("not_your_turn", "call", "number", card[0], "calls", 2)
		ann.Do("call", "number", card[0], "calls", 0)
		ben.Refused("already_called", "call", "number", card[0])
		roomtest.Want(t, "calls", len(r.Peek().List("game.called")), 1)
	})
}

func TestStandIn(t *testing.T) {
	for name, c := range map[string]struct {
		options string
		act     func(ann *roomtest.Client)
		after   time.Duration
	}{
		"the turn runs out":         {``, func(*roomtest.Client) {}, 30 * time.Second},
		"offline":                   {``, (*roomtest.Client).Drop, 10 * time.Second},
		"offline with no limit":     {`{"turn_seconds":0}`, (*roomtest.Client).Drop, 10 * time.Second},
		"offline with a short turn": {`{"turn_seconds":3}`, (*roomtest.Client).Drop, 3 * time.Second},
		"left":                      {``, func(ann *roomtest.Client) { ann.Do("leave") }, 800 * time.Millisecond},
		"watching":                  {``, func(ann *roomtest.Client) { ann.Do("set_role", "role", "spectator") }, 800 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, c.options, func(t *testing.T, r *roomtest.Room) {
				ann, ben := r.Host("Ann"), r.Player("Ben")
				ann.Do("start")
				began := time.Now()
				c.act(ann)
				call := ben.Await("called")
				roomtest.Want(t, "wait", time.Since(began), c.after)
				roomtest.Want(t, "call", call.Text("by")+call.JSON("stand_in")+call.Text("turn"), ann.ID+"true"+ben.ID)
			})
		})
	}
}

func TestSeatStaysThePlayersAfterAStandIn(t *testing.T) {
	play(t, `{"turn_seconds":0}`, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "hard")
		ann.Do("start")
		watcher := r.Spectator()
		roomtest.Wait(time.Hour)
		roomtest.Want(t, "calls with no limit", len(watcher.Heard("called")), 0)
		ann.Drop()
		called := []int{watcher.Await("called").Int("number")}
		ann = r.Return(ann)
		called = append(called, watcher.Await("called").Int("number"))
		open := slices.DeleteFunc(ann.Welcome.Ints("game.card"), func(n int) bool { return slices.Contains(called, n) })
		ann.Do("call", "number", open[0])
	})
}

func TestOptions(t *testing.T) {
	play(t, "", func(t *testing.T, r *roomtest.Room) {
		host := r.Host("Ann")
		roomtest.Want(t, "defaults", host.Welcome.JSON("room.options"),
			`{"arrange_seconds":0,"bot_delay_ms":800,"call_seconds":6,"caller":"turns","claim":false,"late_cards":false,"lines":5,"open_cards":false,"own_words":false,"places":1,"pool":25,"size":5,"ties":"caller","turn_seconds":30,"words":false}`)
		for _, step := range []struct {
			change []any
			want   string
		}{
			{[]any{"size", 7}, "7 7 49"},
			{[]any{"size", 3, "pool", 20}, "3 3 20"},
			{[]any{"lines", 1}, "3 1 20"},
			{[]any{"size", 4}, "4 1 20"},
			{[]any{"size", 5, "lines", 12}, "5 12 25"},
			{[]any{"size", 3}, "3 3 9"},
		} {
			host.Do("set_options", "options", roomtest.Fields(step.change...))
			o := host.Await("options").Object("options")
			roomtest.Want(t, fmt.Sprint(step.change), fmt.Sprint(o["size"], o["lines"], o["pool"]), step.want)
		}
		for _, change := range [][]any{
			{"size", 2}, {"size", 8}, {"size", math.MaxInt}, {"size", "5"}, {"lines", 0}, {"lines", 9}, {"pool", 8}, {"pool", 201}, {"ties", "draw"},
			{"turn_seconds", -1}, {"turn_seconds", 301}, {"bot_delay_ms", 5001}, {"bot_delay_ms", 0.5}, {"sise", 5},
		} {
			host.Refused("bad_message", "set_options", "options", roomtest.Fields(change...))
		}
	})
}

func TestNoMessageCarriesAnotherCard(t *testing.T) {
	var botViews []string
	spy := room.Bot{Name: "hard", Think: func(_ context.Context, task room.Task) (room.Command, error) {
		view := task.View.(bingo.View)
		botViews = append(botViews, roomtest.Fields("view", view).String())
		return bingo.Call(view, ai.BingoCall("hard", view, task.Rand)), nil
	}}
	roomtest.Run(t, bingo.Kind(spy), "", func(t *testing.T, r *roomtest.Room) {
		ann, ben, early := r.Host("Ann"), r.Player("Ben"), r.Spectator()
		ann.Do("add_bot", "level", "hard")
		ann.Do("start")
		card := ann.Await("view").JSON("game.card")
		roomtest.Wait(100 * time.Second)
		others := []*roomtest.Client{ben, r.Return(ben), early, r.Spectator(), r.Player("Late")}
		roomtest.Want(t, "card at the end", ann.Await("finished").JSON("cards."+ann.ID), card)
		roomtest.Wait(0)
		heard := botViews
		for _, other := range others {
			for _, m := range other.Heard() {
				if m.Type() != "finished" {
					heard = append(heard, m.String())
				}
			}
		}
		if i := slices.IndexFunc(heard, func(text string) bool { return strings.Contains(text, card) }); i >= 0 {
			t.Errorf("Ann's card is in %s", heard[i])
		}
		roomtest.Want(t, "cards for a latecomer", r.Peek().JSON("game.cards."+ann.ID), card)
	})
}
