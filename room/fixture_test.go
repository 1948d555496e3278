package room_test

import (
	"context"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// firstOpen is a bot that calls the first open number on its card.
var firstOpen = room.Bot{Name: "easy", Think: func(_ context.Context, task room.Task) (room.Command, error) {
	view := task.View.(bingo.View)
	return bingo.Call(view, openNumber(view.Card, view.Called)), nil
}}

func openNumber(card, called []int) int {
	return card[slices.IndexFunc(card, func(n int) bool { return !slices.Contains(called, n) })]
}

// inRoom runs a test in a bingo room, which stands in for any game with matches.
func inRoom(t *testing.T, test func(t *testing.T, r *roomtest.Room)) {
	t.Helper()
	roomtest.Run(t, bingo.Kind(firstOpen), `{"turn_seconds":20}`, test)
}

func memberNames(welcome roomtest.Message) (names []string) {
	for _, m := range welcome.List("room.members") {
		names = append(names, roomtest.Message(m.(map[string]any)).Text("name"))
	}
	return names
}

func wantNames(t *testing.T, welcome roomtest.Message, names ...string) {
	t.Helper()
	if got := memberNames(welcome); !slices.Equal(got, names) {
		t.Errorf("the members are %q, want %q", got, names)
	}
}
