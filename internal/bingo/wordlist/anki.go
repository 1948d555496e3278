package wordlist

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

// ankiHeader is what the first lines of Anki's "Notes in Plain Text" say of the rest.
type ankiHeader struct {
	present, html bool
	separator     string
	columns       string
	// notes are the columns of decks, tags, note types and ids.
	notes []int
}

var (
	ankiLine       = regexp.MustCompile(`^\s*#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n`)
	ankiSeparators = map[string]string{"tab": "tab", "comma": "comma", "semicolon": "semicolon", "pipe": "bar", "colon": ":", "space": " "}
	ankiSound      = regexp.MustCompile(`\[sound:[^\]]*\]`)
	// formatting shows that cells are HTML, in an export from before Anki had a header.
	formatting = regexp.MustCompile(`<br ?/?>|</(div|span|b|i)>|&nbsp;`)
)

func cutAnkiHeader(text string) (h ankiHeader, rest string) {
	for found := ankiLine.FindStringSubmatch(text); found != nil; found = ankiLine.FindStringSubmatch(text) {
		h.present, text = true, text[len(found[0]):]
		// A spreadsheet pads these lines with separators.
		switch name, value := found[1], strings.ToLower(strings.Trim(found[2], " \t,;")); {
		case name == "separator":
			h.separator = ankiSeparators[value]
		case name == "html":
			h.html = value == "true"
		case name == "columns":
			h.columns = found[2]
		case strings.HasSuffix(name, " column") && len(h.notes) < maxColumns:
			h.notes = append(h.notes, indexOf(value))
		}
	}
	return h, text
}

func (h ankiHeader) apply(t table) table {
	if t.checkSize() != nil {
		return t
	}
	if h.html || !h.present && 2*count(t.rows, func(r row) bool { return formatting.MatchString(r.String()) }) > len(t.rows) {
		for _, r := range t.rows {
			for i, cell := range r {
				r[i] = ankiSound.ReplaceAllString(textOfHTML(cell), "")
			}
		}
	}
	if h.present {
		t.notes, t.headings = h.notes, new(0)
	}
	if h.columns != "" && h.separator != "" {
		t.rows, t.headings = append([]row{cut(h.columns, h.separator)}, t.rows...), new(1)
	}
	return t
}

func textOfHTML(field string) string {
	if !strings.ContainsAny(field, "<&") {
		return field
	}
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(field)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			text.WriteString(token.Data)
		case token.Data == "br" || token.Data == "div" || token.Data == "p" || token.Data == "li":
			text.WriteByte(' ')
		}
	}
	return text.String()
}
