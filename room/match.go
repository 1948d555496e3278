package room

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// recording is a match as a spectator saw it. It grows with the room's state
// and becomes a record of its own when the match finishes.
type recording struct {
	Game      string            `json:"game"`
	Options   json.RawMessage   `json:"options"`
	Members   []member          `json:"members"`
	StartedAt int64             `json:"started_at"`
	View      json.RawMessage   `json:"view"`
	Winners   json.RawMessage   `json:"winners,omitempty"`
	Events    []json.RawMessage `json:"events"`
}

// add records an entry's public game events. seq is the number of the one before them.
func (r *recording) add(e entry, seq int64) {
	for _, event := range e.Events {
		if !event.Public {
			continue
		}
		seq++
		if event.FromGame && !event.Unrecorded {
			timing := fmt.Sprintf(`"seq":%d,"at_ms":%d`, seq, max(0, e.At-r.StartedAt))
			r.Events = append(r.Events, envelope(event.Type, timing, event.Data))
		}
	}
}

// gameEvent finds a game's public event in an entry.
func (e entry) gameEvent(eventType string) (Event, bool) {
	i := slices.IndexFunc(e.Events, func(s storedEvent) bool { return s.FromGame && s.Public && s.Type == eventType })
	if i < 0 {
		return Event{}, false
	}
	return Event{Type: eventType, Data: e.Events[i].Data, At: time.UnixMilli(e.At)}, true
}

// followMatch keeps the phase and the recording in step with an applied entry.
func (m *model) followMatch(e entry, seqBefore int64) error {
	if started, ok := e.gameEvent("started"); ok {
		err := Apply(started, func(s struct{ Match string }) { m.beginRecording(s.Match, e.At) })
		if err != nil {
			return err
		}
	}
	if _, ok := e.gameEvent("finished"); ok {
		m.Phase, m.Recording = phaseFinished, nil
	}
	if m.Recording != nil {
		m.Recording.add(e, seqBefore)
	}
	return nil
}

func (m *model) beginRecording(matchID string, at int64) {
	table := m.table()
	m.Phase, m.MatchID = phasePlaying, matchID
	m.Recording = &recording{Game: m.Game, Options: m.Options, StartedAt: at, View: mustEncode(m.game.View(table, ""))}
	for _, p := range table.Players {
		m.Recording.Members = append(m.Recording.Members, member{ID: p.ID, Name: p.Name, Bot: p.Bot})
	}
}

// finishedMatch returns the record of the match that an entry is about to
// finish, if any, so that the two are stored together.
func (m *model) finishedMatch(e entry) (record []byte, err error) {
	finished, ok := e.gameEvent("finished")
	if !ok || m.Recording == nil {
		return nil, nil
	}
	err = Apply(finished, func(f struct{ Winners json.RawMessage }) {
		// The room's own copy changes only once the entry is stored.
		whole := *m.Recording
		whole.add(e, m.Seq)
		whole.Winners = f.Winners
		record = mustEncode(whole)
	})
	return record, err
}
