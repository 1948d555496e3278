package bingo_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
)

func TestPrintedCardsNeverChange(t *testing.T) {
	play(t, `{"style":"90","paper":4}`, func(t *testing.T, r *roomtest.Room) {
		host, guest := r.Host("Ann"), r.Player("Ben")
		host.Refused("bad_state", "start")
		guest.Refused("not_host", "print_cards")
		host.Do("print_cards")
		host.Sync()
		first := host.Heard("paper")[0]
		r.Restart(time.Hour)
		host = r.Return(host)
		host.Do("set_options", "options", roomtest.Fields("paper", 500))
		host.Do("print_cards")
		host.Sync()
		all, ids := host.Heard("paper")[0], map[string]bool{}
		for i := range all.List("cards") {
			ids[all.Text(fmt.Sprint("cards.", i, ".id"))] = true
		}
		roomtest.Want(t, "different ids", len(ids), 500)
		roomtest.Want(t, "the first cards", fmt.Sprint(all.List("cards")[:4]), fmt.Sprint(first.List("cards")))
		roomtest.Want(t, "sheets sent to a guest", len(guest.Heard("paper")), 0)
	})
}

func TestPaperAndPhonesShareAPrize(t *testing.T) {
	play(t, `{"style":"75","paper":1,"caller":"host","claim":true,"prizes":["x","full"]}`, func(t *testing.T, r *roomtest.Room) {
		host, ben := r.Enter(room.Join{Token: r.Token, Role: "spectator"}), r.Player("Ben")
		host.Do("print_cards")
		paper := host.Await("paper").Object("cards.0")
		id := paper.Text("id")
		host.Do("start")
		ben.Refused("not_host", "check_card", "card", id)
		host.Refused("no_card", "check_card", "card", id[:4])
		fullWidth := strings.Map(func(r rune) rune { return r - '0' + '０' }, id)
		for _, typed := range []string{id, " #" + id + "\r\n", id[:2] + "-" + id[2:], fullWidth, "\ufeff" + id + "\u00a0"} {
			host.Do("check_card", "card", typed)
			roomtest.Want(t, "numbers needed", r.Peek().Int("game.checked.away"), 8)
		}
		roomtest.Want(t, "stage after a false card", r.Peek().Text("game.stage"), "")

		callAll(r, host, paper.Ints("card")...)
		callAll(r, host, ben.Await("view").Ints("game.card")...)
		ben.Do("claim", "auto", true)
		roomtest.Wait(20 * time.Second)
		host.Do("check_card", "card", id)
		won := ben.Await("prize")
		roomtest.Want(t, "shared", fmt.Sprint(won.List("players"), won.List("paper")), fmt.Sprint([]string{ben.ID}, []string{id}))

		host.Do("check_card", "card", id)
		r.Restart(time.Minute)
		host = r.Return(host)
		host.Refused("bad_state", "award", "prizes", 0)
		host.Do("award", "prizes", 1)
		won = host.Await("prize")
		roomtest.Want(t, "paper alone", fmt.Sprint(won.List("players"), won.List("paper")), fmt.Sprint([]string{}, []string{id}))
		roomtest.Want(t, "the evening's leader", host.Await("evening").Text("winners.0.paper"), id)
	})
}

func TestACallerAloneNeedsNoPlayers(t *testing.T) {
	play(t, `{"style":"90","caller_only":true,"call_seconds":1}`, func(t *testing.T, r *roomtest.Room) {
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
		host.Do("start")
		roomtest.Wait(10 * time.Second)
		host.Do("award")
		won := host.Await("prize")
		roomtest.Want(t, "prize", fmt.Sprint(won.Text("pattern"), won.Int("calls")), "line10")
		r.Restart(time.Minute)
		r.Return(host).Await("finished")
		roomtest.Want(t, "calls", len(r.Peek().List("game.called")), 90)
	})
}
