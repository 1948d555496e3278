package room

import (
	"encoding/json"
	"slices"
	"time"
)

type phase string

const (
	phaseLobby    phase = "lobby"
	phasePlaying  phase = "playing"
	phaseFinished phase = "finished"
)

// matchState is the running or latest match, as the room follows it from the
// game's "started" and "finished" events.
type matchState struct {
	Phase   phase  `json:"phase"`
	MatchID string `json:"match_id,omitempty"`
	// Recording is nil unless a match is running.
	Recording *recording `json:"recording,omitempty"`
	Entrants  entrants   `json:"entrants,omitzero"`
	// Earlier holds the ids of the latest matches before MatchID, oldest first.
	Earlier    []string    `json:"earlier,omitempty"`
	Redactions []redaction `json:"redactions,omitempty"`
}

// follow takes in an entry that the game has applied, and returns the recording
// if that finishes the match. seq is the number of the event before the entry.
func (m *matchState) follow(e entry, seq int64, newRecording func() *recording) (finished *recording, err error) {
	if started, ok := e.gameEvent("started"); ok {
		if m.MatchID != "" {
			m.Earlier = append(m.Earlier[max(0, len(m.Earlier)+1-maxEarlier):], m.MatchID)
		}
		m.Phase, m.Recording = phasePlaying, newRecording()
		m.Recording.StartedAt = e.At
		if err := Apply(started, func(s struct{ Match string }) { m.MatchID = s.Match }); err != nil {
			return nil, err
		}
	}
	if m.Recording != nil {
		m.Recording.add(e, seq)
	}
	last, ok := e.gameEvent("finished")
	if !ok {
		return nil, nil
	}
	if finished, m.Phase, m.Recording = m.Recording, phaseFinished, nil; finished == nil {
		return nil, nil
	}
	return finished, Apply(last, func(f struct{ Winners json.RawMessage }) { finished.Winners = f.Winners })
}

// recording is a match as a spectator saw it. It grows with the room's state
// and becomes a record of its own when the match finishes.
type recording struct {
	// Lock is set only in a private record, and must stay first: see lockField.
	Lock      string            `json:"lock,omitempty"`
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
			r.Events = append(r.Events, envelope(event.Type, event.Data, field{"seq", seq}, field{"at_ms", max(0, e.At-r.StartedAt)}))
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
