package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"popline/room"
)

// ResultGrace is how much longer than [Limits.MatchLife] a result stays in the
// feed, so that a reader which is behind still counts it.
const ResultGrace = 30 * 24 * time.Hour

// MaxPage bounds the results or documents that one call returns.
const MaxPage = 1000

// Cursor is a result's position in the feed, from 1. A later result has a greater
// one. It survives a restart, a backup and a copy into an empty cluster.
type Cursor int64

// Feed lists each finished match once, in an order that never changes. A reader
// counts each exactly once by storing the cursor with whatever it derives.
type Feed interface {
	// Results returns up to limit entries after a cursor, which is 0 at first.
	// It returns none only when the reader has caught up.
	Results(ctx context.Context, after Cursor, limit int) ([]FeedEntry, error)
}

// FeedEntry is one finished match.
type FeedEntry struct {
	Cursor Cursor
	Result room.Result
	// Err is set if the match cannot be read. Result then has only its id, and the
	// reader should log it and go on.
	Err error
}

// PageSize brings a caller's limit within 1 to [MaxPage].
func PageSize(limit int) int { return min(max(limit, 1), MaxPage) }

// Games sums up the matches that were stored before results were.
type Games []room.Kind

// Entry reads a match's result, or works it out from the record if it has none.
func (g Games) Entry(cursor Cursor, id string, match room.StoredMatch) FeedEntry {
	result, err := g.result(id, match)
	if err != nil {
		return FeedEntry{cursor, room.Result{Match: id}, fmt.Errorf("cannot read match %s: %w", id, err)}
	}
	return FeedEntry{Cursor: cursor, Result: result}
}

// ResultJSON is the result to keep when a match's record is deleted. It is nil
// if the match cannot be read.
func (g Games) ResultJSON(id string, match room.StoredMatch) []byte {
	if match.Result != nil {
		return match.Result
	}
	result, err := g.result(id, match)
	if err != nil {
		return nil
	}
	// A result is only strings and numbers, which always encode.
	text, _ := json.Marshal(result)
	return text
}

func (g Games) result(id string, match room.StoredMatch) (result room.Result, err error) {
	if match.Result != nil {
		err = json.Unmarshal(match.Result, &result)
		return result, err
	}
	// A damaged record must not stop the feed, or the server, at every start.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its game panicked: %v", cause)
		}
	}()
	var header struct{ Game string }
	if err := json.Unmarshal(match.Record, &header); err != nil {
		return result, err
	}
	i := slices.IndexFunc(g, func(kind room.Kind) bool { return kind.Name == header.Game })
	if i < 0 {
		return result, errors.New("this server lacks its game, " + header.Game)
	}
	return g[i].ResultOf(id, match.Record)
}
