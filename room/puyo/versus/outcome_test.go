package versus

import (
	"fmt"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestOutcome(t *testing.T) {
	type ids = []room.MemberID
	start := startedEvent.New(started{Order: ids{"a", "b"}})
	unread := room.Event{Type: "placed", Data: []byte("play is never decoded")}
	for want, end := range map[string]finished{
		"[{a 2 1 false} {b 1 2 false}]": {Winners: ids{"b"}, Wins: map[room.MemberID]int{"a": 1, "b": 2}, Reason: "wins"},
		"[{a 1 0 false} {b 2 1 true}]":  {Winners: ids{"a"}, Wins: map[room.MemberID]int{"b": 1}, Reason: "forfeit"},
		"[{a 0 0 true} {b 0 0 true}]":   {Reason: "forfeit"},
		"[{a 0 1 false} {b 0 1 false}]": {Wins: map[room.MemberID]int{"a": 1, "b": 1}, Reason: "draws"},
		"[{a 0 1 false} {b 0 0 false}]": {Wins: map[room.MemberID]int{"a": 1}, Reason: "ended", Ended: true},
	} {
		got, err := Kind().Outcome(nil, []room.Event{start, unread, finishedEvent.New(end)})
		roomtest.Want(t, end.Reason, fmt.Sprint(got, err), "{duel "+want+"} <nil>")
	}
}
