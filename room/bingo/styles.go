package bingo

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// style is a kind of hall bingo: its card, its balls and the patterns that it offers.
type style struct {
	shape
	pool int
	// patterns is in the order of the host's gallery.
	patterns []namedPattern
	// usualPrizes are played for unless the host chooses others.
	usualPrizes []string
}

type namedPattern struct {
	name string
	pattern
}

const (
	style75, style90 = "75", "90"
	// drawnPattern names the pattern in the option "drawn".
	drawnPattern = "drawn"

	freeCentre = 12

	ticketRows, ticketColumns = 3, 9
	numbersPerRow             = 5
	ticketsPerStrip           = 6
)

var styles = map[string]*style{style75: seventyFiveBall(), style90: ninetyBall()}

func seventyFiveBall() *style {
	s := &style{shape: square(5), pool: 75, usualPrizes: []string{"line", "full"}}
	s.free, s.deal = true, deal75
	block := cellsOf(0, 1, 5, 6)
	s.patterns = []namedPattern{
		{"line", s.anyLines(1)},
		{"two_lines", s.anyLines(2)},
		{"corners", picture("#...#", ".....", ".....", ".....", "#...#")},
		{"x", picture("#...#", ".#.#.", "..#..", ".#.#.", "#...#")},
		{"plus", picture("..#..", "..#..", "#####", "..#..", "..#..")},
		{"frame", picture("#####", "#...#", "#...#", "#...#", "#####")},
		{"block", pattern{[]cells{block, block << 3, block << 15, block << 18}, 1}},
		{"letter_e", picture("#####", "#....", "#####", "#....", "#####")},
		{"letter_h", picture("#...#", "#...#", "#####", "#...#", "#...#")},
		{"letter_l", picture("#....", "#....", "#....", "#....", "#####")},
		{"letter_n", picture("#...#", "##..#", "#.#.#", "#..##", "#...#")},
		{"letter_t", picture("#####", "..#..", "..#..", "..#..", "..#..")},
		{"letter_u", picture("#...#", "#...#", "#...#", "#...#", "#####")},
		{"letter_z", picture("#####", "...#.", "..#..", ".#...", "#####")},
		{"full", s.everyCell()},
	}
	return s
}

func ninetyBall() *style {
	const row = 1<<ticketColumns - 1
	s := &style{pool: 90, usualPrizes: []string{"line", "two_lines", "full"}}
	s.shape = shape{
		rows: ticketRows, columns: ticketColumns, free: true, deal: deal90,
		lines: []cells{row, row << ticketColumns, row << (2 * ticketColumns)},
	}
	s.patterns = []namedPattern{{"line", s.anyLines(1)}, {"two_lines", s.anyLines(2)}, {"full", s.everyCell()}}
	return s
}

func (s *style) pattern(name string) (pattern, bool) {
	i := slices.IndexFunc(s.patterns, func(p namedPattern) bool { return p.name == name })
	if i < 0 {
		return pattern{}, false
	}
	return s.patterns[i].pattern, true
}

// deal75 makes independent cards, whose columns each draw on their own fifth of the pool.
func deal75(pool, count int, random *rand.Rand) []card {
	const side = 5
	cards, span := make([]card, count), pool/side
	for i := range cards {
		cards[i] = make(card, side*side)
		for column := range side {
			for row, number := range pick(column*span+1, (column+1)*span, side, random) {
				cards[i][row*side+column] = number
			}
		}
		cards[i][freeCentre] = 0
	}
	return cards
}

// deal90 cuts tickets from strips, so each six in a row hold every number once.
func deal90(_, count int, random *rand.Rand) (tickets []card) {
	for len(tickets) < count {
		tickets = append(tickets, strip(random)...)
	}
	return tickets[:count]
}

// columnRange gives 1-9, 10-19 and so on to 80-90.
func columnRange(column int) (first, last int) {
	if column == ticketColumns-1 {
		return 10 * column, 10*column + 10
	}
	return max(1, 10*column), 10*column + 9
}

func strip(random *rand.Rand) []card {
	// Every column of every ticket has one number. The rest go to the tickets with most room, which always works out.
	tickets, spare := make([]card, ticketsPerStrip), make([]int, ticketsPerStrip)
	rowRoom := make([][]int, ticketsPerStrip)
	for i := range tickets {
		tickets[i], spare[i] = make(card, ticketRows*ticketColumns), ticketRows*numbersPerRow-ticketColumns
		rowRoom[i] = slices.Repeat([]int{numbersPerRow}, ticketRows)
	}
	for _, column := range random.Perm(ticketColumns) {
		first, last := columnRange(column)
		numbers := pick(first, last, last-first+1, random)
		counts := slices.Repeat([]int{1}, ticketsPerStrip)
		// In two helpings, so that a column has at most three.
		extra := len(numbers) - ticketsPerStrip
		second := random.IntN(extra/2 + 1)
		for _, i := range slices.Concat(takeRoomiest(spare, extra-second, random), takeRoomiest(spare, second, random)) {
			counts[i]++
		}
		for i, ticket := range tickets {
			own := slices.Sorted(slices.Values(numbers[:counts[i]]))
			numbers = numbers[counts[i]:]
			for j, row := range takeRoomiest(rowRoom[i], counts[i], random) {
				ticket[row*ticketColumns+column] = own[j]
			}
		}
	}
	return tickets
}

// takeRoomiest takes one from each of the count largest values, with ties
// broken at random, and returns their indexes in rising order.
func takeRoomiest(room []int, count int, random *rand.Rand) []int {
	order := random.Perm(len(room))
	slices.SortStableFunc(order, func(a, b int) int { return room[b] - room[a] })
	for _, i := range order[:count] {
		room[i]--
	}
	return slices.Sorted(slices.Values(order[:count]))
}

func (s *style) patternNames() string {
	names := make([]string, len(s.patterns))
	for i, p := range s.patterns {
		names[i] = p.name
	}
	return strings.Join(names, ", ")
}
