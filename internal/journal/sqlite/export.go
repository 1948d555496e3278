package sqlite

import (
	"context"
	"errors"
	"fmt"
	"time"

	"popline/internal/journal"
	"popline/room"
)

// copyTimeout bounds the copying of one room or match.
const copyTimeout = 30 * time.Second

// OpenExisting opens a journal to be copied, and creates none.
func OpenExisting(dir string) (*Journal, error) {
	if _, err := existingJournal(dir); err != nil {
		return nil, err
	}
	return Open(dir, journal.Limits{})
}

// EachMatch visits every finished match, oldest first.
func (s *Journal) EachMatch(ctx context.Context, visit func(ctx context.Context, id string, record []byte) error) error {
	return s.each(ctx, `SELECT id FROM matches ORDER BY finished_at`, func(ctx context.Context, id string) error {
		record, err := s.Match(ctx, id)
		if err != nil {
			return err
		}
		return visit(ctx, id, record)
	})
}

// EachRoom visits every room.
func (s *Journal) EachRoom(ctx context.Context, visit func(ctx context.Context, code string, stored room.Stored) error) error {
	return s.each(ctx, `SELECT code FROM rooms`, func(ctx context.Context, code string) error {
		stored, err := s.Load(ctx, code)
		if err != nil {
			return err
		}
		return visit(ctx, code, stored)
	})
}

// each visits the keys that a query selects.
func (s *Journal) each(ctx context.Context, query string, visit func(context.Context, string) error) (err error) {
	rows, err := s.reads.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var key string
		if err := rows.Scan(&key); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, copyTimeout)
		err := visit(ctx, key)
		cancel()
		if err != nil {
			return fmt.Errorf("copying %s: %w", key, err)
		}
	}
	return rows.Err()
}
