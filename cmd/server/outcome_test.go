package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func TestReleasedMatchesHaveOutcomes(t *testing.T) {
	text, err := os.ReadFile("testdata/journals/release-d00f0b9/expected.json")
	check(t, err)
	var sample struct{ Matches map[string]json.RawMessage }
	check(t, json.Unmarshal(text, &sample))
	for id, c := range map[string]struct{ game, want string }{
		"ab88a26a-1f60-4341-b632-4acc70925118": {"bingo", "turns; Easy bot: place 0, score 2; Hard bot: place 1, score 4"},
		"e1ddee08-7c89-4c16-9528-a911ba1add97": {"bingo", "turns; Hard bot: place 0, score 2; Easy bot: place 1, score 3"},
		// Ben had a seat, and was waiting for his match.
		"5ff733fb-ee3c-422b-936b-746b176081bc": {"versus", "duel; Ann: place 0, score 0; Easy bot: place 0, score 0"},
	} {
		kinds := games()
		kind := kinds[slices.IndexFunc(kinds, func(k room.Kind) bool { return k.Name == c.game })]
		result, err := kind.ResultOf(id, sample.Matches[id])
		check(t, err)
		got := result.Mode
		for _, seat := range result.Seats {
			got += fmt.Sprintf("; %s: place %d, score %d", seat.Name, seat.Place, seat.Score)
		}
		roomtest.Want(t, id, got, c.want)
	}
}
