//go:build unix

package cluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"popline/internal/e2e/rig"
)

// replyTimeout is how long a player waits for an answer before trying another node.
const replyTimeout = 8 * time.Second

// history is one room's events, as all its clients heard them.
type history struct {
	game, code string
	mu         sync.Mutex
	events     map[int]string
	// said gives the number of the event that carried each chat line.
	said map[string]int
}

// player plays and chats in one room as a page would, whatever fails.
type player struct {
	*testCluster
	room        *history
	name, token string
	// node is where the player connects next, as a load balancer would choose.
	node int

	lastID, accepted, lastSeq int
	unanswered                []any
	// lines and moves count acked chat and acked game commands.
	lines, moves atomic.Int64
}

func (p *player) run(ctx context.Context) {
	for ; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		if c := p.connect(); c != nil {
			for ctx.Err() == nil && p.act(c) {
				time.Sleep(150 * time.Millisecond)
			}
			c.Drop()
			c.AwaitClose()
			p.audit(c)
		}
		p.node++
	}
}

func (p *player) connect() *rig.Client {
	dialer := websocket.Dialer{HandshakeTimeout: 2 * time.Second}
	socket, response, err := dialer.Dial("ws://"+p.nodes[p.node%len(p.nodes)].Addr+"/ws/"+p.room.code, nil)
	if err != nil {
		return nil
	}
	_ = response.Body.Close()
	c := rig.Listen(p.t, socket)
	defer time.AfterFunc(replyTimeout, c.Drop).Stop()
	c.Write(rig.JoinMessage("token", p.token))
	welcome := c.Next("welcome")
	if welcome == nil {
		return nil
	}
	c.Adopt(welcome)
	if welcome.Int("last_id") < p.accepted || welcome.Int("seq") < p.lastSeq {
		p.t.Errorf("%s had id %d acked and heard event %d, then got %v", p.name, p.accepted, p.lastSeq, welcome)
	}
	p.checkChat(welcome)
	return c
}

// act sends one command, and reports whether the connection lives.
func (p *player) act(c *rig.Client) bool {
	if p.unanswered == nil {
		p.lastID++
		if p.unanswered = p.move(c); p.lastID%5 == 0 {
			p.unanswered = []any{"chat", "text", fmt.Sprint(p.name, " ", p.lines.Load()+1)}
		}
	}
	defer time.AfterFunc(replyTimeout, c.Drop).Stop()
	reply := c.Try(p.unanswered[0].(string), append(p.unanswered[1:], "id", p.lastID)...)
	if reply == nil || reply.Text("code") == "unavailable" {
		return reply != nil
	}
	if reply.Type() == "ack" {
		if p.accepted = p.lastID; p.unanswered[0] == "chat" {
			p.lines.Add(1)
		} else {
			p.moves.Add(1)
		}
	}
	p.unanswered = nil
	return true
}

// move picks a command that is likely to be legal.
func (p *player) move(c *rig.Client) []any {
	views := c.Heard("welcome", "view")
	view := views[len(views)-1].Object("game")
	switch {
	case p.room.game == "puyo":
		return [][]any{{"set_field", "text", "G.....\nRG....\nRG....\nRRG..."}, {"resolve"}}[rand.IntN(2)]
	case rand.IntN(4) == 0:
		return []any{"start"}
	case p.room.game == "bingo":
		return []any{"call", "number", 1 + rand.IntN(9)}
	}
	piece := view.Int("boards." + c.ID + ".piece")
	for _, dealt := range c.Heard("piece") {
		if dealt.Text("by") == c.ID {
			piece = dealt.Int("piece")
		}
	}
	return []any{"place", "piece", piece, "column", rand.IntN(6), "rotation", 0}
}

// audit holds a connection's events against everyone else's. The client itself
// has checked that they had no gap.
func (p *player) audit(c *rig.Client) {
	h := p.room
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, event := range c.Events() {
		p.lastSeq = event.Int("seq")
		if other, known := h.events[p.lastSeq]; known && other != event.String() {
			p.t.Errorf("two histories: %s and %v", other, event)
		}
		h.events[p.lastSeq] = event.String()
		if line := event.Text("text"); event.Type() == "chat" {
			if at, known := h.said[line]; known && at != p.lastSeq {
				p.t.Errorf("%q was said as event %d and again as %d", line, at, p.lastSeq)
			}
			h.said[line] = p.lastSeq
		}
	}
}

// checkChat finds the player's own stored lines in order, ending with the last
// that was acked or the one in flight.
func (p *player) checkChat(welcome rig.Message) {
	var numbers []int
	for i := range welcome.List("room.chat") {
		if number, own := strings.CutPrefix(welcome.Text(fmt.Sprint("room.chat.", i, ".text")), p.name+" "); own {
			n, _ := strconv.Atoi(number)
			numbers = append(numbers, n)
		}
	}
	for i, n := range numbers {
		if acked := int(p.lines.Load()); n != numbers[0]+i || !slices.Contains([]int{acked, acked + 1}, numbers[len(numbers)-1]) {
			p.t.Errorf("%s had %d lines acked, and the room holds %v", p.name, acked, numbers)
			return
		}
	}
}
