package puyo

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// maxText bounds the text of a field, in bytes.
const maxText = 64 << 10

// ParseError says where and why a text is not a field.
type ParseError struct {
	// Line and Column count from 1, in characters. They are 0 when the fault is in the text as a whole.
	Line, Column int
	// Reason is a stable key for a translated message: "no_rows", "too_long", "bad_encoding", "bad_character",
	// "row_width" or "too_many_rows".
	Reason string
	// Found is the value that such a message needs: the character for "bad_character",
	// and the number of cells or rows for "row_width" and "too_many_rows".
	Found string

	message string
}

// Error returns the message in English.
func (e *ParseError) Error() string {
	if e.Line == 0 {
		return e.message
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.message)
}

// Parse reads a field of up to 64 KiB as people type it: rows from the top, resting on the floor if there are fewer
// than 13. Floating puyos stay where they are. Every error is a *ParseError. docs/puyo.md lists the forms.
func Parse(text []byte) (Field, error) {
	if len(text) > maxText {
		return Field{}, &ParseError{Reason: "too_long", message: "the text is over 64 KiB, far too long for a field"}
	}
	lines := withoutTitles(scan(text))
	if len(lines) == 0 {
		return Field{}, &ParseError{
			Reason:  "no_rows",
			message: "found no rows: a row is 6 cells from " + cellLetters + ", such as RRGB..",
		}
	}
	var rows []line
	for _, l := range lines {
		if err := l.checkCharacters(); err != nil {
			return Field{}, err
		}
		found, err := l.rows(len(lines) == 1)
		if err != nil {
			return Field{}, err
		}
		rows = append(rows, found...)
	}
	if len(rows) > Rows {
		return Field{}, rows[Rows][0].fault("too_many_rows", len(rows),
			"a field has at most 13 rows, the hidden one included, and this has %v")
	}
	var f Field
	for i, row := range rows {
		for column, s := range row {
			f.Set(Pos{Rows - len(rows) + i, column}, s.cell)
		}
	}
	return f, nil
}

func (s symbol) fault(reason string, found any, format string) error {
	return &ParseError{s.line, s.column, reason, fmt.Sprint(found), fmt.Sprintf(format, found)}
}

func (l line) checkCharacters() error {
	i := slices.IndexFunc(l, func(s symbol) bool { return !s.isCell })
	if i < 0 {
		return nil
	}
	if l[i].typed == utf8.RuneError {
		return &ParseError{
			Line: l[i].line, Column: l[i].column, Reason: "bad_encoding",
			message: "this is not UTF-8 or UTF-16: save the text as UTF-8",
		}
	}
	return l[i].fault("bad_character", string(l[i].typed),
		"%q is not a cell: use . for empty, R G B Y P for colours and O for nuisance")
}

// rows returns the line as one row or, if it is the only line, as all the rows that it holds.
func (l line) rows(alone bool) ([]line, error) {
	if len(l) == Columns {
		return []line{l}, nil
	}
	if !alone {
		return nil, l.widthFault()
	}
	// Rows end where words do, so that a short row and a long one cannot pass as two good ones.
	var rows []line
	var pending line
	for _, word := range l.words() {
		if len(pending) == 0 && len(word)%Columns == 0 {
			rows = slices.AppendSeq(rows, slices.Chunk(word, Columns))
			continue
		}
		if len(pending) > 0 && len(pending)+len(word) > Columns {
			break
		}
		if pending = append(pending, word...); len(pending) == Columns {
			rows, pending = append(rows, pending), nil
		}
	}
	if len(pending) > 0 {
		return nil, pending.widthFault()
	}
	return rows, nil
}

// widthFault points at the first cell too many, or just past the end of a short row.
func (l line) widthFault() error {
	at := l[min(Columns, len(l)-1)]
	if len(l) < Columns {
		at.column++
	}
	return at.fault("row_width", len(l), "a row has 6 cells, and this has %v (write an empty cell as .)")
}
