package rollout

// chain is what a move sets off.
type chain struct{ steps, score int }

// aim says what a chain is worth, on the scale of the network's values.
type aim struct {
	goal int
	// patience is the share of its worth that a chain keeps for each pair of waiting.
	// It is what makes waste cost something, and what stops a bot from waiting for ever.
	patience float64
	// mustFire means that only a fired chain counts, and not a board's value.
	mustFire bool
}

// solo is the aim that the network is trained for. A change to it, or to worth, needs more training.
var solo = aim{goal: 100_000, patience: 0.97}

// hurried is the aim under a deadline.
func hurried(goal int) aim { return aim{goal: goal, patience: 1, mustFire: true} }

// worth is 1 for each 100,000 points up to the goal, a prize for reaching it, and half as much for the points beyond.
func (a aim) worth(c chain) float64 {
	const prize, unit = 0.3, 100_000
	// Clearing a spoilt board is worth something too, or a bot would pick at it for ever.
	const perStepCleared = 0.04
	switch {
	case c.score >= a.goal:
		return prize + float64(a.goal+c.score)/(2*unit)
	case c.steps >= realChain && !a.mustFire:
		return max(float64(c.score)/unit, perStepCleared*float64(c.steps))
	}
	return float64(c.score) / unit
}
