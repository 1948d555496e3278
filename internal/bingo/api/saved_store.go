package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/internal/edge/limit"
	"popline/internal/journal"
	"popline/room"
)

// SavedLists is the collection of saved word lists, each under "PROFILE/ID".
const SavedLists = "word_lists"

// What one profile may keep.
const (
	maxSavedLists = 200
	maxSavedBytes = 10 << 20
)

var (
	savedLists = limit.NewAllowance("saved_lists", 1000, 5*time.Second, "Too many saved lists from your network. Wait a minute.")

	errNoList      = room.Refuse(httpx.NotFound, "There is no such list. It may have been deleted, or no longer be shared.").Because("no_list", nil)
	errListChanged = room.Refuse(httpx.Conflict, "This list has been changed elsewhere. Save yours as a copy.").Because("list_changed", nil)
	errListsFull   = room.Refuse(room.BadState, "A profile keeps up to %d lists and %d MiB. Delete one first.", maxSavedLists, maxSavedBytes>>20).
			Because("lists_full", map[string]any{"max": maxSavedLists, "size": maxSavedBytes >> 20})
)

// savedList is one document.
type savedList struct {
	Name  string          `json:"name"`
	Words json.RawMessage `json:"words"`
	Count int             `json:"count"`
	// Version counts the edits, and Updated is the last one's time in Unix milliseconds.
	Version int   `json:"version"`
	Updated int64 `json:"updated"`
	// Secret is the end of its link, while it is shared.
	Secret string `json:"secret,omitempty"`

	key      string
	revision journal.Revision
	size     int
}

func decodeSaved(document journal.Document) (savedList, error) {
	list := savedList{key: document.Key, revision: document.Revision, size: len(document.Value)}
	err := json.Unmarshal(document.Value, &list)
	return list, err
}

func (l Lists) load(ctx context.Context, key string) (savedList, error) {
	document, err := l.Documents.Get(ctx, SavedLists, key)
	if err != nil {
		return savedList{key: key}, l.storageError(err)
	}
	return decodeSaved(document)
}

func (l Lists) documentsOf(ctx context.Context, profile string) (all []journal.Document, err error) {
	query := journal.Query{Prefix: profile + "/", Limit: maxSavedLists}
	for {
		page, err := l.Documents.List(ctx, SavedLists, query)
		if err != nil || len(page) == 0 {
			return all, l.storageError(err)
		}
		all, query.After = append(all, page...), page[len(page)-1].Key
	}
}

// store writes a list, within the profile's bounds and the address's allowances.
func (l Lists) store(r *http.Request, list savedList) error {
	value, err := json.Marshal(list)
	if err != nil {
		return err
	}
	address, growth := httpx.ClientAddress(r), max(0, len(value)-list.size)
	if err := l.Limits.CheckJournal(address.String()); err != nil {
		return err
	}
	if err := l.Limits.Spend(savedLists, address, 1); err != nil {
		return err
	}
	if growth > 0 {
		if err := l.checkSpace(r.Context(), list, growth); err != nil {
			return err
		}
	}
	if _, err := l.Documents.Put(r.Context(), SavedLists, list.key, value, list.revision); err != nil {
		return l.storageError(err)
	}
	l.Limits.ChargeJournal(address.String(), growth, len(value))
	return nil
}

// checkSpace can be passed by a few saves at once, since documents have no transactions. The next is then refused.
func (l Lists) checkSpace(ctx context.Context, list savedList, growth int) error {
	profile, _, _ := strings.Cut(list.key, "/")
	documents, err := l.documentsOf(ctx, profile)
	if err != nil {
		return err
	}
	size := growth
	for _, document := range documents {
		size += len(document.Value)
	}
	if size > maxSavedBytes || list.revision == 0 && len(documents) >= maxSavedLists {
		return errListsFull
	}
	return nil
}

func (l Lists) storageError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, room.ErrNotFound):
		return errNoList
	case errors.Is(err, room.ErrConflict):
		return errListChanged
	case !errors.Is(err, context.Canceled):
		l.Log.Warn("cannot reach the saved lists", zap.Error(err))
	}
	return room.Refuse(room.Unavailable, "The server cannot reach the saved lists just now. Try again soon.")
}
