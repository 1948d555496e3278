package rig

import (
	"fmt"
	"strings"
)

// LongWordList is the JSON of so many words, each with a clue of 200 Korean letters. 5,000 take 3 MiB.
func LongWordList(count int) string {
	entries := make([]string, count)
	for i := range entries {
		entries[i] = fmt.Sprintf(`{"word":"owl %d","clue":%q}`, i+1, strings.Repeat("새", 200))
	}
	return "[" + strings.Join(entries, ",") + "]"
}
