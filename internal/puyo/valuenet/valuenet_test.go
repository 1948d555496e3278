package valuenet

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"popline/internal/puyo/bitboard"
	"popline/room/puyo"
)

// restingBoards returns seeded boards of every height, half of them with purple and nuisance, and the longest chain there is.
func restingBoards() []bitboard.Board {
	rng := rand.New(rand.NewPCG(1, 0))
	var boards []bitboard.Board
	for i := range 3000 {
		var b bitboard.Board
		lowest := rng.IntN(heights)
		for column := range columns {
			for level := range lowest + rng.IntN(heights-lowest) {
				b.Set(bitboard.At(column, level), bitboard.Red+bitboard.Cell(rng.IntN(4+i%2*2)))
			}
		}
		b.Resolve()
		boards = append(boards, b)
	}
	for _, example := range puyo.Examples() {
		step, _ := example.Field.Pop(1)
		example.Field.Set(step.Cells[0], puyo.Empty)
		boards = append(boards, bitboard.Board(example.Field.Resolve().Final))
	}
	return boards
}

// Where there is no assembly this compares Go with itself. Go also checks the bounds that the assembly relies on.
func TestVectorValueMatchesGo(t *testing.T) {
	j := &Judge{Network: Trained()}
	for boards := range slices.Chunk(restingBoards(), Batch) {
		var values [Batch]int32
		j.Values(boards, values[:])
		for i, b := range boards {
			features := j.Features(b)
			if want := valueGo(j.Network, &features); values[i] != want {
				t.Fatalf("got %d, want %d, for\n%v", values[i], want, puyo.Field(b))
			}
		}
	}
}

func TestEachFeatureKeepsToItsOwnRows(t *testing.T) {
	var j Judge
	for _, b := range restingBoards() {
		f := j.Features(b)
		within := func(first, end uint16, rows ...uint16) {
			if slices.Min(rows) < first || slices.Max(rows) >= end {
				t.Fatalf("rows %v are not all from %d to %d, for\n%v", rows, first, end-1, puyo.Field(b))
			}
		}
		for _, c := range f.columns {
			within(linkRows, missRows, c.links)
			within(missRows, countRows, c.misses)
			within(leftHeightRows, leftLinkRows, c.leftHeight)
			within(leftLinkRows, leftCountRows, c.leftLinks)
			within(columnRows, secondRows, c.trigger)
		}
		within(outlineRows, linkRows, f.outline[:]...)
		within(countRows, puyoRows, f.counts[:]...)
		within(puyoRows, uselessRows, f.puyos)
		within(uselessRows, lengthRows, f.useless)
		within(lengthRows, pointRows, f.length)
		within(pointRows, spentRows, f.points)
		within(spentRows, siteRows, f.spent)
		within(siteRows, besideRows, f.site)
		within(besideRows, leftHeightRows, f.beside)
		within(leftCountRows, leftColourRows, f.leftCounts[:]...)
		within(leftColourRows, columnRows, f.leftColours[:]...)
		within(secondRows, biasRow, f.second)
	}
}

func TestTrainedNetworkPrefersAChainToAHeap(t *testing.T) {
	j := &Judge{Network: Trained()}
	value := func(text string) int32 {
		field, err := puyo.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return j.Value(bitboard.Board(field))
	}
	const stairs = ".GBYRG .RGBYR .RGBYR .RGBYR"
	for _, worse := range []string{".GBYRG .YRGBY .GBYRR .RGRBY", "OOOOOO OGBYRG ORGBYR ORGBYR ORGBYR"} {
		if value(worse) >= value(stairs) {
			t.Errorf("%s is worth %d, and stairs %d", worse, value(worse), value(stairs))
		}
	}
}

func TestNetworkFileIsAsItIsWritten(t *testing.T) {
	if written, err := Trained().MarshalBinary(); err != nil || !bytes.Equal(written, trainedFile) {
		t.Errorf("the network changes when it is read and written (%v)", err)
	}
	if new(Network).UnmarshalBinary(trainedFile[1:]) == nil {
		t.Error("a short file was accepted")
	}
}

func TestLearnerFitsItsTargets(t *testing.T) {
	l := NewLearner(Random(rand.New(rand.NewPCG(1, 0))))
	j, boards := &Judge{Network: l.Network}, restingBoards()[:8]
	target := func(i int) float64 { return float64(i)/4 - 0.5 }
	for range 100 {
		for i, b := range boards {
			features := j.Features(b)
			l.Learn(&features, target(i), 0.3)
		}
	}
	l.Publish()
	for i, b := range boards {
		if got := float64(j.Value(b)) / One; math.Abs(got-target(i)) > 0.02 {
			t.Errorf("board %d is worth %.3f, want %.3f", i, got, target(i))
		}
	}
}

func TestLearnerStartsFromItsNetwork(t *testing.T) {
	if *NewLearner(Trained()).Network != *Trained() {
		t.Error("the weights changed before any learning")
	}
}
