package wordlist

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

var (
	delimiters = map[string]rune{"tab": '\t', "semicolon": ';', "comma": ',', "bar": '|'}
	// wideDelimiters are what Korean and Japanese keyboards give.
	wideDelimiters = map[string]*strings.Replacer{
		"comma": strings.NewReplacer("、", ",", "，", ","), "semicolon": strings.NewReplacer("；", ";"),
	}
	dash = regexp.MustCompile(`\s+[-–—=]\s+|:\s+|：`)
	// tightDash is one without spaces. It spares "12:30", "http://" and "well-known".
	tightDash = regexp.MustCompile(`^([^,;]*?\pL) ?[:=]([\pL(~].*)|^([^,;]*?[A-Za-z])-([\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}].*)`)
	gap       = regexp.MustCompile(`[ \x{A0}]{2,}|\x{3000}+`)
	// bracketed is "owl (부엉이)" or "부엉이(owl)".
	bracketed = regexp.MustCompile(`^([ -'*-~]*[A-Za-z]) ?[(（]([^\x00-\x{2FFF}][^()]*)[)）]$|^([^\x00-\x{2FFF}][^(A-Za-z]*)[(（]([A-Za-z][ -'*-~]*)[)）]$`)
	// scriptChange is the one space in "ice cream 아이스크림" or "사과 apple".
	scriptChange = regexp.MustCompile(`^([^\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}]*[A-Za-z][.!?)\]]?) ([~(]?[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}].*)|` +
		`^([^A-Za-z]*[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}ー]) ([A-Za-z][ -~]*)$`)

	excelNote      = regexp.MustCompile(`^"?sep=."?\n`)
	codeFence      = regexp.MustCompile("```\\w*(\n|$)")
	terminalColour = regexp.MustCompile(`\x1b\[[0-9;]*m`)
)

// unwrapped drops what a program put around a list.
func unwrapped(text string) string {
	text = text[len(excelNote.FindString(text)):]
	if inner, found := strings.CutPrefix(strings.TrimSpace(text), "['"); found && strings.HasSuffix(inner, "']") {
		// A list as Python prints it.
		text = "'" + strings.TrimSuffix(inner, "]")
	}
	return terminalColour.ReplaceAllString(codeFence.ReplaceAllString(text, "\n"), "")
}

// readText cuts a text into rows.
func (r *Reading) readText(text string) table {
	anki, text := cutAnkiHeader(text)
	text = cardsToLines(text)
	r.guess("separator", &r.Format.Separator, func() (string, bool) {
		if anki.separator != "" && len(cut(firstLine(text), anki.separator)) > 1 {
			return anki.separator, true
		}
		return guessSeparator(text)
	})
	signs := r.Format.Separator
	if delimiter, delimited := delimiters[signs]; delimited {
		signs = string(delimiter)
	}
	if strings.Count(text, signs) > 4*maxCells {
		return table{tooWide: true}
	}
	return anki.apply(table{rows: split(text, r.Format.Separator, maxRows+1), text: text})
}

// cardsToLines undoes the flash-card export "owl,부엉이;bee,벌", which has no line ends.
func cardsToLines(text string) string {
	line := strings.Trim(text, "; \n")
	cards := strings.SplitN(line, ";", maxRows)
	if len(cards) < 3 || strings.Contains(line, "\n") || count(cards, func(card string) bool { return strings.ContainsAny(card, ",\t") }) < len(cards) {
		return text
	}
	return strings.ReplaceAll(line, ";", "\n")
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line[:min(len(line), maxCellBytes)]
}

func countLines(text string) (lines int) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			lines++
		}
	}
	return lines
}

// split returns the first rows of a text that are not blank, up to a limit.
func split(text, separator string, limit int) (rows []row) {
	if separator == "pairs" {
		for pair := range slices.Chunk(split(text, "line", 2*limit), 2) {
			rows = append(rows, slices.Concat(pair...))
		}
		return rows
	}
	if wide := wideDelimiters[separator]; wide != nil && !strings.ContainsRune(text, delimiters[separator]) {
		text = wide.Replace(text)
	}
	if delimiter, delimited := delimiters[separator]; delimited {
		if whole, err := readCSV(text, delimiter, limit); err == nil {
			return whole
		}
	}
	// Line by line, a stray quote cannot swallow the rest of the list.
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if rows = append(rows, cut(line, separator)); len(rows) == limit {
			break
		}
	}
	return rows
}

func cut(line, separator string) row {
	if delimiter, delimited := delimiters[separator]; delimited {
		if one, err := readCSV(strings.TrimRight(line, " "), delimiter, 1); err == nil && len(one) == 1 {
			return one[0]
		}
		return strings.Split(line, string(delimiter))
	}
	line = strings.TrimSpace(line)
	if separator == "line" || len(line) > maxCellBytes {
		return row{line}
	}
	// A list's own number or bullet is no column.
	rest := unmarked(line)
	var cells row
	switch separator {
	case "dash":
		if sum, result, found := strings.Cut(rest, " = "); found && isSum(sum) {
			cells = row{sum, result}
		} else if cells = dash.Split(rest, 2); len(cells) == 1 {
			cells = cutAround(tightDash, rest)
		}
	case "space":
		if cells = gap.Split(rest, maxColumns); len(cells) == 1 {
			cells = cutAround(bracketed, rest)
		}
		if len(cells) == 1 {
			cells = cutAround(scriptChange, rest)
		}
	default:
		cells = strings.Split(rest, separator)
	}
	cells[0] = line[:len(line)-len(rest)] + cells[0]
	return cells
}

// cutAround takes a pattern of two alternatives, each with a group for either side of the cut.
func cutAround(pattern *regexp.Regexp, line string) row {
	if found := pattern.FindStringSubmatch(line); found != nil {
		return row{found[1] + found[3], found[2] + found[4]}
	}
	return row{line}
}

func readCSV(text string, delimiter rune, limit int) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	for len(rows) < limit {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if !row(cells).isBlank() {
			rows = append(rows, cells)
		}
	}
	return rows, nil
}
