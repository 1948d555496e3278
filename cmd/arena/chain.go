package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"popline/ai"
	"popline/room/puyo"
)

// The solo test ends after soloPairs pairs, at defeat, or with a chain of soloFinish points.
const (
	soloPairs  = 50
	soloFinish = 80_000
)

// soloGame is the result of one game of the solo test.
type soloGame struct {
	best     puyo.Result
	moves    int
	defeated bool
}

// playSolo shows the bot the current and the next pair. It is not told how many pairs are left.
func playSolo(ctx context.Context, level string, effort float64, seed uint64) (game soloGame, err error) {
	pairs, rng := puyo.NewSequence(seed), rand.New(rand.NewPCG(seed, 1))
	var field puyo.Field
	for ; game.moves < soloPairs && !game.defeated && game.best.Score < soloFinish; game.moves++ {
		known := []puyo.Pair{pairs.At(game.moves), pairs.At(game.moves + 1)}
		plan, err := ai.PlanPuyo(ctx, level, field, known, effort, rng)
		if err != nil {
			return game, err
		}
		placed, legal := field.Place(known[0], plan.Move)
		if !legal {
			return game, fmt.Errorf("the %s bot chose the illegal move %+v on\n%v", level, plan.Move, field)
		}
		result := placed.Resolve()
		if result.Score > game.best.Score {
			game.best = result
		}
		field, game.defeated = result.Final, result.Final.Dead()
	}
	return game, nil
}

func runChain(ctx context.Context, args []string, c console) error {
	s, set := series{console: c}, c.flags("chain")
	s.addFlags(set, 20)
	level := set.String("level", "hard", "the bot: "+strings.Join(ai.PuyoLevels, ", "))
	effort := set.Float64("effort", 1, "share of its full search that the bot makes, from 0 to 1")
	if err := parse(set, args); err != nil {
		return err
	}
	if err := errors.Join(s.check(), checkRange("effort", *effort, 0, 1), checkLevel(*level, ai.PuyoLevels)); err != nil {
		return err
	}

	games := make([]soloGame, s.games)
	before, errBefore := cpuTime()
	err := s.play(ctx, func(ctx context.Context, number int, seed uint64) (err error) {
		games[number], err = playSolo(ctx, *level, *effort, seed)
		return err
	})
	after, errAfter := cpuTime()
	if err := errors.Join(errBefore, err, errAfter); err != nil {
		return err
	}
	return s.print(newChainReport(*level, games, after-before))
}

func checkLevel(level string, levels []string) error {
	if !slices.Contains(levels, level) {
		return fmt.Errorf("there is no level %q: choose from %s", level, strings.Join(levels, ", "))
	}
	return nil
}

type chainReport struct {
	Level         string  `json:"level"`
	Games         int     `json:"games"`
	MeanChain     float64 `json:"mean_chain"`
	MeanScore     float64 `json:"mean_score"`
	Share10Chain  float64 `json:"share_10_chain"`
	Share100k     float64 `json:"share_100k"`
	ShareDefeated float64 `json:"share_defeated"`
	CPUPerMove    float64 `json:"cpu_ms_per_move"`
	// GamesByChain counts the games by the length of their best chain.
	GamesByChain []int `json:"games_by_chain"`
	Intervals    struct {
		MeanChain    interval `json:"mean_chain"`
		MeanScore    interval `json:"mean_score"`
		Share10Chain interval `json:"share_10_chain"`
		Share100k    interval `json:"share_100k"`
	} `json:"intervals_95"`
}

func newChainReport(level string, games []soloGame, cpu time.Duration) chainReport {
	r := chainReport{Level: level, Games: len(games)}
	var chains, scores, long, huge, defeats, moves sample
	for _, game := range games {
		chains.add(float64(game.best.Chains))
		scores.add(float64(game.best.Score))
		long.addIf(game.best.Chains >= 10)
		huge.addIf(game.best.Score >= 100_000)
		defeats.addIf(game.defeated)
		moves.add(float64(game.moves))
		for len(r.GamesByChain) <= game.best.Chains {
			r.GamesByChain = append(r.GamesByChain, 0)
		}
		r.GamesByChain[game.best.Chains]++
	}
	r.MeanChain, r.Intervals.MeanChain = chains.mean(), chains.meanInterval()
	r.MeanScore, r.Intervals.MeanScore = scores.mean(), scores.meanInterval()
	r.Share10Chain, r.Intervals.Share10Chain = long.mean(), long.shareInterval()
	r.Share100k, r.Intervals.Share100k = huge.mean(), huge.shareInterval()
	r.ShareDefeated, r.CPUPerMove = defeats.mean(), milliseconds(cpu)/moves.sum
	return r
}

func (r chainReport) String() string {
	var out strings.Builder
	row := func(name string, decimals int, scale, value float64, within interval) {
		fmt.Fprintf(&out, "%-22s %8.*f  (%.*f to %.*f)\n",
			name, decimals, scale*value, decimals, scale*within[0], decimals, scale*within[1])
	}
	fmt.Fprintf(&out, "%s, %d games, with 95%% confidence intervals\n", r.Level, r.Games)
	row("Mean chain", 1, 1, r.MeanChain, r.Intervals.MeanChain)
	row("Mean score", 0, 1, r.MeanScore, r.Intervals.MeanScore)
	row("10-chain or more, %", 1, 100, r.Share10Chain, r.Intervals.Share10Chain)
	row("100,000 or more, %", 1, 100, r.Share100k, r.Intervals.Share100k)
	fmt.Fprintf(&out, "%-22s %8.1f\n%-22s %8.2f\n", "Defeated, %", 100*r.ShareDefeated, "CPU ms a move", r.CPUPerMove)
	out.WriteString("Games by chain length ")
	for chains, games := range r.GamesByChain {
		if games > 0 {
			fmt.Fprintf(&out, " %d:%d", chains, games)
		}
	}
	return out.String() + "\n"
}
