// Package wordlist reads lists of words and clues as people save them, and
// says what makes a list fit for bingo.
package wordlist

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"popline/internal/text/names"
	"popline/room"
)

const (
	maxWords      = 200
	maxWordLength = 40
	maxClueLength = 200
	// maxKiB bounds a list as JSON, so that it always fits in one message.
	maxKiB = 60
	// maxNamed is how many words a refusal names.
	maxNamed = 10
)

// Entry is a word or a short phrase, and its clue if it has one.
type Entry struct {
	Word string `json:"word"`
	Clue string `json:"clue,omitempty"`
}

// Check returns a list with its text tidied, or a [*room.Error] that names what is wrong with it.
func Check(entries []Entry) ([]Entry, error) {
	if len(entries) > maxWords {
		return nil, room.Refuse(room.BadMessage, "A list holds at most %d words, and this one has %d.", maxWords, len(entries)).
			Because("words_too_many", map[string]any{"max": maxWords, "count": len(entries)})
	}
	tidy := make([]Entry, len(entries))
	for i, e := range entries {
		tidy[i] = Entry{names.Clean(e.Word), names.Clean(e.Clue)}
		if err := tidy[i].check(i); err != nil {
			return nil, err
		}
	}
	if _, repeated := distinct(tidy); len(repeated) > 0 {
		named := strings.Join(repeated[:min(len(repeated), maxNamed)], ", ")
		return nil, room.Refuse(room.BadMessage, "These words appear more than once: %s.", named).
			Because("words_repeated", map[string]any{"words": named})
	}
	if encoded, err := json.Marshal(tidy); err != nil || len(encoded) > maxKiB<<10 {
		return nil, room.Refuse(room.BadMessage, "A list holds at most %d KiB of text. Shorten the clues.", maxKiB).
			Because("words_too_large", map[string]any{"max": maxKiB})
	}
	return tidy, nil
}

func (e Entry) check(index int) error {
	switch {
	case e.Word == "":
		return room.Refuse(room.BadMessage, "Word %d is blank.", index+1)
	case longer(e.Word, maxWordLength):
		start := string([]rune(e.Word)[:maxWordLength])
		return room.Refuse(room.BadMessage, "%q… is longer than %d characters.", start, maxWordLength).
			Because("word_too_long", map[string]any{"word": start, "max": maxWordLength})
	case longer(e.Clue, maxClueLength):
		return room.Refuse(room.BadMessage, "The clue for %q is longer than %d characters.", e.Word, maxClueLength).
			Because("clue_too_long", map[string]any{"word": e.Word, "max": maxClueLength})
	}
	return nil
}

// longer counts characters as a reader does, but allows them only a few code points each.
func longer(text string, limit int) bool {
	return uniseg.GraphemeClusterCount(text) > limit || utf8.RuneCountInString(text) > 3*limit
}

// distinct keeps the first of each word, and names those that came again.
func distinct(entries []Entry) (kept []Entry, repeated []string) {
	kept, repeated = []Entry{}, []string{}
	first := map[string]string{}
	for _, e := range entries {
		key := norm.NFKC.String(e.Word)
		// A and a are two things to learn in alphabet bingo.
		if utf8.RuneCountInString(key) > 1 {
			key = cases.Fold().String(key)
		}
		if word, seen := first[key]; !seen {
			first[key], kept = e.Word, append(kept, e)
		} else if !slices.Contains(repeated, word) {
			repeated = append(repeated, word)
		}
	}
	return kept, repeated
}
