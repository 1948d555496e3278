package puyo

// Links counts the ways in which visible puyos of one colour lie together, on a field at rest.
type Links struct {
	// Upright and Level count pairs of puyos that touch.
	Upright, Level int
	// Threes counts groups of three.
	Threes int
	// Diagonal and Split count pairs that would touch if one puyo between or below them popped:
	// corner to corner, and two rows apart in one column.
	Diagonal, Split int
}

// Links counts the links of a field at rest.
func (f Field) Links() Links { return Links(f.board().Links()) }
