package puyo

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// dropUntilPop finds a trigger by trying it.
func dropUntilPop(g grid, colour Cell, column int) (Trigger, bool) {
	f := g.field()
	if _, reached := f.Place(Pair{colour, colour}, Move{column, childUp}); !reached {
		return Trigger{}, false
	}
	for needed, row := 1, Rows-1-f.Heights()[column]; needed <= 3 && row >= 0; needed, row = needed+1, row-1 {
		g[row][column] = colour
		if r := g.resolve(); r.Chains > 0 {
			return Trigger{r.Final, r.Chains, colour, uint8(column), uint8(needed)}, true
		}
	}
	return Trigger{}, false
}

func TestTriggersAreThoseFoundByTrying(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := restingGrid(t)
		colour := Red + Cell(rapid.IntRange(0, 4).Draw(t, "colour"))
		var want []Trigger
		for column := range Columns {
			if trigger, ok := dropUntilPop(g, colour, column); ok {
				want = append(want, trigger)
			}
		}
		got := g.field().Triggers(nil)
		Fire(got)
		got = slices.DeleteFunc(got, func(t Trigger) bool { return t.Colour != colour })
		if !slices.Equal(got, want) {
			t.Fatalf("field\n%v\ngot %v\nwant %v", g.field(), got, want)
		}
	})
}

func TestLinks(t *testing.T) {
	for text, want := range map[string]Links{
		"OO.... OOR.R.":        {},
		"R..GG. RBBYYY":        {Upright: 1, Level: 4, Threes: 1},
		"...R.. ...RR.":        {Upright: 1, Level: 1, Threes: 1},
		"...RG. ...GR.":        {Diagonal: 2},
		"R....B G....B R....B": {Upright: 2, Threes: 1, Split: 1},
	} {
		if got := mustParse(t, text).Links(); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}
