package roomtest

import (
	"encoding/json"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"popline/room"
)

// patience is simulated time, and longer than any of a room's timers.
const patience = 20 * time.Minute

// Room is one room in a hub of its own, on a simulated clock.
type Room struct {
	Hub     *room.Hub
	Journal *Journal
	// Code names the room, and Token is its creator's.
	Code, Token string

	t      *testing.T
	kind   room.Kind
	faults *observer.ObservedLogs
	log    *zap.Logger
}

// Run plays a test in a new room, with options in JSON. Time is simulated, so
// sleeping is free. The test fails if a goroutine outlives the hub, if the room
// logs an error, or if the game breaks its contract.
func Run(t *testing.T, kind room.Kind, options string, test func(t *testing.T, r *Room)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		core, faults := observer.New(zap.ErrorLevel)
		r := &Room{Journal: NewJournal(), t: t, kind: underContract(t, kind), faults: faults, log: zap.New(core)}
		r.Hub = room.NewHub(r.Journal, r.log, r.kind)
		defer func() {
			r.Hub.Close()
			for _, fault := range faults.All() {
				t.Errorf("%s: %v", fault.Message, fault.ContextMap())
			}
		}()
		r.Create(room.Settings{Options: json.RawMessage(options)})
		test(t, r)
	})
}

// Create makes another room, which becomes the one that r stands for.
func (r *Room) Create(settings room.Settings) {
	r.t.Helper()
	settings.Game = r.kind.Name
	var err error
	if r.Code, r.Token, err = r.Hub.Create(r.t.Context(), settings); err != nil {
		r.t.Fatal(err)
	}
}

// TakeFaults returns how many errors the room has logged, and forgives them.
func (r *Room) TakeFaults() int { return len(r.faults.TakeAll()) }

// Restart replaces the hub with a new one on the same journal, after some downtime.
func (r *Room) Restart(downtime time.Duration) {
	r.Hub.Close()
	time.Sleep(downtime)
	r.Hub = room.NewHub(r.Journal, r.log, r.kind)
}

// Connect joins a hub's room with no socket in between, and waits for the welcome.
func Connect(t testing.TB, hub *room.Hub, code string, join room.Join, patience time.Duration) (*Client, error) {
	t.Helper()
	var session room.Session
	client := NewClient(t, patience, func(raw []byte) { session.Deliver(raw) }, func() { session.Close() })
	session, err := hub.Join(code, join, client)
	if err != nil {
		return nil, err
	}
	return client.Welcomed(), nil
}

// TryJoin tries to join, and returns the code of any refusal.
func (r *Room) TryJoin(join room.Join) (*Client, room.ErrorCode) {
	r.t.Helper()
	client, err := Connect(r.t, r.Hub, r.Code, join, patience)
	if refusal, ok := errors.AsType[*room.Error](err); ok {
		return nil, refusal.Code
	}
	if err != nil {
		r.t.Fatalf("joining failed without a refusal: %v", err)
	}
	hangUp := client.hangUp
	client.hangUp = func() {
		hangUp()
		synctest.Wait()
	}
	return client, ""
}

// Enter is [Room.TryJoin] that must be welcomed.
func (r *Room) Enter(join room.Join) *Client {
	r.t.Helper()
	client, refusal := r.TryJoin(join)
	if client == nil {
		r.t.Fatalf("joining as %+v: %s", join, refusal)
	}
	return client
}

// Host joins as the room's creator.
func (r *Room) Host(name string) *Client { return r.Enter(room.Join{Name: name, Token: r.Token}) }

// Player joins as a new player.
func (r *Room) Player(name string) *Client { return r.Enter(room.Join{Name: name}) }

// Spectator joins to watch.
func (r *Room) Spectator() *Client { return r.Enter(room.Join{Role: "spectator"}) }

// Return joins with a client's token, as a reload does.
func (r *Room) Return(c *Client) *Client { return r.Enter(room.Join{Token: c.Token}) }

// Peek returns the welcome that a spectator would get now.
func (r *Room) Peek() Message {
	spectator := r.Spectator()
	spectator.Drop()
	return spectator.Welcome
}

// Match returns a finished match, or nil.
func (r *Room) Match(id string) (record Message) {
	if raw, err := r.Hub.Match(r.t.Context(), id); err == nil && json.Unmarshal(raw, &record) != nil {
		r.t.Errorf("the match is not JSON: %s", raw)
	}
	return record
}

// Wait lets simulated time pass, and everything that it sets off finish.
func Wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
