package valuenet

import "popline/internal/puyo/bitboard"

// How many values each measure takes. One that can be larger is capped.
const (
	columns = bitboard.Columns
	heights = bitboard.Rows + 1
	lengths = 17
	needs   = 4 // No trigger, or one of 1 to 3 puyos.
	links   = 1 << 9
	misses  = 1 << 8
)

// A feature picks one row of the network's table. These are the first rows of each kind.
const (
	// The board.
	outlineRows = 0
	linkRows    = outlineRows + (columns-1)*heights*9
	missRows    = linkRows + 3*links
	countRows   = missRows + 2*misses
	puyoRows    = countRows + 4*32
	uselessRows = puyoRows + bitboard.Rows*columns + 1
	// Its best trigger.
	lengthRows = uselessRows + 32
	pointRows  = lengthRows + lengths*needs
	spentRows  = pointRows + 64
	siteRows   = spentRows + lengths*16
	besideRows = siteRows + columns*heights*needs
	// What that trigger's chain leaves.
	leftHeightRows = besideRows + 8*8*needs
	leftLinkRows   = leftHeightRows + columns*8*heights
	leftCountRows  = leftLinkRows + links
	leftColourRows = leftCountRows + 4*16
	// The best trigger of each column, and the best of another colour.
	columnRows = leftColourRows + 16
	secondRows = columnRows + columns*8*needs*2
	// Every board picks this row.
	biasRow = secondRows + 12*needs*3

	rowCount = biasRow + 1
)

// Features is all that the network knows of a board. None depends on which colour is which.
type Features struct {
	columns [columns]struct{ links, misses, leftHeight, leftLinks, trigger uint16 }
	outline [columns - 1]uint16

	counts, leftCounts, leftColours [4]uint16

	puyos, useless, length, points, spent, site, beside, second, bias uint16
}

// describe sets the features of a board at rest, given its triggers after they have been fired.
func (f *Features) describe(board *bitboard.Board, triggers []bitboard.Probe) {
	var byColumn, byColour [8]rank
	for i := range triggers {
		t := &triggers[i]
		r := rankOf(t, i)
		byColumn[t.Column&7] = max(byColumn[t.Column&7], r)
		byColour[t.Colour&7] = max(byColour[t.Colour&7], r)
	}
	best := max(byColour[1], byColour[2], byColour[3], byColour[4], byColour[5])
	byColour[best.colour()] = 0
	second := max(byColour[1], byColour[2], byColour[3], byColour[4], byColour[5])

	after, points := board, 0
	if best != 0 {
		after, points = &triggers[best.index()].Board, int(triggers[best.index()].Points)
	}
	var surveys [2]bitboard.Survey
	bitboard.SurveyPair(board, after, &surveys)
	now, left := &surveys[0], &surveys[1]

	puyos, leftPuyos := 0, 0
	distances := &distancesFrom[best.column()]
	for c := range columns {
		height, leftHeight, own := int(now.Heights[c]), int(left.Heights[c]), byColumn[c]
		puyos, leftPuyos = puyos+height, leftPuyos+leftHeight
		shorter, otherColour := min(max(best.chains()-own.chains(), 0), 7), min(own.colour()^best.colour(), 1)
		column := &f.columns[c]
		column.links = linkRows + distances[c]*links + now.Links[c]
		column.misses = missRows + distances[c]/2*misses + now.Misses[c]
		column.leftHeight = uint16(leftHeightRows + (c*8+min(leftHeight, 7))*heights + height)
		column.leftLinks = leftLinkRows + left.Links[c]
		column.trigger = uint16(columnRows + ((c*8+shorter)*needs+own.needed())*2 + otherColour)
	}
	for c := range f.outline {
		height := int(now.Heights[c])
		f.outline[c] = uint16(outlineRows + (c*heights+height)*9 + centred(int(now.Heights[c+1])-height, 4))
	}
	f.count(now, left, puyos)

	length, shorter := min(best.chains(), lengths-1), min(max(best.chains()-second.chains(), 0), 11)
	f.length = uint16(lengthRows + length*needs + best.needed())
	f.points = uint16(pointRows + min(points/200, 63))
	f.spent = uint16(spentRows + length*16 + min(leftPuyos/2, 15))
	f.second = uint16(secondRows+(shorter*needs+second.needed())*3) + distances[second.column()]
	f.place(best, now)
	f.bias = biasRow
}

func (f *Features) count(now, left *bitboard.Survey, puyos int) {
	capped := func(first, size uint16, count uint8) uint16 { return first + min(uint16(count), size-1) }
	f.counts[0] = capped(countRows, 32, now.Upright)
	f.counts[1] = capped(countRows+32, 32, now.Level)
	f.counts[2] = capped(countRows+64, 32, now.Threes)
	f.counts[3] = capped(countRows+96, 32, now.NearMisses/2)
	f.leftCounts[0] = capped(leftCountRows, 16, left.Upright)
	f.leftCounts[1] = capped(leftCountRows+16, 16, left.Level)
	f.leftCounts[2] = capped(leftCountRows+32, 16, left.Threes)
	f.leftCounts[3] = capped(leftCountRows+48, 16, left.NearMisses)
	// Purple counts as useless, with nuisance: training never deals it.
	useless := uint8(puyos)
	for i := range f.leftColours {
		f.leftColours[i] = capped(leftColourRows, 16, left.Colours[i])
		useless -= now.Colours[i]
	}
	f.puyos, f.useless = uint16(puyoRows+puyos), capped(uselessRows, 32, useless)
}

// place sets the features of where the best trigger is.
func (f *Features) place(best rank, now *bitboard.Survey) {
	const wall = 7
	column := best.column()
	height, west, east := int(now.Heights[column]), wall, wall
	if column > 0 {
		west = centred(int(now.Heights[column-1])-height, 3)
	}
	if column < columns-1 {
		east = centred(int(now.Heights[column+1])-height, 3)
	}
	f.site = uint16(siteRows + (column*heights+height)*needs + best.needed())
	f.beside = uint16(besideRows + (west*8+east)*needs + best.needed())
}

// distancesFrom holds how far each column is from another: 0, 1, or 2 and more.
var distancesFrom = func() (table [8][8]uint16) {
	for a := range table {
		for b := range table[a] {
			table[a][b] = uint16(min(max(a-b, b-a), 2))
		}
	}
	return table
}()

// centred keeps n within a limit either side of 0, and counts from the lower end.
func centred(n, limit int) int { return min(max(n, -limit), limit) + limit }
