package roomtest

import (
	"context"
	"slices"

	"popline/internal/journal"
	"popline/room"
)

// Match implements [room.Journal].
func (j *Journal) Match(_ context.Context, id string) ([]byte, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	match, found := j.matches[id]
	if !found {
		return nil, room.ErrNotFound
	}
	return match.Record, nil
}

func (j *Journal) addMatch(w room.Write) {
	if w.Match != nil && !slices.Contains(j.feed, w.MatchID) {
		j.matches[w.MatchID], j.feed = room.StoredMatch{Record: w.Match, Result: w.Result}, append(j.feed, w.MatchID)
	}
}

// Results implements [journal.Feed].
func (j *Journal) Results(_ context.Context, after journal.Cursor, limit int) (entries []journal.FeedEntry, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for i, id := range j.feed {
		cursor := journal.Cursor(i + 1)
		if match, found := j.matches[id]; found && cursor > after && len(entries) < journal.PageSize(limit) {
			entries = append(entries, j.games.Entry(cursor, id, match))
		}
	}
	return entries, nil
}

// ReplaceMatch implements [room.MatchEditor].
func (j *Journal) ReplaceMatch(_ context.Context, id string, edit func(room.StoredMatch) (room.StoredMatch, error)) error {
	return j.write(func() error {
		match, found := j.matches[id]
		if !found {
			return room.ErrNotFound
		}
		match, err := edit(match)
		if err == nil {
			j.matches[id] = match
		}
		return err
	})
}

// RemoveMatch implements [room.MatchEditor].
func (j *Journal) RemoveMatch(_ context.Context, id string) error {
	return j.write(func() error {
		if _, found := j.matches[id]; !found {
			return room.ErrNotFound
		}
		delete(j.matches, id)
		return nil
	})
}
