package puyo

import "math/bits"

var (
	colourBonuses = [...]int{1: 0, 3, 6, 12, 24}
	groupBonuses  = [...]int{4: 0, 2, 3, 4, 5, 6, 7, 10}
)

// power is 0, 8, 16, 32, and then 32 more with each step.
func power(step int) int {
	return max(0, 8*(step-1), 32*(step-3))
}

func groupBonus(size int) int { return groupBonuses[min(size, len(groupBonuses)-1)] }

func stepScore(puyos, multiplier int) int { return 10 * puyos * min(max(multiplier, 1), 999) }

// scoreAsStep scores a field that holds only the coloured puyos that one step pops.
func (f *Field) scoreAsStep(step int) int {
	puyos := f.occupied().count()
	if puyos < 2*popSize { // Too few for a second group.
		return stepScore(puyos, power(step)+groupBonus(puyos))
	}
	forColours, forGroups := f.bonuses()
	return stepScore(puyos, power(step)+forColours+forGroups)
}

// bonuses returns the bonuses of a field that holds only the coloured puyos that one step pops.
func (f *Field) bonuses() (forColours, forGroups int) {
	a, b, c := f.ones, f.twos, f.fours
	colours := 0
	for _, rest := range &[...]mask{a.without(b.or(c)), b.without(a), a.and(b), c.without(a), a.and(c)} {
		puyos := rest.count()
		colours += int(uint(-puyos) >> (bits.UintSize - 1)) // 1 unless there are none, with no branch to mispredict
		for puyos >= 2*popSize {
			group := rest.firstGroup()
			size := group.count()
			forGroups += groupBonus(size)
			rest, puyos = rest.without(group), puyos-size
		}
		forGroups += groupBonus(puyos)
	}
	return colourBonuses[colours], forGroups
}
