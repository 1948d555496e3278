package wordlist

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	utf "golang.org/x/text/encoding/unicode"

	"popline/room"
)

var encodings = map[string]encoding.Encoding{
	"utf-8":        utf.UTF8BOM,
	"utf-16le":     utf.UTF16(utf.LittleEndian, utf.UseBOM),
	"utf-16be":     utf.UTF16(utf.BigEndian, utf.UseBOM),
	"cp949":        korean.EUCKR,
	"shift-jis":    japanese.ShiftJIS,
	"windows-1252": charmap.Windows1252,
}

var errNotText = room.Refuse(room.BadMessage, "That file is not text or an .xlsx workbook. Save it as CSV, or copy the cells and paste them.").
	Because("words_not_text", nil)

// isDocument knows the first bytes of older Office, PDF and RTF files, and of pictures.
func isDocument(data []byte) bool {
	for _, magic := range []string{"\xD0\xCF\x11\xE0", "%PDF-", `{\rtf`, "\x89PNG", "\xFF\xD8\xFF", "\x1F\x8B", "GIF8", "HWP Document"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return true
		}
	}
	return false
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n", "\uFEFF", "")

// decode never fails: what does not fit the encoding becomes U+FFFD.
func decode(data []byte, name string) string {
	text, _ := encodings[name].NewDecoder().Bytes(data)
	return lineEnds.Replace(string(text))
}

// detectable pairs the detector's names with those of [Format]. The earlier wins a tie, which short lists often give.
var detectable = []struct{ charset, name string }{
	{"UTF-16LE", "utf-16le"}, {"UTF-16BE", "utf-16be"}, {"UTF-8", "utf-8"},
	{"EUC-KR", "cp949"}, {"Shift_JIS", "shift-jis"}, {"windows-1252", "windows-1252"}, {"ISO-8859-1", "windows-1252"},
}

// usualEncodings are what Windows saves in, by its language.
var usualEncodings = map[string]string{"ko": "cp949", "ja": "shift-jis"}

const (
	// convincing is the detector's confidence, out of 100, that outweighs the language. Short lists seldom reach it.
	convincing = 60
	// detectBytes is as much as the detector needs.
	detectBytes = 64 << 10
)

// guessEncoding is never sure of a legacy encoding, as those accept much of each other's text.
func guessEncoding(data []byte, language string) (name string, sure bool) {
	// The detector would take UTF-8 with few accents, such as "o cão", for Latin-1.
	if utf8.Valid(data) {
		return "utf-8", true
	}
	results, _ := chardet.NewTextDetector().DetectAll(data[:min(len(data), detectBytes)]) // It fails only by finding nothing.
	name, best := "utf-8", 0
	if usual, known := usualEncodings[language]; known {
		name, best = usual, convincing
	}
	for _, d := range detectable {
		i := slices.IndexFunc(results, func(r chardet.Result) bool { return r.Charset == d.charset })
		if i >= 0 && results[i].Confidence > best {
			name, best = d.name, results[i].Confidence
		}
	}
	return name, best == 100 && strings.HasPrefix(name, "utf")
}
