package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	mathrand "math/rand/v2"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"
)

const (
	// codeAlphabet leaves out what is mistaken on sight: 0 O, 1 I L, 5 S, 8 B, Z.
	codeAlphabet = "ACDEFGHJKMNPQRTUVWXY234679"
	codeLength   = 6

	minKeyLength, maxKeyLength = 20, 128
)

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

// keyToken and keyMember derive an identity from a join's key. Neither gives
// away the other, and the room's id makes both differ from room to room.
func keyToken(roomID, key string) string { return hashToken("token " + roomID + key)[:32] }

func keyMember(roomID, key string) MemberID {
	return MemberID(uuid.NewHash(sha256.New(), uuid.Nil, []byte("member "+roomID+key), 8).String())
}

func newMemberID() MemberID { return MemberID(uuid.NewString()) }
