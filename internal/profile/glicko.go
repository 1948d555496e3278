package profile

import "math"

// Glicko-2, from Mark Glickman's "Example of the Glicko-2 system". The short names are the paper's.
const (
	glickoScale = 173.7178
	// tau limits how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// skill is a Glicko-2 rating, on the familiar scale.
type skill struct {
	Rating     float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

var newcomer = skill{Rating: 1500, Deviation: 350, Volatility: 0.06}

// pairing is one game of a rating period.
type pairing struct {
	opponent skill
	// score is 1 for a win, 0.5 for a draw and 0 for a loss.
	score float64
	// weight is how much of a game this counts as.
	weight float64
}

// afterIdling grows the deviation for rating periods without a game.
func (s skill) afterIdling(periods float64) skill {
	s.Deviation = min(newcomer.Deviation, math.Hypot(s.Deviation, glickoScale*s.Volatility*math.Sqrt(periods)))
	return s
}

// after returns the rating at the end of a period with at least one game.
func (s skill) after(games []pairing) skill {
	mu, phi := (s.Rating-newcomer.Rating)/glickoScale, s.Deviation/glickoScale
	var information, surprise float64
	for _, game := range games {
		muJ, phiJ := (game.opponent.Rating-newcomer.Rating)/glickoScale, game.opponent.Deviation/glickoScale
		g := 1 / math.Sqrt(1+3*phiJ*phiJ/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(mu-muJ)))
		information += game.weight * g * g * expected * (1 - expected)
		surprise += game.weight * g * (game.score - expected)
	}
	v := 1 / information
	sigma := nextVolatility(s.Volatility, phi, v, v*surprise)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return skill{newcomer.Rating + glickoScale*(mu+phi*phi*surprise), min(newcomer.Deviation, glickoScale*phi), sigma}
}

// nextVolatility is the paper's step 5, which finds a root by the Illinois method.
func nextVolatility(sigma, phi, v, delta float64) float64 {
	start := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		total := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(delta*delta-total)/(2*total*total) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess := delta*delta - phi*phi - v; excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
