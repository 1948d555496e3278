package room

import (
	"context"
	"errors"
)

// Journal stores rooms. It does not look inside what it is given. A write
// that returns nil is durable; one that fails may have happened all the same.
type Journal interface {
	// Create stores a new room at version 0.
	Create(ctx context.Context, id, code string, checkpoint []byte) error
	// Append stores all of a write or none of it.
	Append(ctx context.Context, w Write) error
	// Load reads the room with that code.
	Load(ctx context.Context, code string) (Stored, error)
	// Match reads a finished match.
	Match(ctx context.Context, id string) ([]byte, error)
}

// MatchEditor is a [Journal] that can change a finished match. Both methods
// return [ErrNotFound] for a match that it lacks.
type MatchEditor interface {
	// ReplaceMatch stores what edit makes of a match, which keeps its place among
	// the results and is not announced again. If edit fails, nothing changes. It
	// may be called more than once, and must not use the journal.
	ReplaceMatch(ctx context.Context, id string, edit func(StoredMatch) (StoredMatch, error)) error
	// RemoveMatch deletes a match's record and result for good.
	RemoveMatch(ctx context.Context, id string) error
}

// StoredMatch is a finished match as the journal holds it.
type StoredMatch struct {
	Record []byte
	// Result is a [Result] in JSON. It is nil for a match from before results were
	// stored, whose result is worked out from its record.
	Result []byte
}

// Write takes a room from one version to the next.
type Write struct {
	// Room is the room's UUID, which unlike its code is never reused.
	Room string
	// Version is the version that the room must be at, or [ErrConflict].
	Version int64
	Entry   []byte
	// Checkpoint, if set, is the room at Version, and replaces all before it.
	Checkpoint []byte
	// MatchID and Match, if set, are a match that Entry finishes.
	MatchID string
	Match   []byte
	// Result comes with Match, and is its [Result] in JSON.
	Result []byte
	// StartsMatch lets a journal that is far past its cap refuse with [ErrAtCap].
	StartsMatch bool
}

// Stored is a room as the journal holds it.
type Stored struct {
	ID         string
	Version    int64
	Checkpoint []byte
	// Entries follow the checkpoint, oldest first.
	Entries [][]byte
}

// The failures that a [Journal] must tell apart from an outage.
var (
	ErrNotFound  = errors.New("not in the journal")
	ErrConflict  = errors.New("the room is at another version")
	ErrCodeTaken = errors.New("the room code is taken")
	ErrAtCap     = errors.New("the journal is at a cap")
)
