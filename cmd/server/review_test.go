package main

import (
	"encoding/json"
	"os"
	"testing"

	"popline/internal/puyo/review"
)

func TestTheReleasesVersusMatchHasAReview(t *testing.T) {
	const dir = "testdata/journals/release-d00f0b9"
	text, err := os.ReadFile(dir + "/expected.json")
	check(t, err)
	var expected struct {
		Matches map[string]struct {
			Game   string
			Events []struct{ Type string }
		}
	}
	check(t, json.Unmarshal(text, &expected))

	hub, placements, turns := openCopy(t, dir), 0, 0
	for id, match := range expected.Matches {
		stored, err := hub.Match(t.Context(), id)
		check(t, err)
		reviewed, err := review.Read(stored)
		if (err == nil) != (match.Game == "versus") {
			t.Errorf("a review of %s: %v", match.Game, err)
		}
		for _, event := range match.Events {
			if event.Type == "placed" {
				placements++
			}
		}
		for _, round := range reviewed.Rounds {
			for _, board := range round.Boards {
				for i, turn := range board.Turns {
					turns++
					if review.Play(turn.Field, round.Pairs[i], turn.Played.Move) != turn.Played {
						t.Errorf("round %d, turn %d: its field, pair and move do not give what was played", round.Number, i)
					}
				}
			}
		}
	}
	if turns == 0 || turns != placements {
		t.Errorf("%d turns for %d placements", turns, placements)
	}
}
