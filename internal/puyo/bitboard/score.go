package bitboard

import "math/bits"

var (
	colourBonuses = [...]int{1: 0, 3, 6, 12, 24}
	groupBonuses  = [...]int{4: 0, 2, 3, 4, 5, 6, 7, 10}
)

// Power is 0, 8, 16, 32, and then 32 more with each step.
func Power(step int) int {
	return max(0, 8*(step-1), 32*(step-3))
}

func groupBonus(size int) int { return groupBonuses[min(size, len(groupBonuses)-1)] }

// StepScore is the score of a step, given the sum of its power and bonuses.
func StepScore(puyos, multiplier int) int { return 10 * puyos * min(max(multiplier, 1), 999) }

// scoreAsStep scores a board that holds only the coloured puyos that one step pops.
func (f *Board) scoreAsStep(step int) int {
	puyos := f.Occupied().Count()
	if puyos < 2*popSize { // Too few for a second group.
		return StepScore(puyos, Power(step)+groupBonus(puyos))
	}
	forColours, forGroups := f.Bonuses()
	return StepScore(puyos, Power(step)+forColours+forGroups)
}

// Bonuses returns the bonuses of a board that holds only the coloured puyos that one step pops.
func (f *Board) Bonuses() (forColours, forGroups int) {
	a, b, c := f.ones, f.twos, f.fours
	colours := 0
	for _, rest := range &[...]Mask{a.Without(b.Or(c)), b.Without(a), a.And(b), c.Without(a), a.And(c)} {
		puyos := rest.Count()
		colours += int(uint(-puyos) >> (bits.UintSize - 1)) // 1 unless there are none, with no branch to mispredict
		for puyos >= 2*popSize {
			group := rest.FirstGroup()
			size := group.Count()
			forGroups += groupBonus(size)
			rest, puyos = rest.Without(group), puyos-size
		}
		forGroups += groupBonus(puyos)
	}
	return colourBonuses[colours], forGroups
}
