package wordlist

import (
	"regexp"
	"slices"
	"strconv"

	"popline/room"
)

// Format says how a list is written. What is left empty is guessed.
type Format struct {
	// Encoding is utf-8, utf-16le, utf-16be, cp949, shift-jis or windows-1252.
	Encoding string `json:"encoding"`
	// Separator is line, comma, semicolon, tab, bar, dash, space, pairs (of lines) or json, or the very characters.
	Separator string `json:"separator"`
	// Header is "skip" if the list starts with headings, "keep" if it does not, or how many rows they take.
	Header string `json:"header"`
	// Columns is "clues" for a word and its clue on each line, and "words" if every cell is a word.
	Columns string `json:"columns"`
	// Word and Clue are the columns that hold them, from 1. Clue may be "none".
	Word string `json:"word,omitempty"`
	Clue string `json:"clue,omitempty"`
	// Markers is "drop" to take bullets, numbers and quotes off the cells, and "keep" to leave them.
	Markers string `json:"markers,omitempty"`
	// Sheet is the name of a workbook's sheet.
	Sheet string `json:"sheet,omitempty"`
	// Language is that of whoever saved the list. It settles an encoding that the bytes leave open.
	Language string `json:"-"`
}

// literalSeparator has no letters, so a misspelt name is refused.
var literalSeparator = regexp.MustCompile(`^[^\pL\pN\r\n]{1,8}$`)

func (f Format) check() error {
	_, knownEncoding := encodings[f.Encoding]
	_, delimited := delimiters[f.Separator]
	oneOf := func(value string, choices ...string) bool { return slices.Contains(choices, value) }
	for _, part := range []struct {
		name, value string
		valid       bool
	}{
		{"encoding", f.Encoding, knownEncoding},
		{"separator", f.Separator, delimited || oneOf(f.Separator, "line", "dash", "space", "pairs", "json") || literalSeparator.MatchString(f.Separator)},
		{"header", f.Header, oneOf(f.Header, "skip", "keep") || indexOf(f.Header) >= 0},
		{"columns", f.Columns, oneOf(f.Columns, "clues", "words")},
		{"word column", f.Word, indexOf(f.Word) >= 0},
		{"clue column", f.Clue, f.Clue == "none" || indexOf(f.Clue) >= 0},
		{"markers", f.Markers, oneOf(f.Markers, "drop", "keep")},
	} {
		if part.value != "" && !part.valid {
			return room.Refuse(room.BadMessage, "There is no such %s: %.20q.", part.name, part.value)
		}
	}
	return nil
}

// indexOf undoes [position]. Anything else gives [noColumn].
func indexOf(position string) int {
	if n, err := strconv.Atoi(position); err == nil && n > 0 {
		return n - 1
	}
	return noColumn
}
