package puyo

const (
	// popSize is the smallest group that pops.
	popSize = 4
	// maxChains is the most steps that a full field has puyos for.
	maxChains = Rows * Columns / popSize
)

// Result is the outcome of a whole chain.
type Result struct {
	Chains int   `json:"chains"`
	Score  int   `json:"score"`
	Final  Field `json:"final"`
}

// Step is one step of a chain. Its Score is 10 x Puyos x the sum of Power and the bonuses, kept within 1 to 999.
type Step struct {
	// Cells are the places that empty, nuisance included, in reading order.
	Cells []Pos `json:"cells"`
	// Groups are the groups that pop, ordered by colour.
	Groups []Group `json:"groups"`
	// Puyos counts the coloured puyos that pop.
	Puyos       int `json:"puyos"`
	Power       int `json:"power"`
	ColourBonus int `json:"colour_bonus"`
	GroupBonus  int `json:"group_bonus"`
	// Score is this step's own, not a running total.
	Score int `json:"score"`
	// After is the field once the cells have gone and the rest has fallen.
	After Field `json:"after"`
}

// Group is a set of joined puyos that pops.
type Group struct {
	Colour Cell `json:"colour"`
	Size   int  `json:"size"`
}

// Pop plays one step of a chain on a settled field, and reports whether anything pops. Steps count from 1.
func (f Field) Pop(step int) (Step, bool) {
	popping := f.popping()
	if popping.empty() {
		return Step{}, false
	}
	popped := f.only(popping)
	gone := f.withNuisance(popping)
	f.remove(gone)

	s := Step{Cells: gone.positions(), Puyos: popping.count(), Power: power(step), After: f}
	s.ColourBonus, s.GroupBonus = popped.bonuses()
	s.Score = stepScore(s.Puyos, s.Power+s.ColourBonus+s.GroupBonus)
	for colour := Red; colour <= Purple; colour++ {
		for rest := popped.holding(colour); !rest.empty(); {
			group := rest.firstGroup()
			s.Groups = append(s.Groups, Group{colour, group.count()})
			rest = rest.without(group)
		}
	}
	return s, true
}

// Resolve lets floating puyos fall and plays the chain to its end.
func (f Field) Resolve() Result {
	f.settle()
	var popped [maxChains]Field
	chains, score := runChain(&f, &popped), 0
	for i := range chains {
		score += popped[i].scoreAsStep(i + 1)
	}
	return Result{chains, score, f}
}

// runChainGo plays a settled field to rest, records the coloured puyos of each step, and returns the number of steps.
func runChainGo(f *Field, popped *[maxChains]Field) int {
	for steps := 0; ; steps++ {
		popping := f.popping()
		if popping.empty() {
			return steps
		}
		popped[steps] = f.only(popping)
		f.remove(f.withNuisance(popping))
	}
}

// links returns the visible puyos that have a visible puyo of their own colour above them, and on their right.
func (f *Field) links() (above, right mask) {
	a, b, c := f.ones, f.twos, f.fours
	coloured := a.or(b.xor(c)).and(visible)
	above = coloured.and(visible.down()).without(a.xor(a.down()).or(b.xor(b.down())).or(c.xor(c.down())))
	right = coloured.without(a.xor(a.west()).or(b.xor(b.west())).or(c.xor(c.west())))
	return above, right
}

// popping returns the puyos in groups of four or more, for all colours at once and without a flood fill.
//
// Such a group has a core: puyos with three links, and puyos with two that are linked to another with two.
// A smaller group has none. Every other puyo of the group is one link from its core.
func (f *Field) popping() mask {
	above, right := f.links()
	below, left := above.up(), right.east()
	bothUpright, bothLevel := above.and(below), left.and(right)
	anyUpright, anyLevel := above.or(below), left.or(right)

	three := bothUpright.and(anyLevel).or(bothLevel.and(anyUpright))
	two := bothUpright.or(bothLevel).or(anyUpright.and(anyLevel))
	stacked, abreast := two.and(above).and(two.down()), two.and(right).and(two.west())
	core := three.or(stacked).or(abreast)
	if core.empty() {
		return core
	}
	return core.or(stacked.up()).or(abreast.east()).spread(above, right)
}

// withNuisance adds the visible nuisance that touches popping puyos.
func (f *Field) withNuisance(popping mask) mask {
	return popping.or(popping.grown().and(f.nuisance()).and(visible))
}
