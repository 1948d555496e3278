package roomtest

import (
	"context"
	"maps"
	"slices"

	"popline/internal/journal"
	"popline/room"
)

// Documents returns the document store, which shares the journal's fault.
func (j *Journal) Documents() journal.Documents { return journal.Validated(documents{j}) }

type documents struct{ *Journal }

func (d documents) Get(_ context.Context, collection, key string) (journal.Document, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	document, found := d.collections[collection][key]
	if !found {
		return document, room.ErrNotFound
	}
	document.Value = slices.Clone(document.Value)
	return document, nil
}

func (d documents) Put(_ context.Context, collection, key string, value []byte, at journal.Revision) (written journal.Revision, err error) {
	err = d.write(func() error {
		if d.collections[collection][key].Revision != at {
			return room.ErrConflict
		}
		if d.collections[collection] == nil {
			d.collections[collection] = map[string]journal.Document{}
		}
		d.revision++
		written = d.revision
		d.collections[collection][key] = journal.Document{Key: key, Value: slices.Clone(value), Revision: written}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return written, nil
}

func (d documents) Delete(_ context.Context, collection, key string, at journal.Revision) error {
	return d.write(func() error {
		if d.collections[collection][key].Revision != at {
			return room.ErrConflict
		}
		delete(d.collections[collection], key)
		return nil
	})
}

func (d documents) List(_ context.Context, collection string, q journal.Query) ([]journal.Document, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var page journal.Page
	for _, key := range slices.Sorted(maps.Keys(d.collections[collection])) {
		if !q.Selects(key) {
			continue
		}
		document := d.collections[collection][key]
		document.Value = slices.Clone(document.Value)
		if !page.Add(document, q.Limit) {
			break
		}
	}
	return page.Documents, nil
}
