// Command generate writes the course of puzzles. The same lessons always give the same file.
//
//	generate FILE
package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room/puyo"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	var paragraphs []string
	for _, l := range lessons {
		p, err := l.generate()
		if err != nil {
			log.Fatalf("%s: %v", l.id, err)
		}
		paragraphs = append(paragraphs, l.id+"\n"+p.Text())
	}
	if err := os.WriteFile(os.Args[1], []byte(strings.Join(paragraphs, "\n")), 0o644); err != nil {
		log.Fatal(err)
	}
}

// generate picks, of several candidates that need all their pairs, the one that leaves the least to luck.
func (l lesson) generate() (best position.Position, err error) {
	const tries = 200_000
	candidates := [...]int{1: 12, 2: 12, 3: 12, 4: 4, 5: 1}[l.pairs]
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(l.id))), 0))
	fewest := 0
	for try := 0; try < tries && candidates > 0; try++ {
		finished, ok, err := l.finished(random)
		if err != nil {
			return best, err
		}
		if !ok || !l.goal.Met(position.Tally{}, finished) {
			continue
		}
		p, ok := l.takeApart(random, finished)
		if !ok || len(puzzle.Solve(context.Background(), p, puzzle.Budget).Moves) != l.pairs {
			continue
		}
		candidates--
		if solutions := countSolutions(l.goal, position.Tally{}, p.Field, p.Pairs); fewest == 0 || solutions < fewest {
			best, fewest = p, solutions
		}
	}
	if fewest == 0 {
		return best, fmt.Errorf("no puzzle in %d tries", tries)
	}
	return best, nil
}

func (l lesson) finished(random *rand.Rand) (field puyo.Field, ok bool, err error) {
	if l.shape != "" {
		field, err = puyo.Parse([]byte(l.shape))
		return field, true, err
	}
	field, ok = grow(random, l.steps, l.nuisance)
	return field, ok, nil
}

// takeApart lifts the pairs off a finished chain, the one that fires it first.
func (l lesson) takeApart(random *rand.Rand, finished puyo.Field) (position.Position, bool) {
	s, p := stacksOf(finished), position.Position{Goal: &l.goal}
	for range l.pairs {
		pair, ok := s.liftPair(random)
		if !ok || s.field().Resolve().Chains > 0 {
			return p, false
		}
		p.Pairs = slices.Insert(p.Pairs, 0, pair)
	}
	p.Field = s.field()
	return p, true
}

func countSolutions(goal position.Goal, tally position.Tally, field puyo.Field, pairs []puyo.Pair) (solutions int) {
	for _, move := range field.Moves(nil, pairs[0]) {
		landed, _ := field.Place(pairs[0], move)
		if len(pairs) > 1 {
			result := landed.Resolve()
			solutions += countSolutions(goal, goal.Add(tally, landed, result), result.Final, pairs[1:])
		} else if goal.Met(tally, landed) {
			solutions++
		}
	}
	return solutions
}
