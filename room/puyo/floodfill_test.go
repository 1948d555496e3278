package puyo

import (
	"math/rand/v2"

	"pgregory.net/rapid"
)

// grid is the rules written as plainly as possible, to check the bitboard against.
type grid [Rows][Columns]Cell

func (g grid) field() (f Field) {
	for row := range g {
		for column, cell := range g[row] {
			f.Set(Pos{row, column}, cell)
		}
	}
	return f
}

func (g *grid) fall() {
	for column := range Columns {
		rest := Rows - 1
		for row := Rows - 1; row >= 0; row-- {
			if cell := g[row][column]; cell != Empty {
				g[row][column] = Empty
				g[rest][column] = cell
				rest--
			}
		}
	}
}

func visibleNeighbours(p Pos) (list []Pos) {
	for _, n := range []Pos{{p[0] - 1, p[1]}, {p[0] + 1, p[1]}, {p[0], p[1] - 1}, {p[0], p[1] + 1}} {
		if n.Valid() && n[0] > 0 {
			list = append(list, n)
		}
	}
	return list
}

func (g *grid) flood(p Pos, colour Cell, seen *[Rows][Columns]bool) []Pos {
	if seen[p[0]][p[1]] || g[p[0]][p[1]] != colour || !colour.IsColour() {
		return nil
	}
	seen[p[0]][p[1]] = true
	group := []Pos{p}
	for _, n := range visibleNeighbours(p) {
		group = append(group, g.flood(n, colour, seen)...)
	}
	return group
}

func (g *grid) groups() (groups [][]Pos) {
	var seen [Rows][Columns]bool
	for row := 1; row < Rows; row++ {
		for column, cell := range g[row] {
			if group := g.flood(Pos{row, column}, cell, &seen); group != nil {
				groups = append(groups, group)
			}
		}
	}
	return groups
}

// pop empties the cells of one step, and returns its score, or 0 if nothing pops.
func (g *grid) pop(step int) int {
	powers := []int{1: 0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512}
	puyos, bonus, colours := 0, 0, map[Cell]bool{}
	for _, group := range g.groups() {
		if len(group) < 4 {
			continue
		}
		puyos += len(group)
		bonus += []int{4: 0, 2, 3, 4, 5, 6, 7, 10}[min(len(group), 11)]
		colours[g[group[0][0]][group[0][1]]] = true
		for _, p := range group {
			g[p[0]][p[1]] = Empty
			for _, n := range visibleNeighbours(p) {
				if g[n[0]][n[1]] == Nuisance {
					g[n[0]][n[1]] = Empty
				}
			}
		}
	}
	if puyos == 0 {
		return 0
	}
	bonus += []int{1: 0, 3, 6, 12, 24}[len(colours)]
	return 10 * puyos * min(max(powers[step]+bonus, 1), 999)
}

func (g *grid) resolve() (r Result) {
	for g.fall(); ; g.fall() {
		score := g.pop(r.Chains + 1)
		if score == 0 {
			r.Final = g.field()
			return r
		}
		r.Chains, r.Score = r.Chains+1, r.Score+score
	}
}

// anyGrid draws a grid from a few kinds of cell, so that big groups, gaps and full columns are all common.
func anyGrid(t *rapid.T) (g grid) {
	kinds := rapid.SliceOfN(rapid.Uint8Range(0, uint8(Nuisance)), 2, 12).Draw(t, "kinds")
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	for row := rapid.IntRange(0, Rows-1).Draw(t, "top row"); row < Rows; row++ {
		for column := range Columns {
			g[row][column] = Cell(kinds[rng.IntN(len(kinds))]+uint8(len(kinds))) % (Nuisance + 1)
		}
	}
	return g
}

// restingGrid draws a grid on which nothing floats or pops, with uneven columns.
func restingGrid(t *rapid.T) (g grid) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	for column := range Columns {
		for row := rng.IntN(Rows + 1); row < Rows; row++ {
			g[row][column] = Red + Cell(rng.IntN(len(cellLetters)-1)*rng.IntN(2))
		}
	}
	g.resolve()
	return g
}
