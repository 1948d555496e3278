package journal

import (
	"fmt"
	"time"

	"popline/room"
)

// Limits bound what a journal keeps.
type Limits struct {
	// MaxRooms and MaxBytes refuse new rooms. Rooms that exist play on.
	MaxRooms int64
	MaxBytes int64
	// RoomLife is how long a room is kept after its last use.
	RoomLife time.Duration
	// MatchLife is how long a finished match is kept. Zero is for ever.
	MatchLife time.Duration
}

// Usage is how much a journal holds.
type Usage struct {
	Rooms int64
	Bytes int64
}

// Admit refuses a new room at a cap, and names the cap for the log.
func (l Limits) Admit(usage Usage) error {
	if usage.Rooms >= l.MaxRooms {
		return fmt.Errorf("%w: it holds %d rooms, and -max-rooms is %d", room.ErrAtCap, usage.Rooms, l.MaxRooms)
	}
	if usage.Bytes >= l.MaxBytes {
		return fmt.Errorf("%w: it holds %d bytes, and -max-bytes is %d", room.ErrAtCap, usage.Bytes, l.MaxBytes)
	}
	return nil
}

// AdmitMatch lets the rooms that exist play on well past MaxBytes, but not for
// ever, since every finished match is kept.
func (l Limits) AdmitMatch(usage Usage) error {
	const leastMargin = 16 << 20
	if usage.Bytes-l.MaxBytes >= max(l.MaxBytes/10, leastMargin) {
		return fmt.Errorf("%w: it holds %d bytes, far past -max-bytes, which is %d", room.ErrAtCap, usage.Bytes, l.MaxBytes)
	}
	return nil
}
