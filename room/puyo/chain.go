package puyo

import "popline/internal/puyo/bitboard"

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
	board := f.board()
	popping := board.Popping()
	if popping.Empty() {
		return Step{}, false
	}
	popped, gone := board.Only(popping), board.WithNuisance(popping)
	board.Remove(gone)

	s := Step{Cells: positions(gone), Puyos: popping.Count(), Power: bitboard.Power(step), After: f}
	s.ColourBonus, s.GroupBonus = popped.Bonuses()
	s.Score = bitboard.StepScore(s.Puyos, s.Power+s.ColourBonus+s.GroupBonus)
	for colour := Red; colour <= Purple; colour++ {
		for rest := popped.Holding(bitboard.Cell(colour)); !rest.Empty(); {
			group := rest.FirstGroup()
			s.Groups = append(s.Groups, Group{colour, group.Count()})
			rest = rest.Without(group)
		}
	}
	return s, true
}

// Resolve lets floating puyos fall and plays the chain to its end.
func (f Field) Resolve() Result {
	f.board().Settle()
	chains, score := f.board().Resolve()
	return Result{chains, score, f}
}

// positions lists some places in reading order.
func positions(places bitboard.Mask) []Pos {
	list := make([]Pos, 0, places.Count())
	for row := range Rows {
		for column := range Columns {
			if p := (Pos{row, column}); !places.And(p.mask()).Empty() {
				list = append(list, p)
			}
		}
	}
	return list
}
