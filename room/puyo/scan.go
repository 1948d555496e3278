package puyo

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"popline/internal/text/charset"
)

// symbol is a character of typed text that is not a separator.
type symbol struct {
	typed        rune
	cell         Cell
	isCell       bool
	startsWord   bool
	line, column int
}

// line is the symbols of one line of text.
type line []symbol

var (
	lineEnding = regexp.MustCompile(`\r*\n|[\r\v\f\x{85}\x{2028}\x{2029}]`)
	// A fence's language could pass for cells, as in ```go. Six letters could be a row, and are left to be read.
	codeFence = regexp.MustCompile("^\\s*(```+|~~~+)\\s*[a-zA-Z]{0,5}\\s*$")
)

// separators may stand between cells, as may spaces. Quotes and brackets let a field be pasted from JSON or CSV.
const separators = ",、;|/\"'“”‘’`[]"

// scan returns the lines of a text that hold any symbols.
func scan(text []byte) []line {
	var lines []line
	for i, typed := range lineEnding.Split(charset.Decode(text), -1) {
		if l := scanLine(typed, i+1); len(l) > 0 && !codeFence.MatchString(typed) {
			lines = append(lines, l)
		}
	}
	return lines
}

func scanLine(text string, number int) line {
	var l line
	startsWord := true
	for i, typed := range []rune(text) {
		// NFKC folds full-width forms, and undoes the ellipsis that editors make of three dots.
		for _, r := range norm.NFKC.String(string(typed)) {
			switch {
			case unicode.Is(unicode.Cf, r): // Draws nothing, like a stray byte-order mark.
			case unicode.IsSpace(r) || strings.ContainsRune(separators, r):
				startsWord = true
			default:
				if r == '。' { // What the full-stop key types in Japanese and Chinese.
					r = '.'
				}
				cell, isCell := cellFor(unicode.ToUpper(r))
				l = append(l, symbol{typed, cell, isCell, startsWord, number, i + 1})
				startsWord = false
			}
		}
	}
	return l
}

// words splits a line where it had separators.
func (l line) words() []line {
	var words []line
	start := 0
	for i := 1; i <= len(l); i++ {
		if i == len(l) || l[i].startsWord {
			words, start = append(words, l[start:i]), i
		}
	}
	return words
}
