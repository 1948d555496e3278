package ai

import (
	"slices"
	"testing"

	"popline/room/bingo"
)

// Row 3 with column 4 is as quick as row 3 with the diagonal, but only the second says why the centre is best.
func TestTheCoachNamesTheLinesThatCrossAtItsCall(t *testing.T) {
	view := bingo.View{Size: 5, Target: 2, Pool: 25, Called: []int{1, 4, 11, 19}}
	for number := range 25 {
		view.Card = append(view.Card, number+1)
	}
	if plan := readCard(view).shortestPlan(12, view.Target); !slices.Equal(plan, []int{2, 10}) {
		t.Errorf("the plan is lines %v, want row 3 and the diagonal", plan)
	}
}
