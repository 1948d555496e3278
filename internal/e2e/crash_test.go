package e2e

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// survivor plays bingo against bots as fast as it may, and remembers across
// crashes all that it was told.
type survivor struct {
	t           *testing.T
	code, token string
	// acks counts for all survivors.
	acks *atomic.Int64
	// unanswered is the command that was in flight at the last crash.
	unanswered []any
	acked      int
	lastSeq    int
	// calls holds, by match, the calls that were broadcast, by their place in it.
	calls map[string]map[int]int
	// ownCalls counts, by match, the calls that were acked.
	ownCalls map[string]int
	match    string
	id       string
}

// play returns when the connection dies.
func (p *survivor) play(c *rig.Client) {
	welcome := c.Welcome
	p.id = c.ID
	if stored := welcome.Int("last_id"); stored < p.acked || stored > p.acked+1 || welcome.Int("seq") < p.lastSeq {
		p.t.Errorf("after id %d and event %d came %v", p.acked, p.lastSeq, welcome)
	}
	// Sent again with its id, the command must happen once, stored or not.
	if p.unanswered != nil && !p.send(c, p.unanswered) {
		return
	}
	p.match = welcome.Text("room.match")
	card, called, turn := welcome.Ints("game.card"), welcome.Ints("game.called"), welcome.Text("game.turn")
	over := welcome.Text("room.phase") != "playing"
	for answered := p.acked > welcome.Int("last_id"); ; answered = false {
		if !answered && (over && !p.send(c, []any{"start"}) || turn == c.ID && !p.send(c, []any{"call", "number", openNumber(card, called)})) {
			return
		}
		m := c.Next("started", "called", "finished")
		if m == nil {
			return
		}
		p.lastSeq, over, turn = m.Int("seq"), m.Type() == "finished", m.Text("turn")
		switch m.Type() {
		case "started":
			p.match, called, turn = m.Text("match"), nil, m.Text("order.0")
			if m = c.Next("view"); m == nil {
				return
			}
			card = m.Ints("game.card")
		case "called":
			if p.calls[p.match] == nil {
				p.calls[p.match] = map[int]int{}
			}
			p.calls[p.match][len(called)] = m.Int("number")
			called = append(called, m.Int("number"))
		}
	}
}

func (p *survivor) send(c *rig.Client, command []any) (alive bool) {
	time.Sleep(time.Second / 60)
	p.unanswered = command
	reply := c.Try(command[0].(string), append(command[1:], "id", p.acked+1)...)
	if reply.Type() != "ack" {
		if reply != nil {
			p.t.Errorf("%v got %v", command, reply)
		}
		return false
	}
	p.acks.Add(1)
	p.acked, p.unanswered = p.acked+1, nil
	if command[0] == "call" {
		p.ownCalls[p.match]++
	}
	return true
}

// audit compares what was heard and acked with the stored matches.
func (p *survivor) audit(s *rig.Server) {
	for match, heard := range p.calls {
		_, record := s.Request("GET", "/api/matches/"+match, "")
		var stored []int
		own := 0
		for i := range record.List("events") {
			if event := record.Object(fmt.Sprint("events.", i)); event.Type() == "called" {
				stored = append(stored, event.Int("number"))
				if event.Text("by") == p.id {
					own++
				}
			}
		}
		roomtest.Want(p.t, "own calls in "+match, own, p.ownCalls[match])
		for place, number := range heard {
			if place >= len(stored) || stored[place] != number {
				p.t.Errorf("call %d of %s was %d, but the record has %v", place, match, number, stored)
			}
		}
	}
}

func TestKillLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	kills := 5
	if rig.Soak() {
		kills = 1000
	}
	s := rig.Start(t)
	var acks atomic.Int64
	players := make([]*survivor, 8)
	for i := range players {
		p := &survivor{t: t, acks: &acks, calls: map[string]map[int]int{}, ownCalls: map[string]int{}}
		p.code, p.token = s.Create(`{"game":"bingo","options":{"bot_delay_ms":0,"turn_seconds":0}}`)
		c := s.Join(p.code, "token", p.token)
		p.send(c, []any{"add_bot", "level", "easy"})
		p.send(c, []any{"start"})
		players[i] = p
	}

	for range kills {
		var playing sync.WaitGroup
		for _, p := range players {
			c := s.Join(p.code, "token", p.token)
			playing.Go(func() { p.play(c) })
		}
		// However slow the machine, the kill comes after real play, at a random moment.
		target := acks.Load() + int64(len(players)+rand.IntN(60))
		for deadline := time.Now().Add(rig.Patience); acks.Load() < target; time.Sleep(rand.N(5 * time.Millisecond)) {
			if time.Now().After(deadline) {
				t.Error("play stalled")
				break
			}
		}
		s.Kill()
		playing.Wait()
		s.Restart()
	}

	matches := 0
	for _, p := range players {
		c := s.Join(p.code, "token", p.token)
		if p.unanswered != nil {
			p.send(c, p.unanswered)
		}
		c.Try("end")
		p.audit(s)
		matches += len(p.calls)
	}
	t.Logf("%d kills, %d acks, %d matches", kills, acks.Load(), matches)
	roomtest.Want(t, "some match was audited", matches > 0, true)
}
