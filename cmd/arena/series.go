package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"
)

const maxGames = 1_000_000

// series is a run of seeded games. Each game has a seed of its own, so the number of cores changes no result.
type series struct {
	console
	games, seed int
	asJSON      bool
}

func (s *series) addFlags(set *flag.FlagSet, games int) {
	set.IntVar(&s.games, "games", games, "number of games")
	set.IntVar(&s.seed, "seed", 1, "the same seed gives the same games")
	set.BoolVar(&s.asJSON, "json", false, "print one JSON object")
}

func (s *series) check() error {
	return errors.Join(checkRange("games", s.games, 1, maxGames), checkRange("seed", s.seed, 0, math.MaxInt32))
}

// play runs every game on all cores. A game's seed is below 1<<63, where the tuner's seeds begin.
func (s *series) play(ctx context.Context, game func(ctx context.Context, number int, seed uint64) error) error {
	bar := s.progress(s.games)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for number := 0; number < s.games && running.Err() == nil; number++ {
		group.Go(func() error {
			return errors.Join(game(running, number, uint64(s.seed)<<32|uint64(number)), bar.Add(1))
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// progress returns a bar that shows only on a terminal.
func (c console) progress(total int) *progressbar.ProgressBar {
	file, isFile := c.log.(*os.File)
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(c.log),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
	)
}

func (s *series) print(report fmt.Stringer) error {
	if s.asJSON {
		return json.NewEncoder(s.out).Encode(report)
	}
	_, err := fmt.Fprint(s.out, report)
	return err
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
