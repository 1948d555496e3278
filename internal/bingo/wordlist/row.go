package wordlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// noColumn is the index of a column that is not there.
const noColumn = -1

// row holds a line's cells.
type row []string

func (r row) cell(i int) string {
	if i >= 0 && i < len(r) {
		return r[i]
	}
	return ""
}

func (r row) filled() (count int) {
	for _, cell := range r {
		if cell != "" {
			count++
		}
	}
	return count
}

func (r row) String() string { return strings.Join(strings.Fields(strings.Join(r, " ")), " ") }

func (r row) isBlank() bool {
	return !slices.ContainsFunc(r, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

var comment = regexp.MustCompile(`^(#{1,6}|//) \pL`)

// isComment reports whether a row is a remark, or a heading in Markdown.
func (r row) isComment() bool { return comment.MatchString(r.cell(0)) }

// usedColumns lists the columns that hold anything.
func usedColumns(rows []row) []int {
	var used []int
	for _, r := range rows {
		for i, cell := range r {
			if at, known := slices.BinarySearch(used, i); cell != "" && !known {
				used = slices.Insert(used, at, i)
			}
		}
	}
	return used
}

// column returns the cells of a column that hold anything.
func column(rows []row, index int) (cells []string) {
	for _, r := range rows {
		if cell := r.cell(index); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// script is a rough kind of writing, which tells a column of words from one of their translations.
type script int

const (
	mixed script = iota
	noLetters
	latin
	hangul
	japaneseOrHan
	otherLetters
)

func scriptOf(text string) script {
	found := noLetters
	for _, c := range text {
		switch {
		case !unicode.IsLetter(c):
		case unicode.Is(unicode.Latin, c):
			found = latin
		case unicode.Is(unicode.Hangul, c):
			return hangul
		case unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana):
			return japaneseOrHan
		default:
			return otherLetters
		}
	}
	return found
}

// commonScript returns the script that nine in ten of the cells have, or else mixed.
func commonScript(cells []string) script {
	counts := map[script]int{}
	for _, cell := range cells {
		counts[scriptOf(cell)]++
	}
	for s, n := range counts {
		if 10*n >= 9*len(cells) {
			return s
		}
	}
	return mixed
}
