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
	// MaxBytes bounds a file, and a list as JSON.
	MaxBytes = 5 << 20

	maxWords      = 5000
	maxWordLength = 120
	maxClueLength = 200
	// maxQuoted is how much of a word a refusal quotes.
	maxQuoted = 40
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
		return nil, tooMany(len(entries))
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
	if encoded, err := json.Marshal(tidy); err != nil || len(encoded) > MaxBytes {
		return nil, errTooLarge
	}
	return tidy, nil
}

var errTooLarge = room.Refuse(room.BadMessage, "A list holds at most %d MiB of text. Split it into several.", MaxBytes>>20).
	Because("words_too_large", map[string]any{"max": MaxBytes >> 10})

func tooMany(count int) *room.Error {
	return room.Refuse(room.BadMessage, "A list holds at most %d words, and this one has %d.", maxWords, count).
		Because("words_too_many", map[string]any{"max": maxWords, "count": count})
}

// Find returns the places of words in a checked list, rising, and refuses a word that is not there.
func Find(list []Entry, words []string) (places []int, err error) {
	if len(words) == 0 {
		return nil, nil
	}
	if len(words) > maxWords {
		return nil, tooMany(len(words))
	}
	index := make(map[string]int, len(list))
	for i, e := range list {
		index[key(e.Word)] = i
	}
	for _, word := range words {
		i, found := index[key(names.Clean(word))]
		if !found {
			return nil, room.Refuse(room.BadMessage, "%.*q is not in the list.", maxQuoted, word)
		}
		places = append(places, i)
	}
	slices.Sort(places)
	return slices.Compact(places), nil
}

func (e Entry) check(index int) error {
	switch {
	case e.Word == "":
		return room.Refuse(room.BadMessage, "Word %d is blank.", index+1)
	case longer(e.Word, maxWordLength):
		start := string([]rune(e.Word)[:maxQuoted])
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
	points := utf8.RuneCountInString(text)
	return points > 3*limit || points > limit && uniseg.GraphemeClusterCount(text) > limit
}

// key is the same for two spellings of one word.
func key(word string) string {
	word = norm.NFKC.String(word)
	// A and a are two things to learn in alphabet bingo.
	if utf8.RuneCountInString(word) == 1 {
		return word
	}
	return cases.Fold().String(word)
}

// distinct keeps the first of each word, and names those that came again.
func distinct(entries []Entry) (kept []Entry, repeated []string) {
	kept, repeated = []Entry{}, []string{}
	first, named := map[string]string{}, map[string]bool{}
	for _, e := range entries {
		k := key(e.Word)
		if word, seen := first[k]; !seen {
			first[k], kept = e.Word, append(kept, e)
		} else if !named[k] {
			named[k], repeated = true, append(repeated, word)
		}
	}
	return kept, repeated
}
