package journal

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"popline/room"
)

const (
	// MaxKey and MaxValue bound a document, in bytes.
	MaxKey = 256
	// MaxValue bounds a value, in bytes.
	MaxValue = 8 << 20
	// PageBytes ends a page of documents once its values come to that much.
	PageBytes = 4 << 20
)

// ErrBadDocument refuses a collection, key or value that is out of bounds.
var ErrBadDocument = errors.New("cannot store this document")

// Revision names one write of a document, and is never used again. Zero stands
// for no document. Revisions change in a copy to a cluster, so do not store one.
type Revision uint64

// Document is a value under a key.
type Document struct {
	Key      string
	Value    []byte
	Revision Revision
}

// Query selects a page of a collection.
type Query struct {
	// Prefix is what the keys start with. In a cluster, a page costs time for
	// every key that shares the prefix up to its last "/", so group keys with "/".
	Prefix string
	// After is the last key of the page before, or empty.
	After string
	Limit int
}

// Selects reports whether a key is in the query's range.
func (q Query) Selects(key string) bool { return key > q.After && strings.HasPrefix(key, q.Prefix) }

// Documents stores what is neither a room nor a match. A collection is named in
// a-z, 0-9 and _, and a key is any text. A write that returns nil is durable, and
// every later read sees it; one that fails may have happened all the same.
type Documents interface {
	// Get returns a document, or [room.ErrNotFound].
	Get(ctx context.Context, collection, key string) (Document, error)
	// Put writes a document that is still at a revision, or returns [room.ErrConflict].
	Put(ctx context.Context, collection, key string, value []byte, at Revision) (Revision, error)
	// Delete removes a document that is still at a revision, or returns [room.ErrConflict].
	Delete(ctx context.Context, collection, key string, at Revision) error
	// List returns a page in the byte order of its keys. A page may be short, and
	// only an empty one marks the end.
	List(ctx context.Context, collection string, q Query) ([]Document, error)
}

// Validated puts the bounds that all implementations share in front of one.
func Validated(d Documents) Documents { return validated{d} }

type validated struct{ store Documents }

var collectionName = regexp.MustCompile(`^[a-z0-9_]{1,64}$`)

func checkKey(collection, key string) error {
	if !collectionName.MatchString(collection) {
		return fmt.Errorf("%w: %q is not a collection's name", ErrBadDocument, collection)
	}
	if key == "" || !isKeyText(key) {
		return fmt.Errorf("%w: a key is 1 to %d bytes of text", ErrBadDocument, MaxKey)
	}
	return nil
}

func isKeyText(s string) bool {
	return len(s) <= MaxKey && utf8.ValidString(s) && !strings.ContainsRune(s, 0)
}

// Get finds nothing under an impossible key, which may have come from a URL.
func (v validated) Get(ctx context.Context, collection, key string) (Document, error) {
	if checkKey(collection, key) != nil {
		return Document{}, room.ErrNotFound
	}
	return v.store.Get(ctx, collection, key)
}

func (v validated) Put(ctx context.Context, collection, key string, value []byte, at Revision) (Revision, error) {
	if err := checkKey(collection, key); err != nil {
		return 0, err
	}
	if len(value) > MaxValue {
		return 0, fmt.Errorf("%w: it has %d bytes, and the limit is %d", ErrBadDocument, len(value), MaxValue)
	}
	return v.store.Put(ctx, collection, key, value, at)
}

func (v validated) Delete(ctx context.Context, collection, key string, at Revision) error {
	if at == 0 || checkKey(collection, key) != nil {
		return room.ErrConflict
	}
	return v.store.Delete(ctx, collection, key, at)
}

func (v validated) List(ctx context.Context, collection string, q Query) ([]Document, error) {
	if !collectionName.MatchString(collection) || !isKeyText(q.Prefix) {
		return nil, nil
	}
	q.Limit = PageSize(q.Limit)
	return v.store.List(ctx, collection, q)
}

// Page gathers the answer to a [Query].
type Page struct {
	Documents []Document
	bytes     int
}

// Add appends a document, and reports whether there is room for another.
func (p *Page) Add(d Document, limit int) (more bool) {
	p.Documents, p.bytes = append(p.Documents, d), p.bytes+len(d.Value)
	return len(p.Documents) < limit && p.bytes < PageBytes
}
