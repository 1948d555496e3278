package room

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	mathrand "math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/text/unicode/norm"
)

const (
	// codeAlphabet leaves out what is mistaken on sight: 0 O, 1 I L, 5 S, 8 B, Z.
	codeAlphabet      = "ACDEFGHJKMNPQRTUVWXY234679"
	codeLength        = 6
	maxPasswordLength = 128
)

var errWrongPassword = Refuse(BadPassword, "That is not this room's password.").Because("password_wrong", nil)

func newCode(random *mathrand.Rand) string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[random.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// CleanCode reads a code as people type it: in any case or width, with spaces
// or hyphens.
func CleanCode(typed string) (code string, ok bool) {
	code = strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || c == '-' {
			return -1
		}
		return unicode.ToUpper(c)
	}, norm.NFKC.String(typed))
	return code, len(code) == codeLength && strings.Trim(code, codeAlphabet) == ""
}

// newToken holds 128 random bits, which is why a fast hash is enough to store it.
func newToken() string { return rand.Text() }

func hashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// digestPassword makes a password the same from every keyboard, and short
// enough for bcrypt. No password gives no digest.
func digestPassword(password string) string {
	if password = strings.TrimSpace(norm.NFKC.String(password)); password == "" {
		return ""
	}
	return hashToken(password)
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (h *Hub) hashPassword(password string) (string, error) {
	if utf8.RuneCountInString(password) > maxPasswordLength {
		return "", Refuse(BadMessage, "A password holds at most %d characters.", maxPasswordLength)
	}
	digest := digestPassword(password)
	if digest == "" {
		return "", nil
	}
	h.hashing.Lock()
	defer h.hashing.Unlock()
	hash, err := bcrypt.GenerateFromPassword([]byte(digest), bcrypt.DefaultCost)
	return string(hash), err
}

func (h *Hub) verifyPassword(hash, digest string) bool {
	h.hashing.Lock()
	defer h.hashing.Unlock()
	return bcrypt.CompareHashAndPassword([]byte(hash), []byte(digest)) == nil
}
