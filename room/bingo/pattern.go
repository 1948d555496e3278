package bingo

// pattern is what a card must cover to win: any need of its parts, each whole.
type pattern struct {
	parts []cells
	need  int
}

// anyLines is the pattern of so many lines.
func (s *shape) anyLines(need int) pattern { return pattern{s.lines, need} }

// completed counts the parts that are wholly covered.
func (p pattern) completed(covered cells) (count int) {
	for _, part := range p.parts {
		if part&^covered == 0 {
			count++
		}
	}
	return count
}
