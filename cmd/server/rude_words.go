package main

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"popline/internal/text/charset"
	"popline/internal/text/names"
)

// maxRudeWords bounds the operator's list in bytes, since every name is compared with all of it.
const maxRudeWords = 256 << 10

// readNameFilter adds the operator's file, if there is one, to the built-in words.
func readNameFilter(path string) (*names.Filter, error) {
	if path == "" {
		return names.NewFilter(""), nil
	}
	list, err := os.ReadFile(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("-rude-words: %w", err)
	case len(list) > maxRudeWords:
		return nil, fmt.Errorf("-rude-words: %s is larger than %d KiB", path, maxRudeWords>>10)
	}
	text := charset.Decode(list)
	if strings.ContainsRune(text, utf8.RuneError) {
		return nil, fmt.Errorf("-rude-words: %s must be saved as UTF-8 or UTF-16", path)
	}
	return names.NewFilter(text), nil
}
