package matchmaking

import (
	"context"
	"encoding/json"
	"maps"
	"time"
)

// board is a game's entry in the queue, for matches that the server starts. All of it is
// advice that the rooms confirm, and a sweep fills in whatever is missing.
type board struct {
	// Offered is the room for the next person who asks.
	Offered ticket `json:"offered"`
	// Stranded is the room for the next waiter who is moved.
	Stranded string `json:"stranded"`
	// Promised holds the rooms that have been given to someone who asked, and Expecting
	// those that a waiter has been moved to. Each lapses at its time, in Unix milliseconds.
	Promised  map[string]int64 `json:"promised"`
	Expecting map[string]int64 `json:"expecting"`
}

type ticket struct {
	Code string `json:"code"`
	// MadeAt is set for a new room, whose maker has yet to connect.
	MadeAt int64 `json:"made_at,omitempty"`
}

func (b *board) promised(code string) bool { return b.Promised[code] != 0 }

func (b *board) expecting(code string) bool { return b.Expecting[code] != 0 }

// promise keeps a room from the next person who asks. It does not keep it from a waiter,
// or a run of people who ask and never come could keep two waiters apart.
func (b *board) promise(code string) {
	b.Promised[code], b.Offered = time.Now().Add(arrivalTime).UnixMilli(), ticket{}
}

// expect keeps a room, and its waiter, for someone who has been moved there.
func (b *board) expect(code string) {
	b.Expecting[code] = time.Now().Add(moveTime).UnixMilli()
	b.withdraw(code)
}

func (b *board) withdraw(code string) {
	if b.Offered.Code == code {
		b.Offered = ticket{}
	}
	if b.Stranded == code {
		b.Stranded = ""
	}
}

func (m *Matchmaker) updateBoard(ctx context.Context, game string, change func(context.Context, *board) error) error {
	return m.update(ctx, game+".auto", func(ctx context.Context, entry string) (string, error) {
		b := board{Promised: map[string]int64{}, Expecting: map[string]int64{}}
		// An entry that is missing or unreadable is an empty board.
		_ = json.Unmarshal([]byte(entry), &b)
		lapsed := func(_ string, until int64) bool { return until <= time.Now().UnixMilli() }
		maps.DeleteFunc(b.Promised, lapsed)
		maps.DeleteFunc(b.Expecting, lapsed)
		if err := change(ctx, &b); err != nil {
			return "", err
		}
		next, err := json.Marshal(b)
		return string(next), err
	})
}
