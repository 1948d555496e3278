package room

import (
	"encoding/json"

	fastjson "github.com/goccy/go-json"
)

// maxPlainDigits keeps a plain number far from overflowing.
const maxPlainDigits = 15

// decodeCommand reads a client's message. The fast decoder is trusted only with a plain
// one, as nearly every move is. The standard library takes the rest, and words every error.
func decodeCommand(raw []byte, into any) error {
	if isPlain(raw) && fastjson.Unmarshal(raw, into) == nil {
		return nil
	}
	return explainJSON(json.Unmarshal(raw, into))
}

// isPlain reports whether raw is a flat JSON object with no spaces, whose names and values are
// plain words or natural numbers, as in {"type":"call","id":7}. A newline may follow it.
func isPlain(raw []byte) bool {
	for before := byte('{'); len(raw) > 0 && raw[0] == before; before = ',' {
		name := plainWord(raw[1:])
		if raw = raw[1+name:]; name == 0 || len(raw) == 0 || raw[0] != ':' {
			return false
		}
		value := max(plainWord(raw[1:]), plainNumber(raw[1:]))
		if raw = raw[1+value:]; value == 0 {
			return false
		}
		if string(raw) == "}" || string(raw) == "}\n" {
			return true
		}
	}
	return false
}

// plainWord returns the length of the quoted small letters and underscores that begin a text, or 0.
func plainWord(text []byte) int {
	if len(text) == 0 || text[0] != '"' {
		return 0
	}
	for i, c := range text[1:] {
		if c == '"' {
			return i + 2
		}
		if (c < 'a' || c > 'z') && c != '_' {
			break
		}
	}
	return 0
}

// plainNumber returns the length of the natural number that begins a text, or 0.
func plainNumber(text []byte) (digits int) {
	for digits < len(text) && '0' <= text[digits] && text[digits] <= '9' {
		digits++
	}
	if digits > maxPlainDigits || digits > 1 && text[0] == '0' {
		return 0
	}
	return digits
}
