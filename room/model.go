package room

import (
	"encoding/json"
	"fmt"
	"time"
)

// model is a room's state and its game: all that the journal can rebuild.
type model struct {
	state
	kind    *Kind
	game    Game
	options any
	// players is the space that every table is laid out in, as a step needs several.
	players []Player
}

// checkpoint and entry are the journal's format. What a release has stored
// must open in every later one, so fields here are only ever added.
type (
	checkpoint struct {
		Room *state          `json:"room"`
		Game json.RawMessage `json:"game"`
	}
	// entry is one decision, with the command that it answers.
	entry struct {
		At     int64         `json:"at"`
		By     MemberID      `json:"by,omitempty"`
		ID     int64         `json:"id,omitempty"`
		Events []storedEvent `json:"events,omitempty"`
	}
	storedEvent struct {
		Type       string          `json:"type"`
		Data       json.RawMessage `json:"data"`
		Public     bool            `json:"public,omitempty"`
		FromGame   bool            `json:"game,omitempty"`
		Unrecorded bool            `json:"unrecorded,omitempty"`
	}
)

// origin is the command behind a decision, and zero for the room's own.
type origin struct {
	by MemberID
	id int64
}

func newEntry(now time.Time, from origin, events []Event) entry {
	e := entry{At: now.UnixMilli(), By: from.by, ID: from.id}
	for _, event := range events {
		if event.stored() {
			e.Events = append(e.Events, storedEvent{event.Type, event.Data, event.audience == ToEveryone, event.fromGame, event.unrecorded})
		}
	}
	return e
}

func (m *model) checkpoint() []byte {
	return mustEncode(checkpoint{Room: &m.state, Game: mustEncode(m.game.Checkpoint())})
}

func restore(stored Stored, kinds map[string]*Kind) (*model, error) {
	m := new(model)
	saved := checkpoint{Room: &m.state}
	if err := json.Unmarshal(stored.Checkpoint, &saved); err != nil {
		return nil, fmt.Errorf("checkpoint: %w", err)
	}
	if m.kind = kinds[m.Game]; m.kind == nil {
		return nil, fmt.Errorf("this server has no game %q", m.Game)
	}
	m.game = m.kind.New()
	if err := json.Unmarshal(saved.Game, m.game.Checkpoint()); err != nil {
		return nil, fmt.Errorf("game checkpoint: %w", err)
	}
	if err := m.readOptions(); err != nil {
		return nil, err
	}
	for _, raw := range stored.Entries {
		var e entry
		if err := json.Unmarshal(raw, &e); err != nil {
			return nil, fmt.Errorf("entry: %w", err)
		}
		if err := m.applyEntry(e); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *model) readOptions() (err error) {
	if m.options, err = m.kind.Options(nil, m.Options); err != nil {
		return fmt.Errorf("stored options: %w", err)
	}
	return nil
}

// applyEntry is the only way that a room changes, live or on loading.
func (m *model) applyEntry(e entry) error {
	seqBefore := m.Seq
	for _, stored := range e.Events {
		if err := m.applyEvent(stored, time.UnixMilli(e.At)); err != nil {
			return err
		}
	}
	if p := m.person(e.By); p != nil {
		p.LastID = max(p.LastID, e.ID)
	} else if e.ID != 0 {
		m.noteSpectator(spectatorCommand{e.By, e.ID})
	}
	return m.followMatch(e, seqBefore)
}

func (m *model) applyEvent(stored storedEvent, at time.Time) error {
	if stored.Public {
		m.Seq++
	}
	event := Event{Type: stored.Type, Data: stored.Data, At: at}
	if stored.FromGame {
		return m.game.Apply(event)
	}
	if err := m.apply(event); err != nil || event.Type != "options" {
		return err
	}
	return m.readOptions()
}

// table shows the room to its game, with everyone online. It overwrites the last one.
func (m *model) table() Table {
	m.players = m.players[:0]
	for _, p := range m.People {
		if p.Seated {
			m.players = append(m.players, Player{ID: p.ID, Name: p.Name, Bot: p.Bot})
		}
	}
	return Table{Options: m.options, Host: m.Host, Players: m.players}
}

func (m *model) inMatch() bool { return m.Phase == phasePlaying && !m.kind.Continuous }
