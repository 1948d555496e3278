package matchmaking_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"popline/internal/matchmaking"
	"popline/internal/roomtest"
	"popline/room"
)

// rooms holds the summary of each room that was made.
type rooms map[string]room.Summary

func (all rooms) Create(context.Context, room.Settings) (code, token string, err error) {
	code = fmt.Sprint("ROOM", len(all))
	all[code] = room.Summary{Phase: "lobby"}
	return code, "token", nil
}

func (all rooms) Lookup(code string) (room.Summary, error) { return all[code], nil }

func (rooms) Waiters() []room.Waiter { return nil }

func (rooms) Move(room.Waiter, string, string) bool { return false }

func find(t *testing.T, m *matchmaking.Matchmaker, game string) matchmaking.Assignment {
	t.Helper()
	found, err := m.Find(t.Context(), matchmaking.Request{Game: game})
	roomtest.Want(t, "error", err, nil)
	return found
}

func TestStrangersArePairedByGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := matchmaking.New(rooms{}, nil, []string{"a", "b"})
		roomtest.Want(t, "first", find(t, m, "a"), matchmaking.Assignment{Code: "ROOM0", Token: "token"})
		roomtest.Want(t, "other game", find(t, m, "b"), matchmaking.Assignment{Code: "ROOM1", Token: "token"})
		roomtest.Want(t, "second", find(t, m, "a"), matchmaking.Assignment{Code: "ROOM0"})
		roomtest.Want(t, "third", find(t, m, "a"), matchmaking.Assignment{Code: "ROOM2", Token: "token"})
		_, err := m.Find(t.Context(), matchmaking.Request{Game: "c"})
		roomtest.Want(t, "unknown game", fmt.Sprint(err), `Quick match is for the games ["a" "b"].`)
	})
}

func TestOnlyARoomWhoseHostStillWaitsIsOffered(t *testing.T) {
	for name, c := range map[string]struct {
		later   room.Summary
		offered bool
	}{
		"waiting":       {room.Summary{Phase: "lobby", Hosted: true, Players: 1, Connected: 1}, true},
		"never arrived": {room.Summary{Phase: "lobby"}, false},
		"offline":       {room.Summary{Phase: "lobby", Hosted: true, Players: 1, Spectators: 1, Connected: 1}, false},
		"took a bot":    {room.Summary{Phase: "lobby", Hosted: true, Players: 2, Connected: 1}, false},
		"locked":        {room.Summary{Phase: "lobby", Hosted: true, Players: 1, Connected: 1, Locked: true}, false},
		"playing":       {room.Summary{Phase: "playing", Hosted: true, Players: 1, Connected: 1}, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			all := rooms{}
			m := matchmaking.New(all, nil, []string{"a"})
			first := find(t, m, "a")
			time.Sleep(time.Minute)
			all[first.Code] = c.later
			roomtest.Want(t, name, find(t, m, "a").Code == first.Code, c.offered)
		})
	}
}

// lossyQueue stores each ticket, but loses the reply.
type lossyQueue struct{ ticket string }

func (q *lossyQueue) Waiting(context.Context, string) (string, uint64, error) {
	return q.ticket, 0, nil
}

func (q *lossyQueue) SetWaiting(_ context.Context, _, ticket string, _ uint64) (bool, error) {
	q.ticket = ticket
	return false, errors.New("timed out")
}

func TestALostReplyDoesNotPairSomeoneWithThemselves(t *testing.T) {
	for _, automatic := range []bool{false, true} {
		m := matchmaking.New(rooms{}, new(lossyQueue), []string{"a"})
		found, err := m.Find(t.Context(), matchmaking.Request{Game: "a", AutoStart: automatic})
		roomtest.Want(t, "error", err, nil)
		roomtest.Want(t, "assignment", found, matchmaking.Assignment{Code: "ROOM0", Token: "token"})
	}
}
