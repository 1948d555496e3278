package ai

import (
	"context"
	"math/rand/v2"
	"time"

	"popline/room/puyo"
	"popline/room/puyo/versus"
)

const (
	// harmless is the most nuisance that is not worth a chain to stop.
	harmless = 5
	// stepTime is about how long one step of a chain takes.
	stepTime = 1150 * time.Millisecond
	// answerPairs is about how many pairs a rival places while a main chain runs.
	answerPairs = 9
	// buried is the nuisance on a field from which clearing it comes before building.
	buried = 3 * puyo.Columns

	spawnColumn = 2
)

// read chooses a move with an eye on the other field: it answers an attack, strikes when that wins, digs, or else builds.
func (l versusLevel) read(ctx context.Context, order buildOrder, t versus.Turn, rng *rand.Rand) (puyo.Move, error) {
	threat, pairsLeft := t.Mine.Ready+t.Mine.Coming, pairsBeforeFall(t)
	threatened := threat > harmless
	depth := min(2, len(t.Mine.Pairs))
	if threatened {
		depth = min(pairsLeft, len(t.Mine.Pairs))
	}
	attacks := findAttacks(t.Mine.Field, t.Mine.Pairs[:depth])
	answer := l.answer
	if order.effort < 0.5 { // A busy server has no time to search the rival's field.
		answer = roughAnswer
	}
	for _, s := range attacks {
		if s.chains > 0 && s.wins(t, answer, rng) {
			return s.first, nil
		}
	}

	build := l.build
	switch {
	case threatened:
		best := strongest(attacks)
		answers := best.nuisance(t) >= threat-harmless
		if best.chains > 0 && (pairsLeft <= depth && best.worthSpending(t) || answers && pairsLeft <= depth+2) {
			return best.first, nil
		}
		if pairsLeft > depth {
			build, order.within, order.goal = l.counter, pairsLeft, (threat+toKill(t.Theirs))*t.Rate
		}
	case t.Mine.Field.Count(puyo.Nuisance) >= buried:
		return avoidDefeat(t, dig(t.Mine.Field, t.Mine.Pairs)), nil
	default:
		// A chain that the rival can outdo only hands them the last word.
		order.goal = min(roughAnswer(t.Theirs, answerPairs, rng), l.ceiling)
	}
	choice, err := build(ctx, order, rng)
	if threat > 0 && pairsLeft == 1 {
		return avoidDefeat(t, choice.Move), err
	}
	return choice.Move, err
}

// pairsBeforeFall counts the pairs, this one included, that can be placed before the nuisance that matters falls.
func pairsBeforeFall(t versus.Turn) int {
	if t.Mine.Ready > harmless || t.Mine.Coming == 0 {
		return 1
	}
	// A pair may take a little longer than the pace, so the count errs low.
	return 1 + int(t.Theirs.Busy/(t.Pace+t.Pace/20))
}

// attack is a chain that the pairs in sight are sure to set off.
type attack struct {
	first         puyo.Move
	chains, score int
}

// findAttacks returns the best attack that ends with each of the pairs. Where there is none, it has no chains.
func findAttacks(field puyo.Field, pairs []puyo.Pair) []attack {
	attacks := make([]attack, len(pairs))
	var follow func(field puyo.Field, depth int, first puyo.Move)
	follow = func(field puyo.Field, depth int, first puyo.Move) {
		var buffer [22]puyo.Move
		for _, move := range field.Moves(buffer[:0], pairs[depth]) {
			if depth == 0 {
				first = move
			}
			placed, _ := field.Place(pairs[depth], move)
			switch result := placed.Resolve(); {
			case result.Final.Dead():
			case result.Score > attacks[depth].score:
				attacks[depth] = attack{first, result.Chains, result.Score}
			case result.Chains == 0 && depth+1 < len(pairs):
				follow(placed, depth+1, first)
			}
		}
	}
	follow(field, 0, puyo.Move{})
	return attacks
}

func strongest(attacks []attack) (best attack) {
	for _, s := range attacks {
		if s.score > best.score {
			best = s
		}
	}
	return best
}

func (s attack) nuisance(t versus.Turn) int { return (s.score + t.Mine.Banked) / t.Rate }

// worthSpending reports whether a last-moment attack stops enough of the rival's to be better than keeping the puyos.
func (s attack) worthSpending(t versus.Turn) bool {
	threat := t.Mine.Ready + t.Mine.Coming
	return s.nuisance(t) >= threat/2 || threat >= 3*puyo.Columns
}

// wins reports whether an attack buries the rival even after the best answer that they can make while it runs.
func (s attack) wins(t versus.Turn, answer answerer, rng *rand.Rand) bool {
	sent := s.nuisance(t) - t.Mine.Ready - t.Mine.Coming + t.Theirs.Ready
	if sent < toKill(t.Theirs) {
		return false
	}
	pairs := 1 + int(max(time.Duration(s.chains)*stepTime-t.Theirs.Busy, 0)/t.Pace)
	if t.Theirs.Ready >= 2*puyo.Columns {
		pairs = 1 // What is about to fall will cover whatever they build.
	}
	return sent-(answer(t.Theirs, pairs, rng)+t.Theirs.Banked)/t.Rate >= toKill(t.Theirs)
}

// toKill returns the nuisance that fills a side to where its pairs appear.
func toKill(side versus.Side) int {
	return (puyo.Rows - 1 - side.Field.Heights()[spawnColumn]) * puyo.Columns
}
