package bingo

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEvery75BallCardIsValid(t *testing.T) {
	for _, c := range deal75(75, 1000, rand.New(rand.NewPCG(75, 0))) {
		if len(c) != 25 || c[12] != 0 || len(slices.Compact(slices.Sorted(slices.Values(c)))) != 25 {
			t.Fatalf("%v needs 24 different numbers and a free centre", c)
		}
		for cell, number := range c {
			if cell != 12 && (number < 1 || (number-1)/15 != cell%5) {
				t.Fatalf("%d is in the wrong column of %v", number, c)
			}
		}
	}
}

func TestEveryStripHoldsEachNumberOnceOnValidTickets(t *testing.T) {
	random, heights := rand.New(rand.NewPCG(90, 0)), map[int]bool{}
	for range 500 {
		var all []int
		for _, ticket := range deal90(90, 6, random) {
			var perRow [3]int
			for column := range 9 {
				var numbers []int
				for row := range 3 {
					if number := ticket[row*9+column]; number != 0 {
						numbers, perRow[row] = append(numbers, number), perRow[row]+1
					}
				}
				misplaced := slices.ContainsFunc(numbers, func(number int) bool { return min(number/10, 8) != column })
				if len(numbers) == 0 || !slices.IsSorted(numbers) || misplaced {
					t.Fatalf("column %d of %v is wrong", column, ticket)
				}
				all, heights[len(numbers)] = append(all, numbers...), true
			}
			if len(ticket) != 27 || perRow != [3]int{5, 5, 5} {
				t.Fatalf("%v has rows of %v", ticket, perRow)
			}
		}
		if slices.Sort(all); !slices.Equal(all, (&match{Rules: options{Pool: 90}}).pool()) {
			t.Fatalf("a strip holds %v", all)
		}
	}
	if len(heights) != 3 {
		t.Errorf("columns had only these counts of numbers: %v", heights)
	}
}

func TestMissingIsTheFewestCellsThatWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, p := range styles[style75].patterns {
		for range 20 {
			open := cellsOf(pick(0, 24, 9, random)...)
			covered, fewest := cells(1<<25-1)&^open, bits.OnesCount64(uint64(open))
			for rest := open; rest != 0; rest = (rest - 1) & open {
				if p.heldBy(covered | open&^rest) {
					fewest = min(fewest, bits.OnesCount64(uint64(open&^rest)))
				}
			}
			if got := p.missing(covered); got != fewest {
				t.Fatalf("%s on %025b: %d cells are missing, not %d", p.name, covered, fewest, got)
			}
		}
	}
}

func TestOneWrongDigitNamesNoOtherCard(t *testing.T) {
	ids := map[string]bool{}
	for serial := 1000; serial <= 9999; serial++ {
		ids[withCheckDigit(serial)] = true
	}
	for id := range ids {
		for place := range id {
			for digit := '0'; digit <= '9'; digit++ {
				if typo := id[:place] + string(digit) + id[place+1:]; typo != id && ids[typo] {
					t.Fatalf("%s and %s are both ids", id, typo)
				}
			}
		}
	}
}
