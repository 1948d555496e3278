package bingo

import (
	"fmt"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestOutcome(t *testing.T) {
	type ids = []room.MemberID
	start := startedEvent.New(started{Order: ids{"a", "b", "c"}})
	call := calledEvent.New(called{Lines: map[room.MemberID]int{"a": 1, "b": 4, "c": 2}})
	won := finishedEvent.New(finished{Winners: ids{"b"}, Podium: []place{{Players: ids{"b"}}, {Players: ids{"c"}}}})
	unread := room.Event{Type: "called", Data: []byte("an earlier call is never decoded")}
	for name, c := range map[string]struct {
		options string
		events  []room.Event
		want    string
	}{
		"places": {`{"caller":"turns"}`, []room.Event{start, unread, call, won}, "{turns [{a 0 1 false} {b 1 4 false} {c 2 2 false}]}"},
		"a claim and a leaver": {
			`{"caller":"host","lines":3}`, []room.Event{start, abandonedEvent.New(byPlayer{"a"}), call, claimedEvent.New(byPlayer{"c"}), won},
			"{host [{a 0 1 true} {b 1 4 false} {c 2 3 false}]}",
		},
		"ended before a call": {
			`{"caller":"turns","open_cards":true}`, []room.Event{start, finishedEvent.New(finished{Ended: true})},
			"{turns_open [{a 0 0 false} {b 0 0 false} {c 0 0 false}]}",
		},
		"a tie from before callers and podiums": {
			`{}`, []room.Event{start, call, finishedEvent.New(finished{Winners: ids{"b", "c"}})},
			"{turns [{a 0 1 false} {b 1 4 false} {c 1 2 false}]}",
		},
	} {
		got, err := Kind().Outcome([]byte(c.options), c.events)
		roomtest.Want(t, name, fmt.Sprint(got, err), c.want+" <nil>")
	}
	if _, err := Kind().Outcome([]byte(`{}`), []room.Event{start, unread, won}); err == nil {
		t.Error("a damaged last call was accepted")
	}
}
