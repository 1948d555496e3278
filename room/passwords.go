package room

import (
	"context"
	"crypto/subtle"
	"errors"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/text/unicode/norm"
)

const (
	maxPasswordLength = 128
	// maxHashing bounds one address's queue for the slow hash, and maxKnown the cache in front of it.
	maxHashing = 128
	maxKnown   = 10_000
)

var (
	errWrongPassword = Refuse(BadPassword, "That is not this room's password.").Because("password_wrong", nil)
	errHashingBusy   = Refuse(Unavailable, "The server is busy checking passwords. Try again.")
)

// passwords remembers which digest matched each slow hash, so that a class arriving together pays for it once.
type passwords struct {
	mu      sync.Mutex
	digests map[string]string
	// queued counts each address's hashes, waiting or running.
	queued map[string]int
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

// enqueue takes a place in an address's queue, if it has one left.
func (p *passwords) enqueue(address string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.queued[address] >= maxHashing {
		return false
	}
	if p.queued == nil {
		p.queued = map[string]int{}
	}
	p.queued[address]++
	return true
}

func (p *passwords) dequeue(address string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.queued[address]--; p.queued[address] == 0 {
		delete(p.queued, address)
	}
}

// runSlowHash waits for an address's turn at the CPU, so that its guesses keep nobody else out.
func (h *Hub) runSlowHash(address string, job func() error) error {
	if !h.passwords.enqueue(address) {
		return errHashingBusy
	}
	defer h.passwords.dequeue(address)
	err := h.limits().Think(h.ctx, address, "password", func(int) error { return job() })
	if errors.Is(err, context.Canceled) {
		return errUnavailable
	}
	return err
}

func (h *Hub) hashPassword(address, password string) (hash string, err error) {
	if utf8.RuneCountInString(password) > maxPasswordLength {
		return "", Refuse(BadMessage, "A password holds at most %d characters.", maxPasswordLength)
	}
	digest := digestPassword(password)
	if digest == "" {
		return "", nil
	}
	err = h.runSlowHash(address, func() error {
		made, err := bcrypt.GenerateFromPassword([]byte(digest), bcrypt.DefaultCost)
		hash = string(made)
		h.passwords.remember(hash, digest)
		return err
	})
	return hash, err
}

// verifyPassword returns nil once the hash's password is known, whether or not it is this one.
func (h *Hub) verifyPassword(address, hash, digest string) error {
	return h.runSlowHash(address, func() error {
		if h.passwords.known(hash) != "" {
			return nil
		}
		if bcrypt.CompareHashAndPassword([]byte(hash), []byte(digest)) != nil {
			return errWrongPassword
		}
		h.passwords.remember(hash, digest)
		return nil
	})
}
