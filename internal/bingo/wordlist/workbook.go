package wordlist

import (
	"archive/zip"
	"bytes"
	"slices"

	"github.com/xuri/excelize/v2"

	"popline/room"
)

const (
	zipMagic = "PK\x03\x04"
	// maxUnzipped bounds a workbook's parts together. A full list with long clues takes under half.
	maxUnzipped = 16 << 20
	maxSheets   = 100
)

var errUnzipped = room.Refuse(room.BadMessage, "That workbook is over %d MiB when unpacked. Save its sheet of words as CSV.", maxUnzipped>>20).
	Because("workbook_too_large", map[string]any{"max": maxUnzipped >> 20})

// readWorkbook reads the chosen sheet, or the first that holds anything, with each cell as it is displayed.
func (r *Reading) readWorkbook(data []byte) (table, error) {
	size := unzippedSize(data)
	if size > maxUnzipped {
		return table{}, errUnzipped
	}
	// With the two limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return table{}, errNotText
	}
	defer func() { _ = book.Close() }() // It has no files to remove.

	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return table{}, errNotText
	}
	r.Sheets = sheets[:min(len(sheets), maxSheets)]
	// Finding that a sheet is empty can mean reading most of the file, so a large one offers them all.
	if size*uint64(len(r.Sheets)) <= maxUnzipped {
		r.Sheets = slices.DeleteFunc(r.Sheets, func(sheet string) bool {
			first, err := readSheet(book, sheet, 1)
			return err == nil && len(first) == 0
		})
	}
	if len(r.Sheets) == 0 {
		return table{}, nil
	}
	r.guess("sheet", &r.Format.Sheet, func() (string, bool) { return r.Sheets[0], len(r.Sheets) == 1 })
	if !slices.Contains(r.Sheets, r.Format.Sheet) {
		return table{}, room.Refuse(room.BadMessage, "There is no such sheet: %.40q.", r.Format.Sheet)
	}
	rows, err := readSheet(book, r.Format.Sheet, maxRows+1)
	return table{rows: rows}, err
}

// unzippedSize adds up what the archive declares. Its reader refuses a part that runs longer.
func unzippedSize(data []byte) (size uint64) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0
	}
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnzipped+1)
	}
	return size
}

// readSheet returns the first rows that are not blank, up to a limit.
func readSheet(book *excelize.File, sheet string, limit int) (rows []row, err error) {
	lines, err := book.Rows(sheet)
	if err != nil {
		return nil, errNotText
	}
	defer func() { _ = lines.Close() }()
	// Many cells can share one long string, so the file's size does not bound the text.
	cells, size := 0, 0
	for len(rows) < limit && lines.Next() {
		line, err := lines.Columns()
		if err != nil {
			return nil, errNotText
		}
		for _, cell := range line {
			size += len(cell)
		}
		if cells += len(line); cells > maxCells {
			return nil, errTooManyCells
		} else if size > MaxBytes {
			return nil, errTooLarge
		}
		if !row(line).isBlank() {
			rows = append(rows, line)
		}
	}
	if lines.Error() != nil {
		return nil, errNotText
	}
	return rows, nil
}
