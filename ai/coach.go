package ai

import (
	"slices"

	"popline/room/bingo"
)

// BingoAim is a bot's call and its reason. Lines are indexes into [bingo.Lines].
type BingoAim struct {
	Number int `json:"number"`
	// Lines are those that the call advances, out of Plan: all that the bot means to finish.
	Lines []int `json:"lines"`
	Plan  []int `json:"plan"`
}

// ExplainBingo returns what the hard bot, or for any other level the expert,
// would call. The view must have a card with an unmarked cell.
func ExplainBingo(level string, view bingo.View) BingoAim {
	card := readCard(view)
	var cell int
	var plan []int
	if level == "hard" {
		cell, plan = card.hardCell(), []int{slices.Index(card.lines, card.hardLine())}
	} else {
		cell = card.expertCell(view)
		plan = card.shortestPlan(cell, view.Target)
	}
	misses := func(line int) bool { return card.lines[line]&(1<<cell) == 0 }
	return BingoAim{Number: view.Card[cell], Lines: slices.DeleteFunc(slices.Clone(plan), misses), Plan: plan}
}

// shortestPlan returns the unfinished lines of the quickest way to the target that uses a cell.
// Of equally quick ways it takes the one with the most lines through the cell, which best explains the choice.
func (c bingoCard) shortestPlan(cell, target int) (plan []int) {
	var best cellSet // one bit for each line
	fewest, crossings := c.unmarked.count()+1, 0
	for set := range cellSet(1) << len(c.lines) {
		if set.count() != target {
			continue
		}
		var needed cellSet
		through := 0
		for rest := set; rest != 0; rest &= rest - 1 {
			needed |= c.lines[rest.first()]
			through += int(c.lines[rest.first()] >> cell & 1)
		}
		if through > 0 && (needed.count() < fewest || needed.count() == fewest && through > crossings) {
			best, fewest, crossings = set, needed.count(), through
		}
	}
	return slices.DeleteFunc(best.list(), func(line int) bool { return c.lines[line] == 0 })
}
