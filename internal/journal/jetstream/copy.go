package jetstream

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"popline/internal/journal"
	"popline/internal/journal/sqlite"
	"popline/room"
)

const (
	// copyTimeout bounds the copying of one room, match or document.
	copyTimeout = 30 * time.Second
	// documentsAtOnce lets the copies of documents share round trips and syncs.
	documentsAtOnce = 32
)

// Copied says what [Journal.CopyFrom] did.
type Copied struct {
	// Rooms were written, and Kept were already in the cluster.
	Rooms, Kept, Matches, Documents int
	// Clashes are codes that a different room has in the cluster.
	Clashes []string
	// Renumbered means that the cluster had matches of its own, so that a feed
	// cursor from the source is not valid in it.
	Renumbered bool
}

// CopyFrom brings the SQLite journal in a directory into the cluster. It may be
// run again: what has been opened or changed in the cluster is never overwritten.
func (j *Journal) CopyFrom(ctx context.Context, dir string) (done Copied, err error) {
	source, err := sqlite.OpenExisting(dir)
	if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	for _, copyAll := range []func(context.Context, *sqlite.Journal, *Copied) error{j.copyMatches, j.copyRooms, j.copyDocuments} {
		if err := copyAll(ctx, source, &done); err != nil {
			return done, err
		}
	}
	return done, nil
}

func copyOne(ctx context.Context, name string, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, copyTimeout)
	defer cancel()
	if err := work(ctx); err != nil {
		return fmt.Errorf("copying %s: %w", name, err)
	}
	return nil
}

// copyMatches keeps the feed's order and its removed matches, and so its cursors.
func (j *Journal) copyMatches(ctx context.Context, source *sqlite.Journal, done *Copied) error {
	var last sqlite.Match
	err := source.EachMatch(ctx, func(m sqlite.Match) error {
		if last = m; m.Record != nil {
			done.Matches++
		}
		return copyOne(ctx, m.ID, func(ctx context.Context) error {
			return j.publishOnce(ctx, matchPrefix+m.ID, record{Match: m.Record, Result: m.Result, Removed: m.Removed, Offset: m.Cursor - 1})
		})
	})
	if err != nil || last.ID == "" {
		return err
	}
	if err := j.indexAllMatches(ctx); err != nil {
		return err
	}
	message, entry, err := j.lastRecord(ctx, j.feed, feedPrefix+last.ID)
	done.Renumbered = err == nil && entry.Offset+journal.Cursor(message.Sequence) != last.Cursor
	return err
}

func (j *Journal) copyRooms(ctx context.Context, source *sqlite.Journal, done *Copied) error {
	codes, err := source.RoomCodes(ctx)
	if err != nil {
		return err
	}
	for _, code := range codes {
		err := copyOne(ctx, code, func(ctx context.Context) error {
			stored, err := source.Load(ctx, code)
			if err != nil {
				return err
			}
			return j.copyRoom(ctx, code, stored, done)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (j *Journal) copyRoom(ctx context.Context, code string, stored room.Stored, done *Copied) error {
	whole := record{Version: stored.Version, Checkpoint: stored.Checkpoint, Entries: stored.Entries, Copied: true}
	switch at, last, err := j.last(ctx, roomPrefix+code+".*"); {
	case errors.Is(err, room.ErrNotFound):
		done.Rooms++
		return j.begin(ctx, stored.ID, code, whole)
	case err != nil:
		return err
	case at.id() != stored.ID:
		done.Clashes = append(done.Clashes, code)
	case last.Copied && last.Version < stored.Version:
		done.Rooms++
		return j.extend(ctx, at, whole)
	default:
		done.Kept++
	}
	return nil
}

func (j *Journal) copyDocuments(ctx context.Context, source *sqlite.Journal, done *Copied) error {
	collections, err := source.Collections(ctx)
	if err != nil {
		return err
	}
	for _, collection := range collections {
		for q := (journal.Query{Limit: journal.MaxPage}); ; {
			page, err := source.Documents().List(ctx, collection, q)
			if err == nil {
				err = documents{j}.copyPage(ctx, collection, page)
			}
			if err != nil {
				return err
			}
			if len(page) == 0 {
				break
			}
			done.Documents, q.After = done.Documents+len(page), page[len(page)-1].Key
		}
	}
	return nil
}

func (d documents) copyPage(ctx context.Context, collection string, page []journal.Document) error {
	copies, ctx := errgroup.WithContext(ctx)
	copies.SetLimit(documentsAtOnce)
	for _, document := range page {
		copies.Go(func() error {
			return copyOne(ctx, collection+" "+document.Key, func(ctx context.Context) error {
				return d.copyDocument(ctx, collection, document)
			})
		})
	}
	return copies.Wait()
}

func (d documents) copyDocument(ctx context.Context, collection string, document journal.Document) error {
	old, err := d.current(ctx, documentSubject(collection, document.Key))
	if err != nil {
		return err
	}
	version := int64(document.Revision)
	if old.sequence == 0 || old.Copied && old.Version < version {
		_, err = d.write(ctx, old, record{Value: document.Value, Version: version, Copied: true, Imported: true})
	}
	return err
}
