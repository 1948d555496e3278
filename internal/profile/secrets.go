package profile

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// alphabet is Crockford's base 32, which survives being written down and typed in.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// A token or a code is a profile's id and then a secret, so finding one takes no index.
const (
	idLength    = 10
	tokenLength = 32
	codeLength  = 15
	codeGroup   = 5
)

func randomText(length int) string {
	text := make([]byte, length)
	_, _ = rand.Read(text) // It never fails.
	for i, b := range text {
		text[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(text)
}

// IDOf returns the id of the profile that a token claims to be for.
func IDOf(token string) string { return token[:min(len(token), idLength)] }

// hashSecret needs no salt or stretching, as the shortest secret has 75 random bits.
func hashSecret(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func matches(hash, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(hash), []byte(hashSecret(secret))) == 1
}

// groupCode breaks a code up for reading.
func groupCode(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), codeGroup) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// cleanCode reads a code however it was typed: in any case or width, with any
// separators, and with the letters that look like digits.
func cleanCode(typed string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I', r == 'L':
			return '1'
		case r >= '0' && r <= '9', r >= 'A' && r <= 'Z':
			return r
		}
		return -1
	}, norm.NFKC.String(typed))
}
