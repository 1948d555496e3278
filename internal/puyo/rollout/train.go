package rollout

import (
	"math/rand/v2"
	"runtime"
	"sync"

	"popline/internal/puyo/valuenet"
)

const (
	// gamesAtOnce keeps successive samples unlike each other, and gives every core some games.
	gamesAtOnce = 64
	// Each new sample is learnt with some of the latest ones, since a sample costs more to make than to learn.
	replayed, remembered = 2, 200_000
)

// Trainer improves a network by self-play, with temporal-difference learning. The number of cores changes no result.
type Trainer struct {
	learner *valuenet.Learner
	games   [gamesAtOnce]game
	workers []*expander
	memory  []sample
	rng     *rand.Rand
}

type sample struct {
	features valuenet.Features
	target   float64
}

// NewTrainer returns a trainer that starts from a network, or from nothing if that is nil.
// It deals its own random pairs, and so never plays a sequence that the arena measures with.
func NewTrainer(from *valuenet.Network, seed uint64) *Trainer {
	t := &Trainer{rng: rand.New(rand.NewPCG(seed, 0))}
	if from == nil {
		from = valuenet.Random(t.rng)
	}
	t.learner = valuenet.NewLearner(from)
	for i := range t.games {
		// The games start at different stages.
		g := &t.games[i]
		g.rng = rand.New(rand.NewPCG(seed, uint64(i)+1))
		g.restart()
		g.pairsLeft = 1 + i*widePairs/gamesAtOnce
	}
	for range min(runtime.GOMAXPROCS(0), gamesAtOnce) {
		t.workers = append(t.workers, &expander{judge: valuenet.Judge{Network: t.Network()}})
	}
	return t
}

// Network returns the network so far, which later steps change.
func (t *Trainer) Network() *valuenet.Network { return t.learner.Network }

// Step plays one pair in each game and learns from it. It returns the best score of each wide, peaceful game that ended.
func (t *Trainer) Step(rate float64) (scores []int) {
	next := make(chan *game, len(t.games))
	for i := range t.games {
		next <- &t.games[i]
	}
	close(next)
	var group sync.WaitGroup
	for _, e := range t.workers {
		group.Go(func() {
			for g := range next {
				g.play(e)
			}
		})
	}
	group.Wait()

	for i := range t.games {
		g := &t.games[i]
		for j := range g.samples {
			t.learn(&g.samples[j], rate)
		}
		if len(g.nodes) == 0 || g.pairsLeft == 0 {
			if g.width == wideWidth && !g.attacked {
				scores = append(scores, g.best)
			}
			g.restart()
		}
	}
	t.learner.Publish()
	return scores
}

func (t *Trainer) learn(s *sample, rate float64) {
	t.learner.Learn(&s.features, s.target, rate)
	if len(t.memory) < remembered {
		t.memory = append(t.memory, *s)
	} else {
		t.memory[t.rng.IntN(remembered)] = *s
	}
	for range replayed {
		old := &t.memory[t.rng.IntN(len(t.memory))]
		t.learner.Learn(&old.features, old.target, rate)
	}
}
