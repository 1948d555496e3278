package sqlite

import (
	"context"
	"database/sql"

	"popline/internal/journal"
	"popline/room"
)

// Documents returns the document store, which is in the journal's file.
func (s *Journal) Documents() journal.Documents { return journal.Validated(documents{s}) }

type documents struct{ *Journal }

func (s documents) Get(ctx context.Context, collection, key string) (journal.Document, error) {
	d := journal.Document{Key: key}
	err := s.reads.QueryRowContext(ctx, selectDocument, collection, key).Scan(&d.Revision, &d.Value)
	return d, notFound(err)
}

func (s documents) Put(ctx context.Context, collection, key string, value []byte, at journal.Revision) (journal.Revision, error) {
	// The write may outlive this call, and so must not share the caller's bytes.
	value = append([]byte{}, value...)
	var written journal.Revision
	err := s.writer.do(ctx, func(b *batch) error {
		if b.revision(collection, key) != at {
			return room.ErrConflict
		}
		b.growth.add(len(value))
		b.exec(replaceDocument, collection, key, value)
		written = b.revision(collection, key)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return written, nil
}

func (b *batch) revision(collection, key string) (revision journal.Revision) {
	if b.err == nil {
		b.err = b.statements[selectRevision].QueryRow(collection, key).Scan(&revision)
	}
	return revision
}

func (s documents) Delete(ctx context.Context, collection, key string, at journal.Revision) error {
	return s.writer.do(ctx, func(b *batch) error {
		if b.revision(collection, key) != at {
			return room.ErrConflict
		}
		b.exec(deleteDocument, collection, key)
		return nil
	})
}

func (s documents) List(ctx context.Context, collection string, q journal.Query) ([]journal.Document, error) {
	// One lower bound lets the index seek to the page. No text has the byte 0xff.
	from, to := max(q.Prefix, q.After), q.Prefix+"\xff"
	var page journal.Page
	err := s.eachRow(ctx, func(rows *sql.Rows) (bool, error) {
		var d journal.Document
		err := rows.Scan(&d.Key, &d.Revision, &d.Value)
		return page.Add(d, q.Limit), err
	}, selectDocuments, collection, from, to, q.After)
	return page.Documents, err
}
