// Package charset reads text in the encodings that editors save.
package charset

import (
	"bytes"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8 or UTF-16. Whatever is neither becomes U+FFFD.
func Decode(text []byte) string {
	fallback := utf.UTF8
	// UTF-16 without a byte-order mark shows in the zero byte of its first ASCII character.
	switch bytes.IndexByte(text, 0) {
	case 0:
		fallback = utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case 1:
		fallback = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(fallback.NewDecoder()), text)
	if err != nil {
		return string(text)
	}
	return string(decoded)
}
