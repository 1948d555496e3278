package room_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func TestRestartKeepsEverythingAndCostsNoTurn(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		// Enough chat to be folded into checkpoints.
		for range 100 {
			ben.Do("chat", "text", strings.Repeat("x", 400))
			time.Sleep(time.Second / 2)
		}
		before := r.Return(ben).Welcome
		r.Restart(time.Hour)
		roomtest.Want(t, "close", ann.AwaitClose(), 1012)

		ann = r.Return(ann)
		resumed := time.Now()
		after := r.Return(ben).Welcome
		for _, path := range []string{"you", "last_id", "room", "game.card", "game.called", "game.turn", "game.lines"} {
			roomtest.Want(t, path, after.JSON(path), before.JSON(path))
		}
		ann.Await("called")
		roomtest.Want(t, "length of the resumed turn", time.Since(resumed), 20*time.Second)
	})
}

func TestOutageRefusesInOrderAndRecovers(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann, ben := r.Host("Ann"), r.Player("Ben")
		ann.Do("start")
		r.Journal.Fail(roomtest.RefusesWrites)
		ann.Refused("unavailable", "chat", "id", 2, "text", "first")
		_, refusal := r.TryJoin(room.Join{})
		roomtest.Want(t, "new player", refusal, room.Unavailable)
		ben = r.Return(ben)
		attempts := r.Journal.Appends()
		roomtest.Wait(10 * time.Minute)
		if attempts = r.Journal.Appends() - attempts; attempts > 160 {
			t.Errorf("the room tried %d writes without backing off", attempts)
		}
		roomtest.Want(t, "events during the outage", len(ben.Events()), 0)

		r.Journal.Fail(roomtest.Healthy)
		ann.Refused("unavailable", "chat", "id", 3, "text", "second")
		ann.Do("chat", "id", 2, "text", "first")
		recovered := time.Now()
		ann.Refused("unavailable", "chat", "id", 4, "text", "would overtake the second")
		ann.Do("chat", "id", 3, "text", "second")
		roomtest.Want(t, "chat", ben.Await("chat").Text("text")+ben.Await("chat").Text("text"), "firstsecond")
		ben.Await("called")
		roomtest.Want(t, "length of the resumed turn", time.Since(recovered), 20*time.Second)
	})
}

func TestWriteWithUnknownOutcomeHappensOnce(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		roomtest.Wait(0)
		r.Journal.Fail(roomtest.LosesAcks)
		ann.Refused("unavailable", "chat", "id", 1, "text", "once")
		roomtest.Want(t, "close", ann.AwaitClose(), 1012)
		r.Journal.Fail(roomtest.Healthy)
		r.Return(ann).Do("chat", "id", 1, "text", "once")
		roomtest.Want(t, "chat lines", len(r.Peek().List("room.chat")), 1)
	})
}

func TestEmptyRoomWaitsThenLeavesMemory(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		ann.Drop()
		writes := r.Journal.Appends()
		_, refusal := r.TryJoin(room.Join{Token: "wrong"})
		roomtest.Want(t, "writes for a stranger", r.Journal.Appends(), writes)
		roomtest.Want(t, "refusal", refusal, room.BadToken)
		roomtest.Wait(time.Minute)
		ann = r.Return(ann)
		roomtest.Wait(0)
		roomtest.Want(t, "calls after a short wait", len(ann.Heard("called")), 0)
		ann.Drop()

		roomtest.Wait(2 * time.Minute)
		roomtest.Want(t, "rooms in memory", r.Hub.Loaded(), 0)
		back := r.Return(ann).Welcome
		roomtest.Want(t, "match", back.Text("room.phase")+back.JSON("game.called"), "playing[]")
	})
}

func TestNoGoroutineOutlivesItsRoom(t *testing.T) {
	// The hub is never closed, and synctest fails if a goroutine is left waiting.
	synctest.Test(t, func(t *testing.T) {
		hub := room.NewHub(roomtest.NewJournal(), zap.NewNop(), bingo.Kind(firstOpen))
		for range 3 {
			code, token, err := hub.Create(t.Context(), room.Settings{Game: "bingo"})
			roomtest.Want(t, "error in creating", err, nil)
			ann, err := roomtest.Connect(t, hub, code, room.Join{Token: token}, time.Minute)
			roomtest.Want(t, "error in joining", err, nil)
			ann.Do("add_bot", "level", "easy")
			ann.Do("start")
			ann.Await("called")
			ann.Drop()
		}
		roomtest.Wait(2 * time.Minute)
		roomtest.Want(t, "rooms in memory", hub.Loaded(), 0)
	})
}

// faultyGame panics on one command.
type faultyGame struct{ room.Game }

func (g faultyGame) Decide(in room.Input) ([]room.Event, error) {
	if in.Command.Type == "explode" {
		panic("a bug in the game")
	}
	return g.Game.Decide(in)
}

func TestPanicsEndAtTheRoom(t *testing.T) {
	var moves atomic.Int32
	kind := bingo.Kind(room.Bot{Name: "easy", Think: func(ctx context.Context, task room.Task) (room.Command, error) {
		if moves.Add(1) == 1 {
			panic("a bug in the bot")
		}
		return firstOpen.Think(ctx, task)
	}})
	sound := kind.New
	kind.New = func() room.Game { return faultyGame{sound()} }
	roomtest.Run(t, kind, "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		ann.Refused("server_error", "explode")
		ann.Await("finished")
		roomtest.Want(t, "faults logged", r.TakeFaults(), 2)
	})
}

func TestBotThinksOutsideTheRoomAndIsCancelled(t *testing.T) {
	var cancelled atomic.Bool
	stuck := room.Bot{Name: "easy", Heavy: true, Think: func(ctx context.Context, _ room.Task) (room.Command, error) {
		<-ctx.Done()
		cancelled.Store(true)
		return room.Command{}, ctx.Err()
	}}
	roomtest.Run(t, bingo.Kind(stuck), "", func(t *testing.T, r *roomtest.Room) {
		ann := r.Host("Ann")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		ann.Await("called")
		ann.Do("chat", "text", "the room still answers")
		roomtest.Wait(0)
		roomtest.Want(t, "cancelled early", cancelled.Load(), false)
		ann.Do("end")
		roomtest.Wait(0)
		roomtest.Want(t, "cancelled at the end", cancelled.Load(), true)
	})
}

// busyGame keeps its room inside one command for a second.
type busyGame struct{ room.Game }

func (g busyGame) Decide(in room.Input) ([]room.Event, error) {
	if in.Command.Type == "linger" {
		time.Sleep(time.Second)
		return nil, nil
	}
	return g.Game.Decide(in)
}

func TestThinkingCutShortByARestartIsNeitherPlayedNorAFault(t *testing.T) {
	for name, failure := range map[string]error{"its best so far": nil, "an error": context.Canceled} {
		t.Run("the bot returns "+name, func(t *testing.T) {
			kind := bingo.Kind(room.Bot{Name: "easy", Think: func(ctx context.Context, task room.Task) (room.Command, error) {
				<-ctx.Done()
				move, _ := firstOpen.Think(ctx, task)
				return move, failure
			}})
			sound := kind.New
			kind.New = func() room.Game { return busyGame{sound()} }
			roomtest.Run(t, kind, "", func(t *testing.T, r *roomtest.Room) {
				host := r.Enter(room.Join{Token: r.Token, Role: "spectator"})
				host.Do("add_bot", "level", "easy")
				host.Do("add_bot", "level", "easy")
				host.Do("start")
				// A busy room finds both its end and the answer waiting, and picks one at random.
				for range 100 {
					roomtest.Wait(5 * time.Second)
					host.Write(fmt.Sprintf(`{"type":"linger","id":%d}`, host.Welcome.Int("last_id")+10))
					roomtest.Wait(0)
					r.Restart(0)
					host = r.Return(host)
				}
				roomtest.Want(t, "calls", host.Welcome.JSON("game.called"), "[]")
			})
		})
	}
}
