package profile

import (
	"math"
	"testing"
)

// The figures are those of the example in Glickman's paper, which rounds as it goes.
func TestGlickmansWorkedExample(t *testing.T) {
	got := skill{1500, 200, 0.06}.after([]pairing{
		{skill{Rating: 1400, Deviation: 30}, 1, 1},
		{skill{Rating: 1550, Deviation: 100}, 0, 1},
		{skill{Rating: 1700, Deviation: 300}, 0, 1},
	})
	if math.Abs(got.Rating-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestIdlingGrowsTheDeviationUpToANewcomers(t *testing.T) {
	s := skill{1700, 50, 0.06}
	if got := s.afterIdling(1).Deviation; math.Abs(got-51.07) > 0.01 {
		t.Errorf("after one period the deviation is %v, want 51.07", got)
	}
	if got := s.afterIdling(1e6); got.Deviation != 350 || got.Rating != 1700 {
		t.Errorf("after ages it is %+v", got)
	}
}

func TestAnyUpsetGivesAFiniteRating(t *testing.T) {
	s := newcomer
	for i := range 3000 {
		s = s.after([]pairing{{skill{Rating: []float64{700, 2260}[i/500%2], Deviation: botDeviation}, float64(1 - i/700%2), 1}})
		if !(s.Rating > -2000 && s.Rating < 6000 && s.Volatility < 1) {
			t.Fatalf("after %d games the skill is %+v", i+1, s)
		}
	}
}
