package wordlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"popline/internal/text/names"
)

// fewestWords fill the smallest card. A text with fewer lines cannot be one word a line.
const fewestWords = 9

var (
	delimiters = map[string]rune{"tab": '\t', "semicolon": ';', "comma": ',', "bar": '|'}
	// wideDelimiters are what Korean and Japanese keyboards give.
	wideDelimiters = map[string]*strings.Replacer{
		"comma": strings.NewReplacer("、", ",", "，", ","), "semicolon": strings.NewReplacer("；", ";"),
	}
	dash = regexp.MustCompile(`\s+[-–—=]\s+|:\s+|：`)
	// tightDash is one without spaces. It spares "12:30", "http://" and "well-known".
	tightDash = regexp.MustCompile(`^([^,;]*?\pL) ?[:=](\pL.*)|^([^,;]*?[A-Za-z])-([\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}].*)`)
	// closing is the end of a list that is written as a sentence.
	closing = regexp.MustCompile(`^(?:and|or|&) (.+?)\.?$`)
	// hollowBullet is Word's second level, which is the letter o. One alone could be a word.
	hollowBullet = regexp.MustCompile(`(?m)^[ \t]*o\t`)
	// marker is a list's number or bullet, and any tick box. It spares "3.14", "1) " alone, and "-ing".
	marker = regexp.MustCompile(`^\s*(?:(?:[(（]?[0-9０-９]{1,3}[.)．）]|[-*+–—])[ \x{A0}\x{3000}]+|[(（]?[0-9０-９]{1,3}[.)．）]([\pL"“])|[•·・◦▪■□●○‣➢➤▶►※✓✔☐☑①-⑳\x{F0B7}]\s*)(?:\[[ xX]\] +)?`)
	// bullet is one in a cell of its own, as a word processor copies it.
	bullet = regexp.MustCompile(`^\s*[-*•·・◦▪\x{F0B7}]$`)
)

// row holds a line's cells, of which at least one is not empty.
type row []string

func (r row) cell(i int) string {
	if i < len(r) {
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

func unmarked(text string) string {
	if rest := marker.ReplaceAllString(text, "$1"); strings.TrimSpace(rest) != "" {
		return rest
	}
	return text
}

// split cuts text into rows of tidy cells.
func split(text, separator string) (rows []row) {
	if len(hollowBullet.FindAllString(text, 2)) == 2 {
		text = hollowBullet.ReplaceAllString(text, "•\t")
	}
	for _, cells := range records(text, separator) {
		if len(cells) > 1 && bullet.MatchString(cells[0]) {
			cells[0] = ""
		}
		for i, cell := range cells {
			cells[i] = unquoted(names.Clean(unmarked(cell)))
		}
		// A rule under a heading is no word.
		if strings.Trim(strings.Join(cells, ""), "-=_:") != "" || len(cells[0]) == 1 {
			rows = append(rows, cells)
		}
	}
	if separator == "comma" && len(rows) == 1 && len(rows[0]) > 2 {
		end := &rows[0][len(rows[0])-1]
		*end = closing.ReplaceAllString(*end, "$1")
	}
	return rows
}

func records(text, separator string) (all [][]string) {
	if wide := wideDelimiters[separator]; wide != nil && !strings.ContainsRune(text, delimiters[separator]) {
		text = wide.Replace(text)
	}
	delimiter, delimited := delimiters[separator]
	if delimited {
		if whole, err := readCSV(text, delimiter); err == nil {
			return whole
		}
	}
	// Line by line, a stray quote cannot swallow the rest of the list.
	for line := range strings.SplitSeq(text, "\n") {
		line = unmarked(line)
		cells := []string{line}
		if separator == "dash" {
			cells = cutAtDash(line)
		} else if delimited {
			cells = strings.Split(line, string(delimiter))
			if one, err := readCSV(strings.TrimRight(line, " "), delimiter); err == nil && len(one) == 1 {
				cells = one[0]
			}
		}
		all = append(all, cells)
	}
	return all
}

func cutAtDash(line string) []string {
	if found := tightDash.FindStringSubmatch(line); found != nil && !dash.MatchString(line) {
		return []string{found[1] + found[3], found[2] + found[4]}
	}
	return dash.Split(line, 2)
}

func readCSV(text string, delimiter rune) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	return reader.ReadAll()
}

func unquoted(cell string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}, {"「", "」"}, {"«", "»"}, {"**", "**"}} {
		inner, opens := strings.CutPrefix(cell, pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), pair[1]) {
			return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
		}
	}
	return cell
}

// guessSeparator picks the one that cuts the most lines.
func guessSeparator(text string) (name string, sure bool) {
	name = "line"
	var most, lines int
	for _, candidate := range []string{"tab", "semicolon", "bar", "dash", "comma"} {
		rows, cut := split(text, candidate), 0
		for _, r := range rows {
			if len(r) > 1 {
				cut++
			}
		}
		if candidate == "tab" && cut > 0 && (2*cut >= len(rows) || !strings.ContainsAny(text, ",;")) {
			return candidate, true
		}
		if cut > most && (candidate != "dash" || len(rows) > 1) {
			name, most, lines = candidate, cut, len(rows)
		}
	}
	if most == 0 || 2*most > lines || lines < fewestWords && name != "dash" {
		return name, name != "dash"
	}
	// A few lines have one: a phrase such as "Washington, D.C.", or the only words with clues.
	if name == "dash" || name == "comma" && strings.Count(text, ", ") == strings.Count(text, ",") {
		return "line", false
	}
	return name, false
}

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
