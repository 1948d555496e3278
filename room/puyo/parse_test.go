package puyo

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
)

const typed = ".Y..P.\nRRYG.O\nRBYGG."

func typedField() (f Field) {
	for p, cell := range map[Pos]Cell{
		{10, 1}: Yellow, {10, 4}: Purple,
		{11, 0}: Red, {11, 1}: Red, {11, 2}: Yellow, {11, 3}: Green, {11, 5}: Nuisance,
		{12, 0}: Red, {12, 1}: Blue, {12, 2}: Yellow, {12, 3}: Green, {12, 4}: Green,
	} {
		f.Set(p, cell)
	}
	return f
}

func endingIn(ending string) string { return strings.ReplaceAll(typed, "\n", ending) }

func spacedBy(gap string) string {
	return strings.ReplaceAll(strings.Join(strings.Split(typed, ""), gap), gap+"\n"+gap, "\n")
}

func inUTF16(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		first, second := byte(unit), byte(unit>>8)
		if bigEndian {
			first, second = second, first
		}
		out = append(out, first, second)
	}
	return string(out)
}

var typedForms = map[string]string{
	"plain":               typed,
	"12 rows":             strings.Repeat("......\n", 9) + typed + "\n",
	"13 rows":             strings.Repeat("......\n", 10) + typed,
	"CRLF":                endingIn("\r\n"),
	"CR":                  endingIn("\r"),
	"line separator":      endingIn("\u2028"),
	"blank lines":         "\n\n" + endingIn("\n \t\n") + "\n\n",
	"indented":            "\t" + endingIn(" \n    "),
	"byte-order mark":     "\ufeff" + typed,
	"UTF-16":              inUTF16("\ufeff"+endingIn("\r\n"), false),
	"UTF-16 big-endian":   inUTF16("\ufeff"+typed, true),
	"UTF-16 with no mark": inUTF16(typed, false),
	"lower case":          strings.ToLower(typed),
	"full width":          "．Ｙ．．ｐ。\nＲＲＹＧ．Ｏ\nＲ，Ｂ，Ｙ、Ｇ　Ｇ．",
	"spaces":              spacedBy(" "),
	"no-break spaces":     spacedBy("\u00a0"),
	"zero-width spaces":   spacedBy("\u200b"),
	"tabs":                spacedBy("\t"),
	"commas":              spacedBy(", "),
	"semicolons":          spacedBy(";"),
	"ellipses":            "……\n" + typed,
	"fence":               "```\n" + typed + "\n```",
	"fence with language": "```go\n" + typed + "\n```",
	"inline code":         "`" + endingIn(" ") + "`",
	"title and footer":    "My best chain:\n" + typed + "\nMade on Tuesday.",
	"title Puyo Puyo":     "Puyo Puyo\n" + typed,
	"title GTR":           "GTR\n" + typed,
	"title of 6 letters":  "Stairs\n" + typed,
	"title in Korean":     "예제 입력 1\n" + typed,
	"title in Latin-1":    "Cha\xeene 2\n" + typed,
	"one line":            endingIn(""),
	"one line, spaces":    endingIn(" "),
	"one line, slashes":   endingIn("/"),
	"one line, cells":     strings.ReplaceAll(spacedBy(","), "\n", ","),
	"one line, title":     "Example 1\n" + endingIn(""),
	"JSON":                `["` + endingIn(`", "`) + `"]`,
}

func TestParseReadsTypedForms(t *testing.T) {
	for name, text := range typedForms {
		if got, err := Parse([]byte(text)); err != nil || got != typedField() {
			t.Errorf("%s: error %v, field\n%v", name, err, got)
		}
	}
}

var refusedForms = []struct {
	name, text    string
	line, column  int
	reason, found string
}{
	{"nothing", "", 0, 0, "no_rows", ""},
	{"only a title", "\nhello there\n```\n```", 0, 0, "no_rows", ""},
	{"too long", strings.Repeat(" ", maxText) + typed, 0, 0, "too_long", ""},
	{"short row", typed + "\r\n\r\nRRGG.", 5, 6, "row_width", "5"},
	{"short first row", "RR\n" + typed, 1, 3, "row_width", "2"},
	{"long row", "  RRGG...\n" + typed, 1, 9, "row_width", "7"},
	{"two rows on one of several lines", "RRGG..RRGG..\n" + typed, 1, 7, "row_width", "12"},
	{"one line, a cell short", "RRGG..RRGG.", 1, 7, "row_width", "11"},
	{"one line, short and long rows", "RRGG. RRGG...", 1, 6, "row_width", "5"},
	{"blank cells in CSV", "R,,G,,,\n" + typed, 1, 5, "row_width", "2"},
	{"typo in the first row", "..X...\n" + typed, 1, 3, "bad_character", "X"},
	{"typos in the first row", "RTTGHB\n" + typed, 1, 2, "bad_character", "T"},
	{"typo and a cell too many", "RRGGBBt\n" + typed, 1, 7, "bad_character", "t"},
	{"typo and cells missing", "RRt.\n" + typed, 1, 3, "bad_character", "t"},
	{"first row in digits", "001100\n" + typed, 1, 1, "bad_character", "0"},
	{"first row with x for empty", "xxxxxR\n" + typed, 1, 1, "bad_character", "x"},
	{"first row with a label", "top row: R R G G B B\n" + typed, 1, 1, "bad_character", "t"},
	{"last row with a remark", typed + "\nRRGGBB <- the floor", 4, 8, "bad_character", "<"},
	{"typo in the last row", typed + "\nＲＲＧＧＢ８", 4, 6, "bad_character", "８"},
	{"typo on one line", "RRGG..RRGG..RRGX..", 1, 16, "bad_character", "X"},
	{"title between rows", typed + "\nand then\n" + typed, 4, 1, "bad_character", "a"},
	{"Latin-1 in a row", "RRG\xe9..", 1, 4, "bad_encoding", ""},
	{"14 rows", strings.Repeat("......\n", 14), 14, 1, "too_many_rows", "14"},
	{"14 rows on one line", strings.Repeat("......", 14), 1, 79, "too_many_rows", "14"},
}

func TestParseSaysWhereAndWhy(t *testing.T) {
	for _, c := range refusedForms {
		_, err := Parse([]byte(c.text))
		e, ok := errors.AsType[*ParseError](err)
		if !ok || e.Line != c.line || e.Column != c.column || e.Reason != c.reason || e.Found != c.found {
			t.Errorf("%s: got %#v", c.name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range typedForms {
		f.Add([]byte(text))
	}
	for _, c := range refusedForms {
		f.Add([]byte(c.text[:min(len(c.text), 200)]))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		field, err := Parse(text)
		if err != nil {
			if e, ok := errors.AsType[*ParseError](err); !ok || e.Reason == "" || (e.Line == 0) != (e.Column == 0) {
				t.Fatalf("got %#v", err)
			}
			return
		}
		if again := mustParse(t, field.String()); again != field {
			t.Fatalf("wrote\n%v\nand read\n%v", field, again)
		}
	})
}

func TestJSONRoundTrip(t *testing.T) {
	type message struct {
		Field Field
		Cell  Cell
		Pair  Pair
		Move  Move
	}
	sent := message{typedField(), Nuisance, Pair{Red, Purple}, Move{4, 3}}
	want := `{"Field":[` + strings.Repeat(`"......",`, 10) + `".Y..P.","RRYG.O","RBYGG."],` +
		`"Cell":"O","Pair":"RP","Move":{"column":4,"rotation":3}}`
	if got, err := json.Marshal(sent); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	var read message
	if err := json.Unmarshal([]byte(want), &read); err != nil || read != sent {
		t.Errorf("got %v, %v", read, err)
	}
	for _, spoilt := range [][2]string{
		{`"......",`, ``}, {`RRYG.O`, `RRYG.`}, {`RRYG.O`, `RRYG.x`}, {`RRYG.O`, `RRYGé`},
		{`"O"`, `"OO"`}, {`"O"`, `""`}, {`"RP"`, `"RO"`}, {`"RP"`, `"R"`},
	} {
		if json.Unmarshal([]byte(strings.Replace(want, spoilt[0], spoilt[1], 1)), &read) == nil {
			t.Errorf("accepted %s in place of %s", spoilt[1], spoilt[0])
		}
	}
}
