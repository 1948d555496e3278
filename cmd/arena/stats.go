package main

import "math"

// z is the number of standard errors on each side of a 95% confidence interval.
const z = 1.96

// interval is a 95% confidence interval.
type interval [2]float64

// sample summarises a list of measurements.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(value float64) {
	s.count++
	s.sum += value
	s.squares += value * value
}

func (s *sample) addIf(happened bool) {
	if happened {
		s.add(1)
	} else {
		s.add(0)
	}
}

func (s *sample) mean() float64 { return s.sum / s.count }

// meanInterval uses the normal approximation, which is too narrow for fewer than about 30 measurements.
func (s *sample) meanInterval() interval {
	variance := max(s.squares-s.sum*s.mean(), 0) / max(s.count-1, 1)
	margin := z * math.Sqrt(variance/s.count)
	return interval{s.mean() - margin, s.mean() + margin}
}

// shareInterval is Wilson's interval, which stays honest for a share near 0 or 1.
func (s *sample) shareInterval() interval {
	centre := s.sum + z*z/2
	margin := z * math.Sqrt(s.sum*(1-s.mean())+z*z/4)
	return interval{max(centre-margin, 0) / (s.count + z*z), min((centre+margin)/(s.count+z*z), 1)}
}
