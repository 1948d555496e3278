package wordlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxTitleRows is how far down a heading is looked for.
	maxTitleRows    = 10
	maxHeadingBytes = 100
	// sampleRows is how many rows show what a list is like.
	sampleRows = 200
)

// role is what a heading says of its column.
type role int

const (
	unnamed role = iota
	wordRole
	clueRole
	// sideRole is a language or a side of a flash card, which may hold the words or the clues.
	sideRole
	numberRole
	// noteRole holds neither words nor clues.
	noteRole
)

func anyOf(terms string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(` + terms + `)$`) }

var (
	headingTerms = map[role]*regexp.Regexp{
		wordRole: anyOf(`(key|head|english )?words?|word ?list|terms?|vocab(ulary)?|answers?|phrases?|items?|expressions?|spellings?|lemma|kanji|` +
			`단어|낱말|어휘|용어|정답|답|영단어|영어 ?단어|표현|표제어|철자|単語|英単語|言葉|ことば|語句|語彙|用語|答え|解答|見出し語?|表現|漢字`),
		clueRole: anyOf(`clues?|hints?|definitions?|meanings?|descriptions?|questions?|problems?|prompts?|translations?|trans|gloss|synonyms?|` +
			`뜻|뜻풀이|의미|힌트|설명|문제|질문|해석|번역|意味|ヒント|説明|問題|質問|訳|和訳|日本語訳|定義`),
		sideRole: anyOf(`front|back|name|text|english|korean|japanese|chinese|spanish|french|german|italian|portuguese|russian|vietnamese|` +
			`deutsch|español|français|en|ko|ja|de|fr|es|zh|영어|한국어|한글|국어|우리말|일본어|중국어|한자|앞면|뒷면|英語|日本語|韓国語|中国語|表|裏`),
		numberRole: anyOf(`#|№|no\.?|nr\.?|num(ber)?|id|index|rank|번호|순번|연번|番号`),
		noteRole: anyOf(`tags?|type|level|category|deck|unit|lesson|day|chapter|week|notes?|examples?|example sentence|sentence|reading|kana|furigana|romaji|pinyin|` +
			`pronunciation|ipa|pos|part of speech|class|gender|frequency|difficulty|guid|` +
			`품사|예문|발음|비고|단원|분류|등급|品詞|例文|読み|よみ|読み方|ふりがな|発音|備考|レベル`),
	}
	// aside is what follows a heading's name, as in "Meaning (Korean)", "word_1" or "Clue:".
	aside = regexp.MustCompile(`\s*\(.*\)$|[\s_]*\d$|:$`)
	// unit is a cell of a heading's second row, as in "(noun)", "[kg]" or a dash for none.
	unit = regexp.MustCompile(`^([(（\[].*[)）\]]|\p{Pd}+)$`)

	likelyTitle = regexp.MustCompile(`(?i)\b(words|word ?list|vocabulary)\b|단어 ?목록|単語リスト`)
	// loneTitle is a first line that a blank one sets apart from a solid list.
	loneTitle = regexp.MustCompile(`^\s*.+\n\s*\n.+\n.+\n.`)
)

func roleOf(cell string) role {
	if len(cell) > maxHeadingBytes {
		return unnamed
	}
	name := strings.ReplaceAll(aside.ReplaceAllString(norm.NFKC.String(cell), ""), "_", " ")
	for role, terms := range headingTerms {
		if terms.MatchString(name) {
			return role
		}
	}
	return unnamed
}

// splitHeadings parts the titles and the columns' heading from the list below them.
func (r *Reading) splitHeadings(t table) (above, body []row) {
	top, sure := guessHeadings(t)
	switch given := r.Format.Header; given {
	case "":
		if !sure {
			r.doubt("header")
		}
	case "skip":
		top = max(top, 1)
	case "keep":
		top = 0
	default:
		top, _ = strconv.Atoi(given) // It has been checked.
	}
	top = min(top, len(t.rows))
	if r.Format.Header == "" {
		r.Format.Header = "keep"
		if top > 0 {
			r.Format.Header = "skip"
		}
	}
	return t.rows[:top], t.rows[top:]
}

// guessHeadings says how many rows come before the list.
func guessHeadings(t table) (top int, sure bool) {
	if t.headings != nil {
		return *t.headings, true
	}
	rows := t.rows[:min(len(t.rows), sampleRows)]
	if len(rows) < 2 {
		return 0, true
	}
	width := usualWidth(rows)
	for top < min(maxTitleRows, len(rows)-2) && rows[top].couldBeTitle(width) {
		top++
	}
	is, sure := isHeading(rows[top], rows[top+1:])
	if is && isUnitsRow(rows[top+1:]) {
		return top + 2, false
	}
	if is {
		// Rows above a heading could be words without clues, unless there is no doubt of the heading.
		return top + 1, sure
	}
	if top > 0 && width > 1 && count(rows[top:], func(r row) bool { return r.filled() < 2 }) == 0 {
		return top, false
	}
	if is, sure := isHeading(rows[0], rows[1:]); is {
		return 1, sure
	}
	if startsWithTitle(t.text, rows) {
		return 1, false
	}
	return 0, sure && top == 0
}

// isUnitsRow reports whether the first of these rows, and no other, has only units or remarks on its columns.
func isUnitsRow(rows []row) bool {
	onlyUnits := func(r row) bool { return count(r, unit.MatchString) == r.filled() }
	return len(rows) > 1 && onlyUnits(rows[0]) && !slices.ContainsFunc(rows[1:], onlyUnits)
}

// usualWidth is how many cells the median row fills.
func usualWidth(rows []row) int {
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = r.filled()
	}
	slices.Sort(widths)
	return widths[len(widths)/2]
}

// couldBeTitle reports whether a row is unlike those of a list with so many columns.
func (r row) couldBeTitle(width int) bool {
	labels := count(r, func(cell string) bool { return strings.HasSuffix(cell, ":") || strings.HasSuffix(cell, "_") })
	return r.isComment() || labels > 0 || r.filled() == 1 && width > 1 ||
		2*r.filled() <= width && !slices.ContainsFunc(r, func(cell string) bool { return roleOf(cell) != unnamed })
}

// isHeading weighs a row's words against its likeness to the rows below, since "problem, 문제" is a word to learn.
func isHeading(r row, below []row) (is, sure bool) {
	if len(r) > maxColumns {
		return false, true
	}
	roles := map[role]int{}
	scripts := map[script]bool{}
	unlike := false
	for i, cell := range r {
		if cell == "" {
			continue
		}
		roles[roleOf(cell)]++
		if cells := column(below, i); len(cells) > 1 {
			usual, own := commonScript(cells), scriptOf(cell)
			scripts[usual] = true
			unlike = unlike || usual != mixed && !slices.ContainsFunc(cells, func(c string) bool { return scriptOf(c) == own })
		}
	}
	filled := r.filled()
	named := filled - roles[unnamed]
	translates := !unlike && len(scripts) > 1
	switch {
	case filled == 1:
		return roles[wordRole] == 1 || named == 1 && unlike, named == 0 && !unlike
	case named == 0:
		unlike = unlike || aloneInCapitals(r, below)
		return unlike && len(below) >= fewestWords, !unlike
	case unlike:
		return true, named > 1
	case translates && named == filled:
		// Two names for the same thing are a word and its translation, except those of languages.
		return len(roles) > 1 || roles[sideRole] > 0, false
	case translates:
		return named > 1, false
	case slices.ContainsFunc(r, func(cell string) bool { return len(strings.Fields(cell)) > 3 }) && named == 1:
		return false, false
	case 2*named < filled && (roles[wordRole] == 0 || roles[clueRole] == 0):
		return false, filled >= fewestWords
	}
	return named > 1 || roles[clueRole] > 0 || roles[wordRole] > 0, roles[wordRole] > 0 && roles[clueRole] > 0
}

// aloneInCapitals reports whether each cell starts with a capital, and none below it does.
func aloneInCapitals(r row, below []row) bool {
	capital := func(cell string) bool {
		first, _ := utf8.DecodeRuneInString(cell)
		return unicode.IsUpper(first)
	}
	return count(r, capital) == r.filled() && !slices.ContainsFunc(below, func(other row) bool { return slices.ContainsFunc(other, capital) })
}

// startsWithTitle is for a list of one column, where a title has the shape of any other row.
func startsWithTitle(text string, rows []row) bool {
	if rows[0].filled() > 1 {
		return false
	}
	first := rows[0].String()
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.HasSuffix(first, ":") || likelyTitle.MatchString(first) || loneTitle.MatchString(text) ||
		len(lines) > 1 && !marker.MatchString(lines[0]) && marker.MatchString(lines[1]) && marker.MatchString(lines[len(lines)-1]) ||
		!counter.MatchString(rows[0].cell(0)) && counts(rows[1:], 0)
}
