package bingo

import (
	"math"
	"math/bits"
	"strings"
)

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

func (p pattern) heldBy(covered cells) bool { return p.completed(covered) >= p.need }

// missing is the fewest further cells that would make the pattern.
func (p pattern) missing(covered cells) int {
	if p.need == 0 {
		return 0
	}
	fewest := math.MaxInt8
	for i, part := range p.parts {
		rest := pattern{p.parts[i+1:], p.need - 1}
		fewest = min(fewest, bits.OnesCount64(uint64(part&^covered))+rest.missing(covered|part))
	}
	return fewest
}

func (s *shape) everyCell() pattern { return pattern{[]cells{1<<(s.rows*s.columns) - 1}, 1} }

// picture is the pattern of the cells that its rows show as #.
func picture(rows ...string) pattern {
	var part cells
	for cell, mark := range strings.Join(rows, "") {
		if mark == '#' {
			part |= 1 << cell
		}
	}
	return pattern{[]cells{part}, 1}
}
