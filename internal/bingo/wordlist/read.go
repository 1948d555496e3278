package wordlist

import (
	"regexp"
	"slices"
	"strings"

	"popline/room"
)

// maxTitleRows is how far down a header is looked for.
const maxTitleRows = 6

// Format says how a list is written. What is left empty is guessed.
type Format struct {
	// Encoding is utf-8, utf-16le, utf-16be, cp949, shift-jis or windows-1252.
	Encoding string `json:"encoding"`
	// Separator is line, comma, semicolon, tab, bar or dash.
	Separator string `json:"separator"`
	// Header is "skip" if the first line is a heading, and "keep" if it is not.
	Header string `json:"header"`
	// Columns is "clues" for a word and its clue on each line, and "words" if every cell is a word.
	Columns string `json:"columns"`
}

// Reading is what a file was taken to say. Its words have yet to pass [Check].
type Reading struct {
	Words  []Entry `json:"words"`
	Format Format  `json:"format"`
	// Unsure names the parts of Format that could well be otherwise.
	Unsure []string `json:"unsure"`
	// Repeated names the words that came again. Only the first of each is kept.
	Repeated []string `json:"repeated"`
	// Skipped holds the headings, and the clues that have no word.
	Skipped []string `json:"skipped"`
}

var (
	wordHeading = regexp.MustCompile(`(?i)^(words?|word ?list|terms?|vocab(ulary)?|answers?|phrases?|items?|english|단어|낱말|어휘|용어|정답|영어|영단어|単語|英単語|言葉|ことば|語句|用語|答え|英語)$`)
	clueHeading = regexp.MustCompile(`(?i)^(clues?|hints?|definitions?|meanings?|descriptions?|questions?|translations?|뜻|의미|힌트|설명|문제|意味|ヒント|説明|問題|訳)$`)
	// These could also be words: a language or a side of a flash card, and the name of a list.
	likelyHeading = regexp.MustCompile(`(?i)^(front|back|english|korean|japanese|chinese|spanish|french|german|영어|한국어|일본어|英語|日本語|韓国語)$`)
	likelyTitle   = regexp.MustCompile(`(?i)\b(words|word ?list|vocabulary)\b|단어 ?목록|単語リスト`)
	// wrapping is Excel's note of the separator, Anki's notes, a Markdown fence, or a terminal's colour code.
	wrapping = regexp.MustCompile("^\"?sep=.\"?\n|(?m:^#(separator|html|\\w+ column):.*$)|(?m:^```\\w*$)|\x1b\\[[0-9;]*m")
	// loneTitle is a first line that a blank one sets apart from a solid list.
	loneTitle = regexp.MustCompile(`^\s*.+\n\s*\n.+\n.+\n.`)
)

// Read makes a list of a file's bytes. A failure is a [*room.Error].
func Read(data []byte, given Format) (*Reading, error) {
	if err := given.check(); err != nil {
		return nil, err
	}
	if isDocument(data) {
		return nil, errNotText
	}
	r := &Reading{Format: given, Unsure: []string{}, Skipped: []string{}}
	r.guess("encoding", &r.Format.Encoding, func() (string, bool) { return guessEncoding(data) })
	text := wrapping.ReplaceAllString(decode(data, r.Format.Encoding), "")
	r.guess("separator", &r.Format.Separator, func() (string, bool) { return guessSeparator(text) })

	rows := split(text, r.Format.Separator)
	named := slices.IndexFunc(rows[:min(len(rows), maxTitleRows)], row.namesColumns)
	if named < 0 && len(rows) > 0 && rows[0].filled() == 1 && slices.ContainsFunc(rows[0], wordHeading.MatchString) {
		named = 0
	}
	top := max(named, 0)
	body, aboveCounters := withoutCounters(rows[top:])
	r.guess("header", &r.Format.Header, func() (string, bool) {
		if named >= 0 || aboveCounters || startsWithTitle(text, rows) || len(rows) > 1 && rows[0].namesSides() {
			return "skip", named >= 0 && rows[named].filled() > 1
		}
		return "keep", true
	})
	var heading row
	if r.Format.Header == "skip" && len(body) > 0 {
		for _, skipped := range rows[:top+1] {
			r.skip(skipped)
		}
		heading, body = body[0], body[1:]
	} else {
		body = slices.Concat(rows[:top], body)
	}

	r.guess("columns", &r.Format.Columns, func() (string, bool) { return guessColumns(heading, body) })
	r.Words, r.Repeated = distinct(r.entries(heading, body))
	return r, nil
}

func (f Format) check() error {
	_, knownEncoding := encodings[f.Encoding]
	_, delimited := delimiters[f.Separator]
	if (knownEncoding || f.Encoding == "") && (delimited || slices.Contains([]string{"", "line", "dash"}, f.Separator)) &&
		slices.Contains([]string{"", "skip", "keep"}, f.Header) && slices.Contains([]string{"", "clues", "words"}, f.Columns) {
		return nil
	}
	return room.Refuse(room.BadMessage, "There is no such encoding, separator, header or columns: %.20q.",
		[]string{f.Encoding, f.Separator, f.Header, f.Columns})
}

// guess fills in a part of the format, unless it was given.
func (r *Reading) guess(name string, part *string, guess func() (string, bool)) {
	if *part != "" {
		return
	}
	var sure bool
	if *part, sure = guess(); !sure {
		r.Unsure = append(r.Unsure, name)
	}
}

func (r *Reading) skip(line row) {
	r.Skipped = append(r.Skipped, strings.TrimSpace(strings.Join(line, " ")))
}

// namesColumns reports whether a row is a table's header, and not words that happen to include "answer".
func (r row) namesColumns() bool {
	word, clue := slices.ContainsFunc(r, wordHeading.MatchString), slices.ContainsFunc(r, clueHeading.MatchString)
	return word && clue && r.filled() < fewestWords || r.filled() == 2 && clueHeading.MatchString(r[len(r)-1])
}

// namesSides reports whether a row could be a header such as "English, Korean".
func (r row) namesSides() bool {
	return len(r) == 2 && likelyHeading.MatchString(r[0]) && likelyHeading.MatchString(r[1])
}

func startsWithTitle(text string, rows []row) bool {
	if len(rows) < 2 || rows[0].filled() > 1 {
		return false
	}
	first := strings.Join(rows[0], "")
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.HasSuffix(first, ":") || strings.HasPrefix(first, "# ") || likelyTitle.MatchString(first) || loneTitle.MatchString(text) ||
		!slices.ContainsFunc(rows[1:], func(r row) bool { return r.filled() < 2 }) ||
		!marker.MatchString(lines[0]) && marker.MatchString(lines[1]) && marker.MatchString(lines[len(lines)-1])
}

// guessColumns tells words with clues from a grid of words. Clues tend to be longer.
func guessColumns(heading row, rows []row) (columns string, sure bool) {
	used := usedColumns(rows)
	switch {
	case len(used) < 2:
		return "words", true
	case heading.namesColumns():
		return "clues", true
	case len(rows) == 1:
		return "words", true
	}
	var words, clues, pairs int
	for _, r := range rows {
		if clue := r.cell(used[1]); clue != "" {
			words, clues = words+len(r.cell(used[0])), clues+len(clue)
		}
		if r.filled() <= 2 {
			pairs++
		}
	}
	wordy := clues > 2*words
	if wordy || 2*pairs > len(rows) {
		return "clues", wordy && len(used) == 2
	}
	return "words", false
}

func (r *Reading) entries(heading row, rows []row) (entries []Entry) {
	used := usedColumns(rows)
	if r.Format.Columns == "words" || len(used) < 2 {
		for _, cell := range slices.Concat(rows...) {
			if cell != "" {
				entries = append(entries, Entry{Word: cell})
			}
		}
		return entries
	}
	word, clue := used[0], used[1]
	if w, c := slices.IndexFunc(heading, wordHeading.MatchString), slices.IndexFunc(heading, clueHeading.MatchString); w >= 0 && c >= 0 {
		word, clue = w, c
	}
	// Without a third heading, cells after the clue are pieces that its own commas cut off.
	pieces := r.Format.Separator == "comma" && clue > word && heading.filled() <= 2
	for _, line := range rows {
		e := Entry{line.cell(word), line.cell(clue)}
		if pieces && len(line) > clue {
			e.Clue = strings.Trim(strings.Join(line[clue:], ", "), ", ")
		}
		if e.Word == "" {
			r.skip(line)
		} else {
			entries = append(entries, e)
		}
	}
	return entries
}
