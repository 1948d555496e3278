package api

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"popline/internal/bingo/wordlist"
	"popline/internal/edge/httpx"
	"popline/internal/text/names"
	"popline/room"
)

const maxListName = 80

var (
	// listID is chosen by the client, so that sending a new list twice saves it once.
	listID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)

	errListID   = room.Refuse(room.BadMessage, "A list's id is 1 to 40 letters, digits, - and _.")
	errListName = room.Refuse(room.BadMessage, "A list needs a name of up to %d characters.", maxListName).
			Because("list_name", map[string]any{"max": maxListName})
)

// listSummary is a saved list as its owner sees it, without the words.
type listSummary struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Version int    `json:"version"`
	Updated int64  `json:"updated"`
	Link    string `json:"link,omitempty"`
}

func (s savedList) summary() listSummary {
	profile, id, _ := strings.Cut(s.key, "/")
	summary := listSummary{ID: id, Name: s.Name, Count: s.Count, Version: s.Version, Updated: s.Updated}
	if s.Secret != "" {
		summary.Link = profile + "." + id + "." + s.Secret
	}
	return summary
}

// own returns the request's saved list. With [errNoList] it returns an empty one, ready to be stored.
func (l Lists) own(r *http.Request) (savedList, error) {
	profile, err := l.ProfileID(r)
	if err != nil {
		return savedList{}, err
	}
	if !listID.MatchString(r.PathValue("id")) {
		return savedList{}, errListID
	}
	return l.load(r.Context(), profile+"/"+r.PathValue("id"))
}

func (l Lists) listSaved(w http.ResponseWriter, r *http.Request) error {
	profile, err := l.ProfileID(r)
	if err != nil {
		return err
	}
	documents, err := l.documentsOf(r.Context(), profile)
	if err != nil {
		return err
	}
	summaries := []listSummary{}
	err = l.Limits.Compute(r, func() error {
		for _, document := range documents {
			list, err := decodeSaved(document)
			if err != nil {
				return err
			}
			summaries = append(summaries, list.summary())
		}
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(summaries, func(a, b listSummary) int { return cmp.Compare(b.Updated, a.Updated) })
	return httpx.WriteJSON(w, http.StatusOK, map[string]any{"lists": summaries})
}

func (l Lists) getSaved(w http.ResponseWriter, r *http.Request) error {
	list, err := l.own(r)
	if err != nil {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, struct {
		listSummary
		Words json.RawMessage `json:"words"`
	}{list.summary(), list.Words})
}

func (l Lists) putSaved(w http.ResponseWriter, r *http.Request, body []byte) error {
	list, err := l.own(r)
	if err != nil && !errors.Is(err, errNoList) {
		return err
	}
	var given struct {
		Name  string           `json:"name"`
		Words []wordlist.Entry `json:"words"`
		// Version is the one that was edited, or 0 for a new list.
		Version int `json:"version"`
	}
	if err := l.decodeList(r, body, &given, &given.Words); err != nil {
		return err
	}
	name := names.Clean(given.Name)
	if name == "" || utf8.RuneCountInString(name) > maxListName {
		return errListName
	}
	words, err := json.Marshal(given.Words)
	if err != nil {
		return err
	}
	if name != list.Name || !bytes.Equal(words, list.Words) {
		if list.Version != 0 && given.Version != list.Version {
			return errListChanged
		}
		list.Name, list.Words, list.Count = name, words, len(given.Words)
		list.Version, list.Updated = list.Version+1, time.Now().UnixMilli()
		if err := l.store(r, list); err != nil {
			return err
		}
	}
	return httpx.WriteJSON(w, http.StatusOK, list.summary())
}

func (l Lists) deleteSaved(w http.ResponseWriter, r *http.Request) error {
	list, err := l.own(r)
	if err == nil {
		err = l.storageError(l.Documents.Delete(r.Context(), SavedLists, list.key, list.revision))
	}
	if err != nil && !errors.Is(err, errNoList) {
		return err
	}
	return httpx.WriteJSON(w, http.StatusOK, struct{}{})
}

// setLink shares a list, or with DELETE ends its link for good.
func (l Lists) setLink(w http.ResponseWriter, r *http.Request) error {
	list, err := l.own(r)
	if err != nil {
		return err
	}
	if share := r.Method == http.MethodPut; share != (list.Secret != "") {
		if list.Secret = ""; share {
			list.Secret = rand.Text()
		}
		if err := l.store(r, list); err != nil {
			return err
		}
	}
	return httpx.WriteJSON(w, http.StatusOK, list.summary())
}

func (l Lists) getShared(w http.ResponseWriter, r *http.Request) error {
	parts := strings.Split(r.PathValue("link"), ".")
	if len(parts) != 3 {
		return errNoList
	}
	list, err := l.load(r.Context(), parts[0]+"/"+parts[1])
	if err != nil {
		return err
	}
	if list.Secret == "" || subtle.ConstantTimeCompare([]byte(list.Secret), []byte(parts[2])) != 1 {
		return errNoList
	}
	return httpx.WriteJSON(w, http.StatusOK, map[string]any{"name": list.Name, "words": list.Words})
}
