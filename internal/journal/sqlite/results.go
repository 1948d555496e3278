package sqlite

import (
	"context"
	"database/sql"
	"errors"

	"popline/internal/journal"
	"popline/room"
)

// Results implements [journal.Feed].
func (s *Journal) Results(ctx context.Context, after journal.Cursor, limit int) (entries []journal.FeedEntry, err error) {
	err = s.eachMatch(ctx, func(m Match) error {
		entries = append(entries, s.games.Entry(m.Cursor, m.ID, m.StoredMatch))
		return nil
	}, selectResults, after, journal.PageSize(limit))
	return entries, err
}

// Match is a row of the feed, with what is left of its match.
type Match struct {
	Cursor journal.Cursor
	ID     string
	room.StoredMatch
	Removed bool
}

func (s *Journal) eachMatch(ctx context.Context, visit func(Match) error, query string, args ...any) error {
	return s.eachRow(ctx, func(rows *sql.Rows) (bool, error) {
		var m Match
		if err := rows.Scan(&m.Cursor, &m.ID, &m.Removed, &m.Result, &m.Record); err != nil {
			return false, err
		}
		return true, visit(m)
	}, query, args...)
}

// ReplaceMatch implements [room.MatchEditor].
func (s *Journal) ReplaceMatch(ctx context.Context, id string, edit func(room.StoredMatch) (room.StoredMatch, error)) error {
	// The edit runs outside the writer, where it would hold up every room.
	s.editing.Lock()
	defer s.editing.Unlock()
	var match room.StoredMatch
	err := notFound(s.reads.QueryRowContext(ctx, selectMatchAndResult, id).Scan(&match.Record, &match.Result))
	if err != nil {
		return err
	}
	if match, err = edit(match); err != nil {
		return err
	}
	return s.writer.do(ctx, func(b *batch) error {
		if b.exec(updateMatch, id, match.Record) == 0 {
			return room.ErrNotFound
		}
		b.exec(updateResult, id, nullable(match.Result))
		return nil
	})
}

// RemoveMatch implements [room.MatchEditor].
func (s *Journal) RemoveMatch(ctx context.Context, id string) error {
	return s.writer.reclaim(ctx, func(b *batch) error {
		if b.exec(deleteMatch, id)+b.exec(removeResult, id) == 0 {
			return room.ErrNotFound
		}
		return nil
	})
}

// expireMatches deletes a batch of the records from before a time. One that has
// no result gets it now, while it can still be worked out.
func (s *Journal) expireMatches(ctx context.Context, before int64) (int64, error) {
	var old []Match
	err := s.eachMatch(ctx, func(m Match) error {
		m.StoredMatch = room.StoredMatch{Result: s.games.ResultJSON(m.ID, m.StoredMatch)}
		old = append(old, m)
		return nil
	}, selectOldMatches, before, expireBatch)
	if err != nil || len(old) == 0 {
		return 0, err
	}
	err = s.writer.reclaim(ctx, func(b *batch) error {
		for _, m := range old {
			b.exec(fillResult, m.ID, nullable(m.Result))
			b.exec(deleteMatch, m.ID)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return int64(len(old)), nil
}

// expireResults deletes the start of the feed, up to a time.
func (s *Journal) expireResults(ctx context.Context, before int64) error {
	_, err := deleteAll(func() (int64, error) { return s.delete(ctx, deleteOldResults, before, expireBatch) })
	if err == nil {
		_, err = s.delete(ctx, removeOldLastResult, before)
	}
	return err
}

// nullable stores a nil slice as NULL.
func nullable(value []byte) sql.Null[[]byte] { return sql.Null[[]byte]{V: value, Valid: value != nil} }

func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return room.ErrNotFound
	}
	return err
}
