package wordlist

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

const (
	// fewestWords fill the smallest card. A text with fewer lines cannot be one word a line.
	fewestWords = 9
	// sampleBytes is how much of a text shows its separator.
	sampleBytes = 32 << 10
)

// ownSeparator is a run of signs that someone chose to put between a word and its clue.
var ownSeparator = regexp.MustCompile(`[\pL\pN).!?]\s*([-–—:=~/\\|<>#@*^_+$%;→⇒⇔↔／＝～…]+|\.{3,})\s*[\pL\pN(~"]`)

// guessSeparator picks the one that cuts the most lines.
func guessSeparator(text string) (name string, sure bool) {
	if len(text) > sampleBytes {
		text = text[:sampleBytes]
		if end := strings.LastIndexByte(text, '\n'); end > 0 {
			text = text[:end]
		}
	}
	candidates := []string{"tab", "semicolon", "bar", "dash", "comma", "space"}
	if own := findOwnSeparator(text); own != "" {
		candidates = slices.Insert(candidates, 1, own)
	}
	name = "line"
	var most int
	var best []row
	for _, candidate := range candidates {
		rows := split(text, candidate, sampleRows)
		cut := count(rows, func(r row) bool { return len(r) > 1 })
		if candidate == "tab" && cut > 0 && (2*cut >= len(rows) || !strings.ContainsAny(text, ",;")) {
			return candidate, true
		}
		if _, delimited := delimiters[candidate]; !delimited && (len(rows) < 2 || isArithmetic(rows)) {
			continue
		}
		if cut > most || cut == most && cut > 0 && cutsBetter(rows, best) {
			name, most, best = candidate, cut, rows
		}
	}
	_, delimited := delimiters[name]
	spaced := name == "comma" && strings.Count(text, ", ")+strings.Count(text, ",\u00A0") == strings.Count(text, ",")
	switch {
	case most == 0:
		return guessUncut(text)
	case spaced && most < len(best) && arePhrases(best):
		return "line", false
	case 2*most > len(best), len(best) < fewestWords && delimited:
		return name, delimited || name != "space" && (len(name) > 1 && name != "dash" || differInScript(best))
	case !delimited || spaced:
		// A few lines have one: a phrase such as "Washington, D.C.", or the only words with clues.
		return "line", false
	}
	return name, false
}

// guessUncut is for a text in which no usual separator cuts a line.
func guessUncut(text string) (name string, sure bool) {
	switch pairs := split(text, "pairs", sampleRows); {
	case len(pairs) > 2 && differInScript(pairs):
		return "pairs", false
	case countLines(text) == 1:
		for _, signs := range []string{"/", "・", "·", "\u3000", " "} {
			if strings.Count(text, signs) >= fewestWords-1 {
				return signs, false
			}
		}
	}
	return "line", true
}

// findOwnSeparator returns the signs, other than those with a name, that nearly every line has.
func findOwnSeparator(text string) string {
	lines, found := 0, map[string]int{}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			lines++
		}
		signs := map[string]bool{}
		for _, match := range ownSeparator.FindAllStringSubmatch(line, maxColumns) {
			signs[match[1]] = true
		}
		for sign := range signs {
			found[sign]++
		}
	}
	for _, sign := range slices.Sorted(maps.Keys(found)) {
		named := slices.Contains([]string{"-", "–", "—", ":", "=", "|", ";", "_", "+"}, sign)
		if !named && 5*found[sign] >= 4*lines && literalSeparator.MatchString(sign) {
			return sign
		}
	}
	return ""
}

// cutsBetter breaks a tie. Of "owl,n: a bird" and its like, the earlier cut is the one after the word.
func cutsBetter(rows, than []row) bool {
	firstCells := func(rows []row) int { return len(strings.Join(column(rows, 0), "")) }
	even := func(rows []row) bool {
		return count(rows, func(r row) bool { return len(r) != len(rows[0]) }) == 0
	}
	return even(rows) && firstCells(rows)+len(rows) < firstCells(than) && (!even(than) || len(than[0]) == 2 && !differInScript(than))
}

// differInScript reports whether rows' first two cells are in different scripts.
func differInScript(rows []row) bool {
	first, second := commonScript(column(rows, 0)), commonScript(column(rows, 1))
	return first != second && first > noLetters && second > noLetters
}

// isArithmetic reports whether rows are sums or fractions that were cut at their sign.
func isArithmetic(rows []row) bool {
	return 2*count(rows, func(r row) bool {
		return scriptOf(r.String()) == noLetters && !strings.ContainsAny(r.cell(0), "+-×÷*/")
	}) > len(rows)
}

// arePhrases reports whether most rows start with several words, so that a comma in them is punctuation.
func arePhrases(rows []row) bool {
	return 2*count(rows, func(r row) bool { return len(strings.Fields(r.cell(0))) > 3 }) > len(rows)
}
