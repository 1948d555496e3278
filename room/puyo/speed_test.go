package puyo

import (
	"math/bits"
	"testing"
	"time"

	"popline/internal/puyo/bitboard"
)

// BenchmarkResolve times the engine and an array flood fill in turn, so that their ratio holds on a busy machine.
func BenchmarkResolve(b *testing.B) {
	cases, fields := readCases(b, "testdata/chains.jsonl")
	want, arrays := 0, make([]cellArray, len(fields))
	for i, c := range cases {
		want, arrays[i] = want+*c.Score, newCellArray(fields[i])
	}
	var engine, floodFill time.Duration
	for b.Loop() {
		began, byEngine, byFloodFill := time.Now(), 0, 0
		for i := range fields {
			byEngine += fields[i].Resolve().Score
		}
		between := time.Now()
		for i := range arrays {
			byFloodFill += arrays[i].score()
		}
		engine, floodFill = engine+between.Sub(began), floodFill+time.Since(between)
		if byEngine != want || byFloodFill != want {
			b.Fatalf("the scores add up to %d and %d, not %d", byEngine, byFloodFill, want)
		}
	}
	b.ReportMetric(float64(engine)/float64(b.N*len(fields)), "ns/field")
	b.ReportMetric(float64(floodFill)/float64(engine), "x-flood-fill")
}

// cellArray is the usual way to resolve a field, and the baseline: a byte a cell, a flood fill, and no allocation.
type cellArray [Rows * Columns]Cell

func newCellArray(f Field) (a cellArray) {
	for i := range a {
		a[i] = f.At(Pos{i / Columns, i % Columns})
	}
	return a
}

func (a cellArray) score() (total int) {
	for step := 1; ; step++ {
		puyos, bonus := a.pop()
		if puyos == 0 {
			return total
		}
		total += bitboard.StepScore(puyos, bitboard.Power(step)+bonus)
		a.fall()
	}
}

func (a *cellArray) pop() (puyos, bonus int) {
	var seen [len(a)]bool
	var queue [len(a)]int
	var colours uint
	for first := Columns; first < len(a); first++ {
		colour := a[first]
		if seen[first] || !colour.IsColour() {
			continue
		}
		seen[first] = true
		group := append(queue[:0], first)
		for next := 0; next < len(group); next++ {
			for _, n := range besideCell(group[next]) {
				if n >= Columns && !seen[n] && a[n] == colour {
					seen[n], group = true, append(group, n)
				}
			}
		}
		if len(group) >= 4 {
			puyos, colours = puyos+len(group), colours|1<<colour
			bonus += [...]int{4: 0, 2, 3, 4, 5, 6, 7, 10}[min(len(group), 11)]
			a.clear(group)
		}
	}
	return puyos, bonus + [...]int{1: 0, 3, 6, 12, 24}[bits.OnesCount(colours)]
}

// besideCell returns a cell's neighbours. One that is off the field is 0, which is in the hidden row.
func besideCell(i int) [4]int {
	beside := [4]int{i - Columns}
	if i+Columns < Rows*Columns {
		beside[1] = i + Columns
	}
	if i%Columns > 0 {
		beside[2] = i - 1
	}
	if i%Columns < Columns-1 {
		beside[3] = i + 1
	}
	return beside
}

func (a *cellArray) clear(group []int) {
	for _, i := range group {
		a[i] = Empty
		for _, n := range besideCell(i) {
			if n >= Columns && a[n] == Nuisance {
				a[n] = Empty
			}
		}
	}
}

func (a *cellArray) fall() {
	for column := range Columns {
		rest := len(a) - Columns + column
		for i := rest; i >= 0; i -= Columns {
			if cell := a[i]; cell != Empty {
				a[i] = Empty
				a[rest], rest = cell, rest-Columns
			}
		}
	}
}
