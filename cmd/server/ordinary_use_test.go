package main

import (
	"bytes"
	"context"
	"fmt"
	"net/netip"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/edge/limit"
	"popline/internal/roomtest"
	"popline/room"
)

var school = netip.MustParseAddr("192.0.2.1")

// meter is the default limits and a journal in memory, with a record of what passes through them.
type meter struct {
	*limit.Limits
	room.Journal
	began time.Time

	mu sync.Mutex
	// byHour is the bytes added in each hour, and matches those of all the finished matches.
	byHour           map[int]int
	written, matches int
}

func (m *meter) ChargeJournal(address string, added, written int) {
	m.Limits.ChargeJournal(address, added, written)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.byHour[int(time.Since(m.began).Hours())] += added
	m.written += written
}

func (m *meter) Append(ctx context.Context, w room.Write) error {
	m.mu.Lock()
	m.matches += len(w.Match) + len(w.Result)
	m.mu.Unlock()
	return m.Journal.Append(ctx, w)
}

// extrapolate charges fresh limits as if many rooms had gone on for hours like the one
// that was played. Each hour they are new rooms, which pay for their own size again.
func (m *meter) extrapolate(rooms, hours int) *limit.Limits {
	limits, seconds := defaultLimits(), int(time.Since(m.began).Seconds())
	for second := range hours * 3600 {
		if second%3600 < rooms {
			limits.ChargeJournal(school.String(), m.byHour[0]-m.matches, 0)
		}
		limits.ChargeJournal(school.String(), rooms*m.matches/seconds, rooms*m.written/seconds)
		if limits.CheckJournal(school.String()) != nil {
			break
		}
		time.Sleep(time.Second)
	}
	return limits
}

func defaultLimits() *limit.Limits { return limit.New(true, limit.JournalQuota{}, zap.NewNop()) }

// venue is a server with everyone behind one address.
type venue struct {
	t     *testing.T
	hub   *room.Hub
	meter *meter
}

func newVenue(t *testing.T) *venue {
	m := &meter{Limits: defaultLimits(), Journal: roomtest.NewJournal(), began: time.Now(), byHour: map[int]int{}}
	v := &venue{t: t, hub: room.NewHub(m, zap.NewNop(), games()...), meter: m}
	v.hub.SetLimiter(m)
	t.Cleanup(v.hub.Close)
	return v
}

// visitor keeps nothing that it hears, as a long day is many messages.
type visitor struct {
	room.Session
	slot   limit.ConnectionSlot
	lastID int
	// finished is signalled when a match ends, for a host only.
	finished chan struct{}
}

func (v *visitor) Send(messages [][]byte) {
	for _, m := range messages {
		if v.finished != nil && bytes.HasPrefix(m, []byte(`{"type":"finished"`)) {
			v.finished <- struct{}{}
		}
	}
}

func (*visitor) Close(int, string) {}

func (v *visitor) do(command string, arguments ...any) {
	v.lastID++
	v.Deliver([]byte(roomtest.Fields(append(arguments, "type", command, "id", v.lastID)...).String()))
}

// open makes a room, whose host comes first among its people. Calling leave takes them all away.
func (v *venue) open(game, options string, people int) (visitors []*visitor, leave func()) {
	must := func(err error) {
		if err != nil {
			v.t.Fatal(err)
		}
	}
	must(v.meter.NewRoom(school))
	code, token, err := v.hub.Create(v.t.Context(), room.Settings{Game: game, Options: []byte(options)})
	must(err)
	for i := range people {
		person, join := new(visitor), room.Join{Address: school.String()}
		if i == 0 {
			person.finished, join.Token = make(chan struct{}, 1), token
		}
		person.slot, err = v.meter.Connect(school)
		must(err)
		person.Session, err = v.hub.Join(code, join, person)
		must(err)
		visitors = append(visitors, person)
	}
	return visitors, func() {
		for _, person := range visitors {
			person.Session.Close()
			v.meter.Disconnect(person.slot)
		}
	}
}

func (v *venue) awaitFinish(host *visitor) {
	select {
	case <-host.finished:
	case <-time.After(time.Hour):
		v.t.Fatal("a match did not finish")
	}
}

// lesson is word bingo without a break: a call every six seconds, which 50 pupils mark.
func lesson(v *venue, length time.Duration) {
	const words, calls = 40, 30
	people, leave := v.open("bingo", `{"words":true,"caller":"host","claim":true}`, 51)
	defer leave()
	teacher, pupils := people[0], people[1:]
	var list []roomtest.Message
	for i := range words {
		list = append(list, roomtest.Fields("word", fmt.Sprint("낱말 ", i), "clue", strings.Repeat("뜻풀이 ", 10)))
	}
	teacher.do("set_words", "words", list)
	for end := time.Now().Add(length); time.Now().Before(end); {
		teacher.do("start")
		for number := 1; number <= calls; number++ {
			teacher.do("call", "number", number)
			for _, pupil := range pupils {
				pupil.do("mark", "number", number)
			}
			pupils[number].do("chat", "text", "One more and I have it!")
			time.Sleep(6 * time.Second)
		}
		teacher.do("end")
		v.awaitFinish(teacher)
	}
}

// duel is one versus match after another, at a strong player's pace of a pair a second.
func duel(v *venue, length time.Duration) {
	// A few minutes hold too few whole matches to be typical, so those are of one round.
	wins := 2
	if length < time.Hour {
		wins = 1
	}
	people, leave := v.open("versus", fmt.Sprintf(`{"bot_pace_ms":1000,"wins":%d}`, wins), 1)
	defer leave()
	host := people[0]
	host.do("set_role", "role", "spectator")
	host.do("add_bot", "level", "normal")
	host.do("add_bot", "level", "normal")
	for end := time.Now().Add(length); time.Now().Before(end); {
		host.do("start")
		v.awaitFinish(host)
		time.Sleep(5 * time.Second)
	}
}

// TestOrdinaryUseMeetsNoLimit plays one room for a few minutes, and then charges
// that to fresh limits for every room and hour. A soak plays them all.
func TestOrdinaryUseMeetsNoLimit(t *testing.T) {
	for name, c := range map[string]struct {
		play         func(*venue, time.Duration)
		rooms, hours int
	}{
		"ten classes for a school day":      {lesson, 10, 8},
		"20 versus matches for three hours": {duel, 20, 3},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				v := newVenue(t)
				limits := v.meter.Limits
				if os.Getenv("POPLINE_SOAK") == "1" {
					for range c.hours {
						var rooms sync.WaitGroup
						for range c.rooms {
							rooms.Go(func() { c.play(v, time.Hour) })
						}
						rooms.Wait()
					}
				} else {
					c.play(v, 5*time.Minute)
					v.hub.Close()
					t.Logf("played for %v", time.Since(v.meter.began))
					limits = v.meter.extrapolate(c.rooms, c.hours)
				}
				v.hub.Close()
				t.Logf("bytes added in each hour: %v, of which matches: %d", v.meter.byHour, v.meter.matches)
				if met := limits.Refusals(); len(met) > 0 || v.meter.matches < 20_000 {
					t.Errorf("met the limits %v, with %d bytes of matches played", met, v.meter.matches)
				}
			})
		})
	}
}

func TestASchoolArrivesTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVenue(t)
		for range 510 {
			v.open("puyo", `{}`, 1)
		}
		roomtest.Want(t, "rooms, one for each person", v.hub.Loaded(), 510)
	})
}
