package wordlist

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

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

var errNotText = room.Refuse(room.BadMessage, "That file is not plain text. Save it as CSV, or copy the cells and paste them.").
	Because("words_not_text", nil)

// isDocument knows the first bytes of Office, PDF and RTF files, and of pictures.
func isDocument(data []byte) bool {
	for _, magic := range []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", `{\rtf`, "\x89PNG", "\xFF\xD8\xFF"} {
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

func guessEncoding(data []byte) (name string, sure bool) {
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// UTF-16 has a zero byte beside every line end. A stray one proves nothing.
	wide := max(zeros[0], zeros[1]) > bytes.Count(data, []byte("\n"))/2+1
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		return "utf-16le", true
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		return "utf-16be", true
	case wide && zeros[0] > zeros[1]:
		return "utf-16be", false
	case wide:
		return "utf-16le", false
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\xEF\xBB\xBF")):
		return "utf-8", true
	}
	// The old encodings accept much of each other's text, but as rare characters.
	best := -1e9
	for _, candidate := range []string{"cp949", "shift-jis", "windows-1252", "utf-8"} {
		if score := plausibility(decode(data, candidate), candidate); score > best {
			name, best = candidate, score
		}
	}
	return name, false
}

// plausibility is the mean worth of the characters outside ASCII: 1 for an everyday one.
func plausibility(text, name string) float64 {
	runes, encoder := []rune(" "+text+" "), encodings[name].NewEncoder()
	latin := func(c rune) bool { return c < utf8.RuneSelf && unicode.IsLetter(c) }
	var sum, count float64
	for i, c := range runes {
		if c < utf8.RuneSelf {
			continue
		}
		count++
		code, err := encoder.String(string(c))
		inLatinWord := latin(runes[i-1]) || latin(runes[i+1])
		switch {
		case err != nil || c == utf8.RuneError:
			sum -= 3
		case name == "windows-1252":
			if inLatinWord && (code[0] >= 0xC0 || strings.ContainsRune("‘’“”œ", c)) || strings.ContainsRune("•–—\u00A0", c) {
				sum += 0.9
			}
		case name == "utf-8",
			name == "cp949" && len(code) == 2 && code[0] >= 0xA1 && code[0] <= 0xC8 && code[1] >= 0xA1,
			name == "shift-jis" && len(code) == 2 && code[0] <= 0x98 && !inLatinWord:
			sum++
		case unicode.Is(unicode.Han, c):
			sum += 0.4
		}
	}
	return sum / max(count, 1)
}
