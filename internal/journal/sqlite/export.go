package sqlite

import (
	"context"
	"database/sql"

	"popline/internal/journal"
)

// OpenExisting opens a journal to be copied, and creates none.
func OpenExisting(dir string) (*Journal, error) {
	if _, err := existingJournal(dir); err != nil {
		return nil, err
	}
	return Open(dir, journal.Limits{})
}

// EachMatch visits the whole feed in order, removed matches included.
func (s *Journal) EachMatch(ctx context.Context, visit func(Match) error) error {
	return s.eachMatch(ctx, visit, selectWholeFeed)
}

// RoomCodes lists every room.
func (s *Journal) RoomCodes(ctx context.Context) ([]string, error) {
	return s.column(ctx, `SELECT code FROM rooms`)
}

// Collections lists the collections that have documents.
func (s *Journal) Collections(ctx context.Context) ([]string, error) {
	return s.column(ctx, `SELECT DISTINCT collection FROM documents`)
}

func (s *Journal) column(ctx context.Context, query string) (values []string, err error) {
	err = s.eachRow(ctx, func(rows *sql.Rows) (bool, error) {
		var value string
		err := rows.Scan(&value)
		values = append(values, value)
		return true, err
	}, query)
	return values, err
}
