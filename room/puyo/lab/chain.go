package lab

import (
	"time"

	"popline/internal/snapshot"
	"popline/room"
)

func (g *game) resolve(in room.Input) ([]room.Event, error) {
	return advance(snapshot.Snapshot{Field: g.Shown.Field}, in.Table), nil
}

// Deadline is when the next snapshot is due.
func (g *game) Deadline(t room.Table) (time.Time, bool) {
	return time.UnixMilli(g.ShownAt + int64(stepMS(t))), g.Resolving
}

// advance shows what follows a snapshot: the next one, or the chain's end.
func advance(from snapshot.Snapshot, t room.Table) []room.Event {
	if next, ok := from.Next(); ok {
		return []room.Event{room.Public("snapshot", snapshotShown{next, stepMS(t)})}
	}
	return []room.Event{room.Public("resolved", resolved{from.Chain, from.Score, from.Field})}
}
