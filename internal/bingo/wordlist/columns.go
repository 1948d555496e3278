package wordlist

import (
	"slices"
	"strings"
)

// maxColumns is how many columns are weighed for words and clues. A wider file is a grid of words.
const maxColumns = 100

// layout is which columns hold the words and the clues. If word is [noColumn], every cell is a word.
type layout struct {
	word, clue int
	sure       bool
}

// pickColumns completes the format's choice of columns.
func (r *Reading) pickColumns(heading row, body []row, notes []int) (word, clue int) {
	f := &r.Format
	if f.Columns == "words" {
		f.Word, f.Clue = "", ""
		return noColumn, noColumn
	}
	paired := f.Columns == "clues" || f.Word != "" || f.Clue != ""
	l := guessColumns(heading, body, notes, paired)
	if !l.sure && !paired {
		r.doubt("columns")
	}
	if l.word == noColumn && !paired {
		f.Columns = "words"
		return noColumn, noColumn
	}
	// Choosing the clues' column for the words swaps the two.
	word, clue = l.word, l.clue
	if f.Word != "" {
		if word = indexOf(f.Word); word == clue || clue == noColumn {
			clue = l.word
		}
	}
	if f.Clue != "" {
		if clue = indexOf(f.Clue); clue == word && f.Word == "" && l.clue != noColumn {
			word = l.clue
		}
	}
	f.Columns, f.Word, f.Clue = "clues", position(word), position(clue)
	if clue == noColumn || clue == word {
		f.Clue, clue = "none", noColumn
	}
	return word, clue
}

// guessColumns goes by the heading, and failing that by what the columns hold. With paired, it is no grid.
func guessColumns(heading row, body []row, notes []int, paired bool) layout {
	used := usedColumns(body)
	if !paired && (len(used) < 2 || len(body) == 1 && heading.filled() < 2 || len(used) > maxColumns) {
		return layout{noColumn, noColumn, true}
	}
	if len(used) < 2 {
		return layout{append(used, 0)[0], noColumn, true}
	}
	used = used[:min(len(used), maxColumns)]
	roles := map[int]role{}
	for _, i := range used {
		roles[i] = roleOf(heading.cell(i))
	}
	withRole := func(wanted role) []int {
		return slices.DeleteFunc(slices.Clone(used), func(i int) bool { return roles[i] != wanted })
	}
	words, clues := withRole(wordRole), withRole(clueRole)
	if len(words) > 1 && len(words) == len(used) && !paired {
		return layout{noColumn, noColumn, false}
	}
	if len(words) > 0 && len(clues) > 0 {
		return layout{words[0], clues[0], len(words) == 1 && len(clues) == 1}
	}

	open, sure := openColumns(used, roles, body, notes)
	l := layout{open[0], noColumn, sure && len(open) <= 2}
	if len(words) > 0 {
		l.word = words[0]
	} else if i := slices.IndexFunc(open, func(i int) bool { return roles[i] != clueRole }); i >= 0 {
		l.word = open[i]
	}
	if others := slices.DeleteFunc(slices.Concat(clues, open), func(i int) bool { return i == l.word }); len(others) > 0 {
		l.clue = others[0]
	}
	if l.clue == noColumn || roles[l.clue] != unnamed {
		return l
	}
	likely, certain := holdsClues(body, l)
	l.sure = l.sure && certain && 2*len(column(body, l.clue)) > len(body)
	if !likely && !paired && len(open) == len(used) && len(withRole(unnamed)) == len(used) {
		return layout{noColumn, noColumn, false}
	}
	return l
}

// openColumns leaves out the columns of row numbers, tags and the like. At least one is left.
func openColumns(used []int, roles map[int]role, body []row, notes []int) (open []int, sure bool) {
	sure = true
	for _, i := range used {
		switch role := roles[i]; {
		case role == wordRole || role == clueRole:
		case slices.Contains(notes, i) || role == noteRole:
			continue
		case role == numberRole && commonScript(column(body, i)) == noLetters:
			// "Number, English" may head a list that teaches the numbers.
			sure = sure && (len(used) > 2 || roles[used[len(used)-1]] == wordRole)
			continue
		case i == used[0] && numbersRows(body, i):
			// 1, 2, 3 may as well be the answers.
			if sure = false; len(used) > 2 || !asksForNumbers(column(body, used[1])) {
				continue
			}
		case len(open) == 1 && i != used[len(used)-1] && commonScript(column(body, i)) == noLetters && commonScript(column(body, open[0])) != noLetters:
			// A score or a frequency between a word and its clue.
			sure = false
			continue
		case repeatsItself(column(body, i)) && (len(used) > 2 || i == used[0]):
			sure = false
			if commonScript(column(body, i)) != noLetters || len(used) > 2 {
				continue
			}
		}
		open = append(open, i)
	}
	if len(open) == 0 {
		return used, false
	}
	return open, sure
}

// asksForNumbers reports whether cells look like sums or questions.
func asksForNumbers(cells []string) bool {
	return 2*count(cells, func(cell string) bool { return strings.ContainsAny(cell, "?？+×÷=") || scriptOf(cell) == noLetters }) > len(cells)
}

// repeatsItself reports whether cells are a few values over and over, as a level or a part of speech is.
func repeatsItself(cells []string) bool {
	different := len(slices.Compact(slices.Sorted(slices.Values(cells))))
	return len(cells) >= fewestWords && 3*different <= len(cells) && different <= 50
}

// holdsClues tells words with clues from a grid of words. Clues tend to be longer, or in another script.
func holdsClues(body []row, l layout) (likely, sure bool) {
	var words, clues int
	for _, r := range body {
		if clue := r.cell(l.clue); clue != "" {
			words, clues = words+len(r.cell(l.word)), clues+len(clue)
		}
	}
	differ := clues > 2*words || commonScript(column(body, l.word)) != commonScript(column(body, l.clue))
	pairs := count(body, func(r row) bool { return r.filled() <= 2 })
	return differ || 2*pairs > len(body), differ
}

// stackBlocks puts one under another the lists that a worksheet has side by side, as in "Word, Clue, Word, Clue".
func stackBlocks(heading row, body []row) (row, []row) {
	first := slices.IndexFunc(heading, func(cell string) bool { return cell != "" })
	width := slices.Index(heading[first+1:], heading.cell(first)) + 1
	if width < 2 || len(heading) > maxColumns || heading[first:first+width].filled() < 2 {
		return heading, body
	}
	for i, cell := range heading[first:] {
		if cell != heading[first+i%width] {
			return heading, body
		}
	}
	var stacked []row
	for start := first; start < len(heading); start += width {
		for _, r := range body {
			from, to := min(start, len(r)), min(start+width, len(r))
			if start+width >= len(heading) {
				to = len(r)
			}
			if block := r[from:to]; block.filled() > 0 {
				stacked = append(stacked, slices.Concat(r[:min(first, len(r))], block))
			}
		}
	}
	return heading[:first+width], stacked
}

// joinCommaPieces mends clues that their own commas cut up, which shows in rows longer than most.
func joinCommaPieces(heading row, body []row) (joined bool) {
	width := len(heading)
	if heading.filled() < 2 {
		if width = 2; 3*count(body, func(r row) bool { return len(r) <= 2 }) < len(body) {
			return false
		}
	}
	for i, r := range body {
		if len(r) > width && r[width:].filled() > 0 {
			body[i], joined = append(r[:width-1:width-1], strings.Trim(strings.Join(r[width-1:], ", "), ", ")), true
		}
	}
	return joined
}
