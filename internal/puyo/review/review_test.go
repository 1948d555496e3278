package review

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"popline/room/puyo"
)

func parse(t *testing.T, rows string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse([]byte(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return field
}

const threeStairs = ".GB... .RGB.. .RGB.. .RGB.."

func TestPotentialIsTheLongestChainInReach(t *testing.T) {
	for rows, want := range map[string]int{
		"......":                      0,
		"R.....":                      1,
		threeStairs:                   3,
		"OGB... ORGB.. ORGB.. ORGB..": 1,
	} {
		if got := potential(parse(t, rows)); got != want {
			t.Errorf("%s: %d, want %d", rows, got, want)
		}
	}
}

func TestOnlyALastingLossIsADrop(t *testing.T) {
	// Each turn is the chain fired, the potential after the move, and the potential after its nuisance.
	for name, c := range map[string]struct {
		turns [][3]int
		want  []Drop
	}{
		"fired":          {[][3]int{{0, 5, 5}, {5, 1, 1}}, nil},
		"extended":       {[][3]int{{0, 5, 5}, {0, 1, 1}, {0, 1, 1}, {0, 6, 6}}, nil},
		"dug out, fired": {[][3]int{{0, 5, 0}, {5, 0, 0}}, nil},
		"a single pop":   {[][3]int{{0, 1, 1}, {0, 0, 0}}, nil},
		"blocked":        {[][3]int{{0, 5, 5}, {0, 1, 1}, {0, 2, 2}, {0, 2, 2}, {0, 6, 6}}, []Drop{{1, 5, 2, "blocked"}}},
		"misfired":       {[][3]int{{0, 5, 5}, {2, 1, 1}}, []Drop{{1, 5, 2, "misfired"}}},
		"buried":         {[][3]int{{0, 5, 5}, {0, 6, 0}}, []Drop{{1, 6, 0, "buried"}}},
		"the worst three, in order": {
			[][3]int{{0, 7, 0}, {}, {}, {0, 2, 0}, {}, {}, {0, 4, 0}, {}, {}, {0, 9, 0}},
			[]Drop{{0, 7, 0, "buried"}, {6, 4, 0, "buried"}, {9, 9, 0, "buried"}},
		},
	} {
		var turns []Turn
		before := 0
		for _, n := range c.turns {
			turns = append(turns, Turn{Before: before, Played: Placement{Chains: n[0], Potential: n[1]}, After: n[2]})
			before = n[2]
		}
		if got := worstDrops(turns); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestARoundSurvivesAResumeAndTimesItsNuisance(t *testing.T) {
	type fields = map[string]any
	piece := func(number int, pairs ...string) fields {
		return fields{"type": "piece", "by": "ann", "piece": number, "pairs": pairs}
	}
	placed := func(rows string, cells ...puyo.Pos) fields {
		return fields{"type": "placed", "by": "ann", "field": parse(t, rows), "cells": cells}
	}
	stored, _ := json.Marshal(fields{"game": "versus", "events": []fields{
		{"type": "started", "order": []string{"ann"}, "names": fields{"ann": "Ann"}},
		{"type": "go", "round": 1}, piece(1, "RR", "GG", "BB"),
		{"type": "go", "round": 2}, piece(2, "YY", "YP", "RB"),
		{"type": "snapshot", "by": "bob", "attack": fields{"queues": fields{"ann": fields{"pending": 4}}}},
		{"type": "go", "round": 2}, piece(2, "YY", "YP", "RB"),
		placed(".GB... .RGB.. .RGB.Y .RGB.Y", puyo.Pos{12, 5}, puyo.Pos{11, 5}), piece(3, "YP", "RB", "GB"),
		placed(".GB..P .RGB.Y .RGB.Y .RGB.Y", puyo.Pos{10, 5}, puyo.Pos{9, 5}),
		{"type": "nuisance", "by": "ann", "field": parse(t, "OGB..P ORGB.Y ORGB.Y ORGB.Y"), "queues": fields{"ann": fields{}}},
	}})
	match, err := Read(stored)
	if err != nil || len(match.Rounds) != 1 || match.Rounds[0].Number != 2 || match.Players[0].Name != "Ann" {
		t.Fatalf("%+v, %v", match, err)
	}
	round := match.Rounds[0]
	if pairs, _ := json.Marshal(round.Pairs); string(pairs) != `["YY","YP","RB","GB"]` {
		t.Errorf("the pairs are %s", pairs)
	}
	board := round.Boards["ann"]
	first, second := board.Turns[0], board.Turns[1]
	if first.Field != parse(t, threeStairs) || first.Before != 3 || second.Incoming != 4 || second.Within != 1 {
		t.Errorf("the turns are %+v", board.Turns)
	}
	if want := []Drop{{1, 3, 1, "buried"}}; !slices.Equal(board.Drops, want) {
		t.Errorf("the drops are %v, want %v", board.Drops, want)
	}
}
