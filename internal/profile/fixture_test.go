package profile

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"popline/internal/journal"
	"popline/internal/roomtest"
	"popline/room"
)

// fakeRooms has every room but those that have expired, and records what is done to them.
type fakeRooms struct {
	mu      sync.Mutex
	expired map[string]bool
	changes []string
}

func (f *fakeRooms) Lookup(code string) (room.Summary, error) {
	if f.expired[code] {
		return room.Summary{}, room.Refuse(room.NoRoom, "gone")
	}
	return room.Summary{Code: code}, nil
}

func (f *fakeRooms) ChangeProfile(code string, change room.ProfileChange) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.changes = append(f.changes, fmt.Sprint(code, " ", change.Claim, change.Erase))
	return nil
}

type fixture struct {
	*Service
	t     testing.TB
	rooms *fakeRooms
}

func newFixture(t testing.TB) fixture { return fixtureOn(t, roomtest.NewJournal()) }

func fixtureOn(t testing.TB, store journal.Store) fixture {
	rooms := &fakeRooms{expired: map[string]bool{}}
	return fixture{New(Config{
		Store: store, Rooms: rooms, Log: zap.NewNop(), Owned: []string{"lists"}, RoomLife: 30 * 24 * time.Hour,
		BotRatings: map[string]map[string]float64{"bingo": {"easy": 950, "expert": 1640}},
	}), t, rooms}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f fixture) create(name string) Holder {
	return f.reread(must(f.Create(context.Background(), Change{Name: &name})))
}

func (f fixture) reread(token string) Holder {
	return must(f.Authenticate(context.Background(), token))
}

func (f fixture) public(who Holder) Public { return must(f.Public(context.Background(), who.ID)) }

func (f fixture) latest(who Holder) Match {
	return must(f.History(context.Background(), who, 0)).Matches[0]
}

func seat(who Holder, place int) room.ResultSeat {
	return room.ResultSeat{Profile: who.ID, Name: who.Name, Standing: room.Standing{Member: room.MemberID("m" + who.ID), Place: place}}
}

func bot(level string, place int) room.ResultSeat {
	return room.ResultSeat{Bot: level, Standing: room.Standing{Place: place}}
}

func match(seats ...room.ResultSeat) room.Result {
	return room.Result{Game: "bingo", Mode: "turns", StartedAt: 1_800_000_000_000, LengthMS: 60_000, Seats: seats}
}

// store puts a result in the feed.
func (f fixture) store(result room.Result) {
	id, store := uuid.NewString(), f.config.Store
	result.Match = uuid.NewString()
	check(f.t, store.Create(context.Background(), id, id, []byte("{}")))
	check(f.t, store.Append(context.Background(), room.Write{
		Room: id, Entry: []byte("{}"), MatchID: result.Match, Match: []byte("{}"), Result: must(json.Marshal(result)),
	}))
}

func (f fixture) play(result room.Result) {
	f.store(result)
	check(f.t, f.countResults(context.Background()))
}

func wantCode(t *testing.T, what string, err error, code room.ErrorCode) {
	t.Helper()
	if !hasCode(err, code) {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}
