package room_test

import (
	"strings"
	"testing"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/limit"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

const greedy, neighbour = "192.0.2.1", "192.0.2.2"

func limited(r *roomtest.Room, quota limit.JournalQuota) *limit.Limits {
	limits := limit.New(true, quota, zap.NewNop())
	r.Hub.SetLimiter(limits)
	return limits
}

func TestRestartingMatchesMeetsTheQuota(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		const quota = 300_000
		limited(r, limit.JournalQuota{Minute: quota})
		host := r.Enter(room.Join{Token: r.Token, Address: greedy})
		for range 20 {
			host.Do("add_bot", "level", "easy")
		}
		guest := r.Enter(room.Join{Address: neighbour})
		host.Do("start")
		for range 150 {
			host.Try("restart")
		}
		stored := 0
		for _, finished := range host.Heard("finished") {
			stored += len(r.Match(finished.Text("match")).String())
		}
		if stored < quota/3 || stored > quota {
			t.Errorf("the matches take %d bytes", stored)
		}
		roomtest.Want(t, "reason", host.Refused("rate_limited", "restart").Text("reason"), "journal_minute")
		guest.Do("chat", "text", "I can still talk")
		roomtest.Want(t, "pauses while a guest can pay", len(guest.Heard("limited")), 0)

		roomtest.Wait(70 * time.Second)
		host.Do("restart")
	})
}

func TestEntriesThatACheckpointReplacesAddNothing(t *testing.T) {
	inRoom(t, func(_ *testing.T, r *roomtest.Room) {
		limited(r, limit.JournalQuota{Hour: 200_000})
		host := r.Enter(room.Join{Token: r.Token, Address: greedy})
		for range 600 {
			host.Do("chat", "text", strings.Repeat("a", 400))
			roomtest.Wait(time.Second)
		}
	})
}

func TestARoomThatNobodyCanPayForPauses(t *testing.T) {
	roomtest.Run(t, bingo.Kind(firstOpen), `{"bot_delay_ms":1000}`, func(t *testing.T, r *roomtest.Room) {
		limits := limited(r, limit.JournalQuota{})
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator", Address: greedy})
		spectator := r.Enter(room.Join{Role: "spectator", Address: neighbour})
		host.Do("add_bot", "level", "easy")
		host.Do("add_bot", "level", "easy")
		host.Do("start")
		limits.ChargeJournal(greedy, 20e6, 0)

		roomtest.Want(t, "paused", spectator.Await("limited").JSON("limited"), "true")
		writes := r.Journal.Appends()
		host.Refused("rate_limited", "end")
		roomtest.Wait(50 * time.Second)
		late := r.Enter(room.Join{Role: "spectator", Address: neighbour})
		roomtest.Want(t, "writes while paused", r.Journal.Appends(), writes)
		roomtest.Want(t, "a newcomer is told", late.Await("limited").JSON("limited"), "true")
		roomtest.Want(t, "going on", late.Await("limited").JSON("limited"), "false")
		roomtest.Want(t, "winners", len(late.Await("finished").List("winners")), 1)
	})
}

func TestBotsGoOnWhenACommandEndsThePause(t *testing.T) {
	roomtest.Run(t, bingo.Kind(firstOpen), `{"bot_delay_ms":1000}`, func(t *testing.T, r *roomtest.Room) {
		limits := limited(r, limit.JournalQuota{})
		host := r.Enter(room.Join{Token: r.Token, Role: "spectator", Address: greedy})
		host.Do("add_bot", "level", "easy")
		host.Do("add_bot", "level", "easy")
		host.Do("start")
		limits.ChargeJournal(greedy, 20e6, 0)
		roomtest.Wait(30 * time.Second)

		limited(r, limit.JournalQuota{})
		host.Do("chat", "text", "go on")
		roomtest.Want(t, "winners", len(host.Await("finished").List("winners")), 1)
	})
}

func TestAnAddressAtItsQuotaCanComeBackAndLeave(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		limits := limited(r, limit.JournalQuota{})
		r.Enter(room.Join{Token: r.Token, Address: neighbour})
		guest := r.Enter(room.Join{Address: greedy})
		limits.ChargeJournal(greedy, 500e6, 0)
		guest = r.Enter(room.Join{Token: guest.Token, Address: greedy})
		roomtest.Want(t, "reason", guest.Refused("rate_limited", "chat", "text", "hello").Text("reason"), "journal_day")
		guest.Do("leave")
		_, refusal := r.TryJoin(room.Join{Address: greedy})
		roomtest.Want(t, "a new seat", refusal, room.RateLimited)
	})
}

func TestOneAddressCannotFillOrTopTheList(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		limits := limited(r, limit.JournalQuota{})
		open := func(host string, guests ...string) string {
			roomtest.Wait(time.Millisecond)
			r.Create(room.Settings{Public: true})
			r.Enter(room.Join{Token: r.Token, Address: host})
			for _, guest := range guests {
				r.Enter(room.Join{Role: "spectator", Address: guest})
			}
			return r.Code
		}
		alone := open(neighbour)
		crowded := open(greedy, greedy, greedy, greedy, greedy)
		for range 210 {
			open(greedy, greedy)
		}
		pair, newest := open("192.0.2.3", "192.0.2.4"), open("192.0.2.5")

		listed := limits.TrimList(r.Hub.Listed())
		roomtest.Want(t, "rooms listed", len(listed), 3+30)
		for place, code := range []string{pair, alone, crowded, newest} {
			roomtest.Want(t, "room", listed[place].Code, code)
		}
	})
}
