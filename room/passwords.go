package room

import (
	"crypto/subtle"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/text/unicode/norm"
)

const (
	maxPasswordLength = 128
	// maxHashing bounds the queue for the slow hash, and maxKnown the cache in front of it.
	maxHashing = 128
	maxKnown   = 10_000
)

var (
	errWrongPassword = Refuse(BadPassword, "That is not this room's password.").Because("password_wrong", nil)
	errHashingBusy   = Refuse(Unavailable, "The server is busy checking passwords. Try again.")
)

// passwords runs the slow hash, on one core at most. It remembers which digest
// matched each hash, so that a class arriving together pays for it once.
type passwords struct {
	hashing sync.Mutex
	waiting atomic.Int32

	mu      sync.Mutex
	digests map[string]string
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

func (p *passwords) known(hash string) (digest string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.digests[hash]
}

func (p *passwords) remember(hash, digest string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.digests == nil || len(p.digests) >= maxKnown {
		p.digests = map[string]string{}
	}
	p.digests[hash] = digest
}

func (p *passwords) serially(work func() error) error {
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > maxHashing {
		return errHashingBusy
	}
	p.hashing.Lock()
	defer p.hashing.Unlock()
	return work()
}

func (p *passwords) hash(password string) (hash string, err error) {
	if utf8.RuneCountInString(password) > maxPasswordLength {
		return "", Refuse(BadMessage, "A password holds at most %d characters.", maxPasswordLength)
	}
	digest := digestPassword(password)
	if digest == "" {
		return "", nil
	}
	err = p.serially(func() error {
		made, err := bcrypt.GenerateFromPassword([]byte(digest), bcrypt.DefaultCost)
		hash = string(made)
		p.remember(hash, digest)
		return err
	})
	return hash, err
}

// verify returns nil once the hash's password is known, whether or not it is this one.
func (p *passwords) verify(hash, digest string) error {
	return p.serially(func() error {
		if p.known(hash) != "" {
			return nil
		}
		if bcrypt.CompareHashAndPassword([]byte(hash), []byte(digest)) != nil {
			return errWrongPassword
		}
		p.remember(hash, digest)
		return nil
	})
}
