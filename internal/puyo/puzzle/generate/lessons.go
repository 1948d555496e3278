package main

import (
	"popline/internal/puyo/position"
	"popline/room/puyo"
)

// lesson describes a puzzle by its finished chain, from which pairs are then taken away.
type lesson struct {
	id    string
	pairs int
	goal  position.Goal
	// shape is a chain worth learning, as typed rows. Without one, a chain is grown from steps.
	shape string
	// steps has the sizes of the groups that pop in each step, and nuisance is scattered among them.
	steps    [][]int
	nuisance int
}

func goal(kind, colour, n int) position.Goal { return position.Goal{Kind: kind, Colour: colour, N: n} }

func chain(n int) position.Goal { return goal(position.Chain+position.OrMore, 0, n) }

// fours returns n steps of one group of four.
func fours(n int) (steps [][]int) {
	for range n {
		steps = append(steps, []int{4})
	}
	return steps
}

const (
	all, coloured = position.AnyPuyo, position.AnyColour
	red, nuisance = int(puyo.Red), int(puyo.Nuisance)
	orMore        = position.OrMore
)

// lessons bring in one idea at a time, and come back to each shape with more of it left to build.
var lessons = []lesson{
	{id: "first-pop", pairs: 1, goal: chain(1), shape: ".G.... .R.... RRR..."},
	{id: "bent-group", pairs: 1, goal: goal(position.ClearAll, all, 0), steps: fours(1)},
	{id: "nuisance", pairs: 1, goal: goal(position.ClearAll, nuisance, 0), steps: fours(1), nuisance: 3},
	{id: "big-group", pairs: 1, goal: goal(position.GroupSize+orMore, red, 6), steps: [][]int{{6}}},
	{id: "two-at-once", pairs: 1, goal: goal(position.StepColours, 0, 2), steps: [][]int{{4, 4}}},
	{id: "first-chain", pairs: 1, goal: chain(2), shape: "..G... .RRG.. .RRGG."},
	{id: "stairs-2", pairs: 1, goal: chain(2), shape: ".G.... .RG... .RG... RRG..."},
	{id: "sandwich-2", pairs: 1, goal: chain(2), shape: ".G.... RRG... RGO... RGO..."},
	{id: "stairs-3", pairs: 1, goal: chain(3), shape: ".GB... .RGB.. .RGB.. RRGB.."},
	{id: "sandwich-3", pairs: 1, goal: chain(3), shape: ".GB... RRGB.. RGBO.. RGBO.."},
	{id: "gtr-3", pairs: 1, goal: chain(3), shape: "R..... RGB... RRGB.. GGBB.."},
	{id: "find-the-trigger", pairs: 1, goal: chain(4), steps: fours(4)},

	{id: "build-then-fire", pairs: 2, goal: chain(2), steps: fours(2)},
	{id: "eight-reds", pairs: 2, goal: goal(position.PopPuyos, red, 8), steps: fours(3)},
	{id: "finish-stairs-3", pairs: 2, goal: chain(3), shape: ".GB... .RGB.. .RGB.. RRGB.."},
	{id: "finish-sandwich-3", pairs: 2, goal: chain(3), shape: ".GB... RRGB.. RGBO.. RGBO.."},
	{id: "finish-gtr-3", pairs: 2, goal: chain(3), shape: "R..... RGB... RRGB.. GGBB.."},
	{id: "three-colours", pairs: 2, goal: goal(position.PopColours, 0, 3), steps: fours(3)},
	{id: "dig", pairs: 2, goal: goal(position.ClearAll, nuisance, 0), steps: fours(3), nuisance: 5},
	{id: "two-groups", pairs: 2, goal: goal(position.StepGroups+orMore, coloured, 2), steps: [][]int{{4}, {4, 4}}},
	{id: "all-clear-3", pairs: 2, goal: goal(position.ChainAndClear, all, 3), steps: fours(3)},
	{id: "stairs-4", pairs: 2, goal: chain(4), shape: ".GBY.. .RGBY. .RGBY. RRGBY."},

	{id: "sandwich-4", pairs: 3, goal: chain(4), shape: ".GBY.. RRGBY. RGBYO. RGBYO."},
	{id: "gtr-4", pairs: 3, goal: chain(4), shape: "R..... RGBY.. RRGBY. GGBBYY"},
	{id: "stairs-5", pairs: 3, goal: chain(5), shape: ".GBYR. .RGBYR .RGBYR RRGBYR"},
	{id: "group-of-eight", pairs: 3, goal: goal(position.GroupSize, coloured, 8), steps: [][]int{{4}, {8}}},
	{id: "ten-at-once", pairs: 3, goal: goal(position.StepPuyos+orMore, coloured, 10), steps: [][]int{{4}, {5, 5}}},
	{id: "three-at-once", pairs: 3, goal: goal(position.StepColours+orMore, 0, 3), steps: [][]int{{4}, {4, 4, 4}}},
	{id: "all-clear-4", pairs: 3, goal: goal(position.ChainAndClear+orMore, all, 4), steps: fours(4)},
	{id: "buried-5", pairs: 3, goal: chain(5), steps: fours(5), nuisance: 4},

	{id: "build-gtr-4", pairs: 4, goal: chain(4), shape: "R..... RGBY.. RRGBY. GGBBYY"},
	{id: "exactly-5", pairs: 4, goal: goal(position.Chain, 0, 5), steps: fours(5)},
	{id: "chain-6", pairs: 4, goal: chain(6), steps: fours(6)},
	{id: "all-clear-7", pairs: 4, goal: goal(position.ChainAndClear, all, 7), steps: fours(7)},

	{id: "chain-8", pairs: 5, goal: chain(8), steps: fours(8)},
	{id: "chain-10", pairs: 5, goal: chain(10), steps: fours(10)},
}
