package wordlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"popline/internal/names"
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
	// marker is a list's number or bullet, and any tick box. It spares "3.14", "1) " alone, and "-ing".
	marker = regexp.MustCompile(`^\s*(?:(?:[(（]?[0-9０-９]{1,3}[.)．）]|[-*+–—])[ \x{A0}\x{3000}]+|[(（]?[0-9０-９]{1,3}[.)．）]([\pL"“])|[•·・◦▪■□●○‣➢➤▶►※✓✔☐☑①-⑳\x{F0B7}]\s*)(?:\[[ xX]\] +)?`)
	// bullet is one in a cell of its own, as a word processor copies it.
	bullet = regexp.MustCompile(`^\s*[-*•·・◦▪\x{F0B7}]$`)
	// counter is a cell or a first word that only numbers or letters its row.
	counter = regexp.MustCompile(`^(?:(\d{1,3})[.)]?|\(?([A-Za-z])[.)])(?:$|\s+(?:-\s+)?|:\s+)`)
	// counterHeading stands over a column of numbers, wherever they start and whatever they skip.
	counterHeading = regexp.MustCompile(`(?i)^(#|no\.|번호|순번|番号)$`)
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
			cells = dash.Split(line, 2)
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

// withoutCounters drops the numbers from rows that count 1, 2, 3 or a, b, c, perhaps below a heading.
func withoutCounters(rows []row) (plain []row, heading bool) {
	for top := range min(2, len(rows)-2) {
		plain = slices.Clone(rows[:top])
		headed := top == 1 && counterHeading.MatchString(rows[0][0])
		for i, r := range rows[top:] {
			found := counter.FindStringSubmatch(r[0])
			if found == nil || !headed && found[1] != strconv.Itoa(i+1) && !strings.EqualFold(found[2], string(rune('a'+i))) {
				break
			}
			if rest := append(row{r[0][len(found[0]):]}, r[1:]...); rest.filled() > 0 {
				plain = append(plain, rest)
			}
		}
		if len(plain) == len(rows) {
			if top == 1 && plain[1][0] == "" && len(plain[0]) > 1 {
				plain[0] = append(row{""}, plain[0][1:]...)
			}
			return plain, top == 1
		}
	}
	return rows, false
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
