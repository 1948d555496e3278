package wordlist

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"popline/room"
)

// Reading is what a file was taken to say.
type Reading struct {
	Words  []Entry `json:"words"`
	Format Format  `json:"format"`
	// Unsure names the parts of Format that could well be otherwise.
	Unsure []string `json:"unsure"`
	// Repeated names the words that came again. Only the first of each is kept.
	Repeated []string `json:"repeated"`
	// Skipped holds the headings, and the rows that have no word.
	Skipped []string `json:"skipped"`
	// Sheets names those of a workbook's sheets that hold anything.
	Sheets []string `json:"sheets,omitempty"`
	// Problem is what [Check] says of Words. A file far past the limits has only this.
	Problem error `json:"problem"`
	// Table has every row of the file that is not blank.
	Table []Row `json:"table,omitempty"`
}

// Row is a line's cells, and what became of it. Where every cell is a word, each has a row of its own.
type Row struct {
	Cells []string `json:"cells"`
	Use   Use      `json:"use"`
}

// Use is what became of a row.
type Use string

// A row that is used AsWord or is TooLong gives the next of a reading's words.
const (
	AsWord    Use = "word"
	TooLong   Use = "too_long"
	AsHeading Use = "heading"
	NoWord    Use = "no_word"
	AsRepeat  Use = "repeat"
)

// table is a file's rows, and what the file itself says of them.
type table struct {
	rows []row
	// text is what the rows were cut from, if they were.
	text string
	// headings is how many rows are headings, if the file says.
	headings *int
	// notes are the columns that the file says hold neither words nor clues.
	notes []int
	// tooWide means that there are too many cells to hold, and so no rows.
	tooWide bool
}

// Read makes a list of a file's bytes. A failure is a [*room.Error].
func Read(data []byte, given Format) (*Reading, error) {
	if err := given.check(); err != nil {
		return nil, err
	}
	r := &Reading{Format: given, Words: []Entry{}, Unsure: []string{}, Repeated: []string{}, Skipped: []string{}}
	t, err := r.open(data)
	if err != nil {
		return nil, err
	}
	if r.Problem = t.checkSize(); r.Problem != nil {
		return r, nil
	}
	t.rows = r.tidy(t.rows)
	above, body := r.splitHeadings(t)
	var heading row
	if len(above) > 0 {
		heading, body = stackBlocks(above[len(above)-1], body)
	}
	body = r.withoutNumbers(body)
	if r.Format.Separator == "comma" && given.Columns != "words" && len(body) > 1 && joinCommaPieces(heading, body) && given.Columns == "" {
		r.doubt("columns")
	}
	word, clue := r.pickColumns(heading, body, t.notes)

	for _, line := range above {
		r.leaveOut(line, AsHeading)
	}
	r.collect(heading, body, word, clue)
	_, r.Problem = Check(r.Words)
	return r, nil
}

func (r *Reading) open(data []byte) (table, error) {
	switch {
	case len(data) > MaxBytes:
		return table{}, errTooLarge
	case bytes.HasPrefix(data, []byte(zipMagic)):
		return r.readWorkbook(data)
	case isDocument(data):
		return table{}, errNotText
	}
	r.guess("encoding", &r.Format.Encoding, func() (string, bool) { return guessEncoding(data, r.Format.Language) })
	text := decode(data, r.Format.Encoding)
	if strings.ContainsRune(text, '\uFFFD') {
		r.doubt("encoding")
	}
	text = unwrapped(text)
	if r.Format.Separator == "json" || r.Format.Separator == "" && jsonStart.MatchString(text) {
		r.Format.Separator = "json"
		return readJSON(text)
	}
	return r.readText(text), nil
}

// guess fills in a part of the format, unless it was given.
func (r *Reading) guess(name string, part *string, guess func() (string, bool)) {
	if *part != "" {
		return
	}
	var sure bool
	if *part, sure = guess(); !sure {
		r.doubt(name)
	}
}

func (r *Reading) doubt(name string) {
	if !slices.Contains(r.Unsure, name) {
		r.Unsure = append(r.Unsure, name)
	}
}

const (
	// maxRows, maxCells and maxCellBytes bound what is looked at closely. A full list is well within them.
	maxRows      = 2 * maxWords
	maxCells     = 50 * maxWords
	maxCellBytes = 32 << 10
)

var errTooManyCells = room.Refuse(room.BadMessage, "That file has over %d cells. Keep only the columns with the words and the clues.", maxCells).
	Because("words_too_many_cells", map[string]any{"max": maxCells})

func (t table) checkSize() error {
	if t.tooWide {
		return errTooManyCells
	}
	if len(t.rows) > maxRows {
		return tooMany(max(len(t.rows), countLines(t.text)))
	}
	cells := 0
	for _, line := range t.rows {
		if cells += len(line); cells > maxCells {
			return errTooManyCells
		}
		if i := slices.IndexFunc(line, func(cell string) bool { return len(cell) > maxCellBytes }); i >= 0 {
			return Entry{Word: line[i]}.check(0)
		}
	}
	return nil
}

func (r *Reading) leaveOut(line row, why Use) {
	r.Skipped = append(r.Skipped, line.String())
	r.Table = append(r.Table, Row{line, why})
}

// collect makes the entries. If word is [noColumn], every cell is one.
func (r *Reading) collect(heading row, body []row, word, clue int) {
	var entries []Entry
	seen := map[string]bool{}
	add := func(line row, e Entry) {
		use, k := AsWord, key(e.Word)
		if seen[k] {
			use = AsRepeat
		} else if e.check(0) != nil {
			use = TooLong
		}
		seen[k], entries, r.Table = true, append(entries, e), append(r.Table, Row{line, use})
	}
	for _, line := range body {
		switch {
		case r.Format.Markers != "keep" && (line.isComment() || heading.filled() > 1 && slices.Equal(line, heading)):
			r.leaveOut(line, AsHeading)
		case word == noColumn:
			for _, cell := range line {
				if cell != "" {
					add(row{cell}, Entry{Word: cell})
				}
			}
		case line.cell(word) == "":
			r.leaveOut(line, NoWord)
		default:
			add(line, Entry{line.cell(word), line.cell(clue)})
		}
	}
	r.Words, r.Repeated = distinct(entries)
}

// position is a column's or a sheet's place as a format gives it, counted from 1.
func position(index int) string { return strconv.Itoa(index + 1) }
