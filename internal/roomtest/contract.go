package roomtest

import (
	"encoding/json"
	"testing"
	"time"

	"popline/room"
)

// comparedViews keeps a test with a full room quick.
const comparedViews = 4

// underContract has a kind's games checked as they are played. Deciding must
// change nothing, and a twin that is given only the events, and is saved and
// restored before each, must show everyone the same view.
func underContract(t *testing.T, kind room.Kind) room.Kind {
	fresh := kind.New
	kind.New = func() room.Game {
		checked := &checkedGame{Game: fresh(), t: t, fresh: fresh}
		if queued, ok := checked.Game.(room.Queued); ok {
			return struct {
				*checkedGame
				room.Queued
			}{checked, queued}
		}
		return checked
	}
	return kind
}

type checkedGame struct {
	room.Game
	t     *testing.T
	fresh func() room.Game
	// twin is nil until the first event, and compared after the last of a request.
	twin    room.Game
	changed bool
}

// encode also holds the room's faster encoder to the standard library's result.
func (g *checkedGame) encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		g.t.Errorf("cannot encode %T: %v", value, err)
	}
	if fast := room.Secret("", value).Data; string(fast) != string(text) {
		g.t.Errorf("the room encodes %T as\n%s, not\n%s", value, fast, text)
	}
	return string(text)
}

func (g *checkedGame) Decide(in room.Input) ([]room.Event, error) {
	before := g.encode(g.Checkpoint())
	events, err := g.Game.Decide(in)
	if after := g.encode(g.Checkpoint()); after != before {
		g.t.Errorf("deciding %q changed the game from\n%s to\n%s", in.Command.Type, before, after)
	}
	return events, err
}

func (g *checkedGame) Apply(e room.Event) error {
	if g.twin == nil {
		g.twin = g.Game
	}
	restored := g.fresh()
	if err := json.Unmarshal([]byte(g.encode(g.twin.Checkpoint())), restored.Checkpoint()); err != nil {
		g.t.Errorf("cannot restore the game's checkpoint: %v", err)
	}
	if err := g.Game.Apply(e); err != nil {
		return err // The room logs it.
	}
	// The twin gets what the journal keeps, without any value that the event owns.
	if err := restored.Apply(room.Event{Type: e.Type, Data: e.Data, At: e.At}); err != nil {
		g.t.Errorf("cannot replay %q: %v", e.Type, err)
	}
	g.twin, g.changed = restored, true
	return nil
}

// Deadline is asked after every request, which makes it the place to compare.
func (g *checkedGame) Deadline(table room.Table) (time.Time, bool) {
	due, ok := g.Game.Deadline(table)
	if !g.changed {
		return due, ok
	}
	g.changed = false
	if twinDue, twinOK := g.twin.Deadline(table); twinOK != ok || ok && !twinDue.Equal(due) {
		g.t.Errorf("replaying moved the deadline from %v to %v", due, twinDue)
	}
	for _, viewer := range append([]room.Player{{}}, table.Players[:min(len(table.Players), comparedViews)]...) {
		if live, replayed := g.encode(g.View(table, viewer.ID)), g.encode(g.twin.View(table, viewer.ID)); live != replayed {
			g.t.Errorf("replaying changed the view of %q from\n%s to\n%s", viewer.Name, live, replayed)
		}
	}
	return due, ok
}
