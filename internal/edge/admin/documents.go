package admin

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"popline/internal/journal"
	"popline/room"
)

// The operator's documents.
const (
	collection = "operator"
	rulesKey   = "rules"
	inboxKey   = "reports"
	// evidencePrefix is followed by a report's id.
	evidencePrefix = "evidence/"
)

const (
	// storageTime bounds one read or update, with its retries.
	storageTime = 5 * time.Second
	// conflictPause is the longest wait before an update that lost a race tries again.
	conflictPause = 50 * time.Millisecond
)

// errUnchanged ends an update that has nothing to write.
var errUnchanged = errors.New("nothing to change")

// readDocument returns the zero value and revision for a document that is not there.
func readDocument[T any](ctx context.Context, store journal.Documents, key string) (value T, at journal.Revision, err error) {
	ctx, cancel := context.WithTimeout(ctx, storageTime)
	defer cancel()
	document, err := store.Get(ctx, collection, key)
	if errors.Is(err, room.ErrNotFound) {
		return value, 0, nil
	}
	if err == nil {
		err = json.Unmarshal(document.Value, &value)
	}
	return value, document.Revision, err
}

// updateDocument stores what change makes of a document, and calls it again if another request or node wrote first.
func updateDocument[T any](ctx context.Context, store journal.Documents, key string, change func(*T) error) error {
	ctx, cancel := context.WithTimeout(ctx, storageTime)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(rand.N(conflictPause)) {
		value, at, err := readDocument[T](ctx, store, key)
		if err != nil {
			return err
		}
		if err := change(&value); errors.Is(err, errUnchanged) {
			return nil
		} else if err != nil {
			return err
		}
		encoded, err := json.Marshal(value)
		if err != nil {
			return err
		}
		if _, err := store.Put(ctx, collection, key, encoded, at); !errors.Is(err, room.ErrConflict) {
			return err
		}
	}
	return ctx.Err()
}

// deleteDocument succeeds for a document that is not there.
func deleteDocument(ctx context.Context, store journal.Documents, key string) error {
	ctx, cancel := context.WithTimeout(ctx, storageTime)
	defer cancel()
	document, err := store.Get(ctx, collection, key)
	if err == nil {
		err = store.Delete(ctx, collection, key, document.Revision)
	}
	if errors.Is(err, room.ErrNotFound) || errors.Is(err, room.ErrConflict) {
		return nil
	}
	return err
}
