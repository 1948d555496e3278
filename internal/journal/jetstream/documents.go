package jetstream

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"popline/internal/journal"
	"popline/room"
)

// A document is the one message on its subject, and its revision is that message's
// sequence, as in a NATS key-value bucket. The library's buckets would not do: they
// are read from any replica, keep a marker for each deleted key, and limit a key's letters.

// Documents returns the document store.
func (j *Journal) Documents() journal.Documents { return journal.Validated(documents{j}) }

type documents struct{ *Journal }

// documentSubject gives each "/"-separated part of a key a token, so that NATS can filter by them.
func documentSubject(collection, key string) string {
	tokens := strings.Split(key, "/")
	for i, part := range tokens {
		tokens[i] = escapeToken(part)
	}
	return documentPrefix + collection + "." + strings.Join(tokens, ".")
}

// emptyToken stands for an empty part of a key, which a subject cannot have.
const emptyToken = "="

func escapeToken(text string) string {
	if text == "" {
		return emptyToken
	}
	return strings.ReplaceAll(url.QueryEscape(text), ".", "%2E")
}

var tokensToParts = strings.NewReplacer(".", "/", emptyToken, "")

func documentKey(collection, subject string) (string, error) {
	return url.QueryUnescape(tokensToParts.Replace(strings.TrimPrefix(subject, documentPrefix+collection+".")))
}

// current is the message on a document's subject. Its sequence is 0 if there is none.
type current struct {
	record
	subject  string
	sequence uint64
}

func (c current) revision() journal.Revision {
	if c.Removed {
		return 0
	}
	return journal.Revision(c.sequence)
}

func (d documents) current(ctx context.Context, subject string) (current, error) {
	message, last, err := d.lastRecord(ctx, d.documents, subject)
	if errors.Is(err, room.ErrNotFound) {
		return current{subject: subject}, nil
	}
	if err != nil {
		return current{}, err
	}
	return current{last, subject, message.Sequence}, nil
}

// currentAt is current for a writer, who expects a revision.
func (d documents) currentAt(ctx context.Context, collection, key string, at journal.Revision) (current, error) {
	now, err := d.current(ctx, documentSubject(collection, key))
	if err == nil && now.revision() != at {
		err = room.ErrConflict
	}
	return now, err
}

func (d documents) Get(ctx context.Context, collection, key string) (journal.Document, error) {
	var tried journal.Revision
	for {
		now, err := d.current(ctx, documentSubject(collection, key))
		if err != nil {
			return journal.Document{}, err
		}
		if now.revision() == 0 {
			return journal.Document{}, room.ErrNotFound
		}
		// A writer may delete the chunks under a reader, who then starts again.
		value, err := d.joinChunks(ctx, now.record)
		if !errors.Is(err, jetstream.ErrMsgNotFound) || now.revision() == tried {
			return journal.Document{Key: key, Value: value, Revision: now.revision()}, err
		}
		tried = now.revision()
	}
}

func (d documents) Put(ctx context.Context, collection, key string, value []byte, at journal.Revision) (journal.Revision, error) {
	old, err := d.currentAt(ctx, collection, key, at)
	if err != nil {
		return 0, err
	}
	sequence, err := d.write(ctx, old, record{Value: value, Imported: old.Imported})
	return journal.Revision(sequence), err
}

// Delete first writes a tombstone, since deleting a message cannot be fenced. That
// of an imported document stays, or another copy from SQLite would bring it back.
func (d documents) Delete(ctx context.Context, collection, key string, at journal.Revision) error {
	old, err := d.currentAt(ctx, collection, key, at)
	if err != nil {
		return err
	}
	tombstone, err := d.write(ctx, old, record{Removed: true, Imported: old.Imported})
	if err == nil && !old.Imported {
		d.discard(ctx, tombstone)
	}
	return err
}

// write replaces a document's message, unless someone else has.
func (d documents) write(ctx context.Context, old current, next record) (sequence uint64, err error) {
	if next, err = d.splitChunks(ctx, old.subject, next); err != nil {
		return 0, err
	}
	sequence, err = d.publish(ctx, old.subject, next, jetstream.WithExpectLastSequencePerSubject(old.sequence))
	if errors.Is(err, room.ErrConflict) && old.Removed {
		// The tombstone may have been discarded meanwhile.
		sequence, err = d.publish(ctx, old.subject, next, jetstream.WithExpectLastSequencePerSubject(0))
	}
	switch {
	case err == nil:
		d.discard(ctx, old.Chunks...)
	case errors.Is(err, room.ErrConflict):
		d.discard(ctx, next.Chunks...)
	}
	return sequence, err
}

func (d documents) List(ctx context.Context, collection string, q journal.Query) ([]journal.Document, error) {
	keys, err := d.keys(ctx, collection, q)
	if err != nil {
		return nil, err
	}
	var page journal.Page
	for _, key := range keys {
		document, err := d.Get(ctx, collection, key)
		if errors.Is(err, room.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if !page.Add(document, q.Limit) {
			break
		}
	}
	return page.Documents, nil
}

// keys lists all that a query selects. NATS filters subjects by whole tokens, and has no ranges.
func (d documents) keys(ctx context.Context, collection string, q journal.Query) (keys []string, err error) {
	filter := documentPrefix + collection + ".>"
	if end := strings.LastIndex(q.Prefix, "/"); end >= 0 {
		filter = documentSubject(collection, q.Prefix[:end]) + ".>"
	}
	subjects, err := d.documents.subjects(ctx, filter)
	if err != nil {
		return nil, err
	}
	for subject := range subjects {
		key, err := documentKey(collection, subject)
		if err != nil {
			return nil, err
		}
		if q.Selects(key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys, nil
}
