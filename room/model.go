package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"
	"time"
)

// model is a room's state and its game: all that the journal can rebuild.
type model struct {
	state
	kind    *Kind
	game    Game
	options any
	// players is the space that every table is laid out in, as a decision needs several.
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
		// Proved means that it was applied before it was stored, as from journal format 3.
		Proved bool `json:"ok,omitempty"`
	}
	storedEvent struct {
		Type       string          `json:"type"`
		Data       json.RawMessage `json:"data"`
		Public     bool            `json:"public,omitempty"`
		FromGame   bool            `json:"game,omitempty"`
		Unrecorded bool            `json:"unrecorded,omitempty"`
		// owned is the [Event]'s, and nil in an entry that was read from the journal.
		owned any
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
			e.Events = append(e.Events, storedEvent{event.Type, event.Data, event.audience == ToEveryone, event.fromGame, event.unrecorded, event.owned})
		}
	}
	return e
}

func (m *model) checkpoint() []byte {
	return mustEncode(checkpoint{Room: &m.state, Game: mustEncode(m.game.Checkpoint())})
}

// entryError is a stored entry that cannot be applied.
type entryError struct {
	index  int
	proved bool
	cause  error
}

func (e *entryError) Error() string {
	return fmt.Sprintf("entry %d after the checkpoint: %v", e.index+1, e.cause)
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
	for i, raw := range stored.Entries {
		var e entry
		if err := m.replay(raw, &e); err != nil {
			return nil, &entryError{i, e.Proved, err}
		}
	}
	return m, nil
}

func (m *model) replay(raw []byte, e *entry) (err error) {
	defer recoverAs(&err)
	if err = json.Unmarshal(raw, e); err == nil {
		_, err = m.applyEntry(*e)
	}
	return err
}

// recoverAs, when deferred, turns a panic into an error.
func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}

func (m *model) readOptions() (err error) {
	if m.options, err = m.kind.storedOptions(m.Options); err != nil {
		return fmt.Errorf("stored options: %w", err)
	}
	return nil
}

// storedOptions lays stored options over the defaults without checking them:
// they are facts, and the limits may have changed since.
func (k *Kind) storedOptions(stored json.RawMessage) (any, error) {
	defaults, err := k.Options(nil, nil)
	if err != nil || defaults == nil {
		// Only the game knows the type of options that have no defaults.
		return k.Options(nil, stored)
	}
	options := reflect.New(reflect.TypeOf(defaults))
	err = errors.Join(json.Unmarshal(mustEncode(defaults), options.Interface()), json.Unmarshal(stored, options.Interface()))
	return options.Elem().Interface(), err
}

// applyEntry is the only way that a room changes, live or on loading. It
// returns the recording of any match that the entry finishes.
func (m *model) applyEntry(e entry) (finished *recording, err error) {
	seqBefore := m.Seq
	for _, stored := range e.Events {
		if err := m.applyEvent(stored, time.UnixMilli(e.At)); err != nil {
			return nil, err
		}
	}
	m.noteCommand(e.By, e.ID)
	if started, ok := e.gameEvent("started"); ok {
		m.NextHeld = false
		if err := Apply(started, func(s struct{ Order []MemberID }) {
			m.notePaired(s.Order, e.At)
			m.Entrants = m.newEntrants(s.Order)
		}); err != nil {
			return nil, err
		}
	}
	if entered, ok := e.gameEvent("entered"); ok && m.Recording != nil && m.kind.TakesLatecomers != nil {
		if err := Apply(entered, m.noteLatecomer); err != nil {
			return nil, err
		}
	}
	return m.follow(e, seqBefore, m.newRecording)
}

func (m *model) applyEvent(stored storedEvent, at time.Time) error {
	if stored.Public {
		m.Seq++
	}
	event := Event{Type: stored.Type, Data: stored.Data, At: at, owned: stored.owned}
	if stored.FromGame {
		return m.game.Apply(event)
	}
	if err := roomEvents.Apply(&m.state, event); err != nil || event.Type != optionsEvent.Name() {
		return err
	}
	return m.readOptions()
}

// newRecording begins the replay of a match that has just started.
func (m *model) newRecording() *recording {
	table := m.table()
	r := &recording{Game: m.Game, Options: m.Options, View: mustEncode(m.game.View(table, ""))}
	for _, p := range table.Players {
		r.Members = append(r.Members, member{ID: p.ID, Name: p.Name, Bot: p.Bot, Avatar: m.person(p.ID).Avatar})
	}
	return r
}

// viewOf is the one place where a game's state leaves the room for a client.
func (m *model) viewOf(table Table, viewer MemberID) any {
	if !m.seated(viewer) {
		viewer = ""
	}
	return m.game.View(table, viewer)
}

// table shows the room to its game, with everyone online. It overwrites the last one.
func (m *model) table() Table {
	t := Table{Options: m.options, Host: m.Host, StandIn: true, Ownerless: true, Players: m.players[:0]}
	for _, p := range m.People {
		if p.Seated {
			t.Players = append(t.Players, Player{ID: p.ID, Name: p.Name, Bot: p.Bot})
		}
		if !m.manages(p) {
			continue
		}
		t.Ownerless = t.Ownerless && p.CoHost
		if p.TokenHash == m.CreatorHash {
			t.Owner = p.ID
		}
		if p.ID == m.Host {
			t.StandIn = false
		} else {
			t.CoHosts = append(t.CoHosts, p.ID)
		}
	}
	m.players = t.Players
	return t
}

func (m *model) inMatch() bool { return m.Phase == phasePlaying && !m.kind.Continuous }
