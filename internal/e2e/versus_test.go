package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"popline/ai"
	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
	"popline/room/puyo"
)

// duelClient follows a versus room as a page does, and plays its own pairs honestly.
type duelClient struct {
	*rig.Client
	t         *testing.T
	url, code string
	fields    map[string]puyo.Field
	pairs     map[string][]puyo.Pair
	// inPlay is the number of a pair that the client has yet to place, or 0.
	inPlay int
	// givesUp makes it stack its pairs where they appear.
	givesUp bool
}

func joinDuel(t *testing.T, url, code string, fields ...any) *duelClient {
	c := &duelClient{t: t, url: url, code: code}
	c.enter(fields...)
	return c
}

// enter starts from nothing but the welcome.
func (c *duelClient) enter(fields ...any) {
	c.Client = rig.Connect(c.t, c.url, c.code)
	c.Write(rig.JoinMessage(fields...))
	view := c.Welcomed().Welcome.Object("game")
	c.fields, c.pairs, c.inPlay = map[string]puyo.Field{}, map[string][]puyo.Pair{}, 0
	for id := range view.Object("boards") {
		board := view.Object("boards." + id)
		c.fields[id], c.pairs[id] = decoded[puyo.Field](c.t, board, "field"), decoded[[]puyo.Pair](c.t, board, "pairs")
		if id == c.ID && board.Text("state") == "falling" && board["held"] == nil && view["go_at"] == nil {
			c.inPlay = board.Int("piece")
		}
	}
}

func decoded[T any](t *testing.T, m rig.Message, path string) (value T) {
	if err := json.Unmarshal([]byte(m.JSON(path)), &value); err != nil {
		t.Errorf("%s of %v: %v", path, m, err)
	}
	return value
}

// play goes on until some more of the client's pairs have landed, or else to the end of the match.
func (c *duelClient) play(pairs int) {
	for pairs > 0 {
		if c.inPlay != 0 {
			c.place()
		}
		m := c.Await("piece", "placed", "snapshot", "nuisance", "finished")
		if m.Type() == "finished" {
			return
		}
		if c.follow(m); m.Type() == "placed" && m.Text("by") == c.ID {
			pairs--
		}
	}
}

// follow checks each placement against the client's own picture of that field.
func (c *duelClient) follow(m rig.Message) {
	by := m.Text("by")
	if m.Type() == "piece" {
		if c.pairs[by] = decoded[[]puyo.Pair](c.t, m, "pairs"); by == c.ID {
			c.inPlay = m.Int("piece")
		}
		return
	}
	field := decoded[puyo.Field](c.t, m, "field")
	if m.Type() == "placed" {
		expected, _ := c.fields[by].Place(c.pairs[by][0], puyo.Move{Column: m.Int("column"), Rotation: m.Int("rotation")})
		roomtest.Want(c.t, "field after a placement", field, expected)
	}
	c.fields[by] = field
}

func (c *duelClient) place() {
	move := puyo.Move{Column: 2}
	if !c.givesUp {
		plan, err := ai.PlanPuyo(c.t.Context(), "easy", c.fields[c.ID], c.pairs[c.ID], 1, rand.New(rand.NewPCG(1, 1)))
		if err != nil {
			c.t.Error(err)
		}
		move = plan.Move
	}
	// About as long as the fastest drop, so that jitter has some placements held and others not.
	for row := 1; row <= 9; row++ {
		c.Write(roomtest.Fields("type", "pose", "piece", c.inPlay, "row", row, "column", move.Column, "rotation", move.Rotation).String())
		time.Sleep(time.Second / 15)
	}
	if len(c.Heard("round")) == 0 {
		c.Do("place", "piece", c.inPlay, "column", move.Column, "rotation", move.Rotation)
	}
	c.inPlay = 0
}

func playTogether(pairs int, clients ...*duelClient) {
	var playing sync.WaitGroup
	for _, c := range clients {
		playing.Go(func() { c.play(pairs) })
	}
	playing.Wait()
}

// proxiedMatch is a match in which one player and the spectator are on a slow connection.
type proxiedMatch struct {
	server              *rig.Server
	proxy               *latencyProxy
	fast, slow, watcher *duelClient
}

// playProxiedMatch plays a whole match, with a mishap after each player's third pair.
func playProxiedMatch(t *testing.T, roundTrip time.Duration, mishap func(*testing.T, proxiedMatch)) {
	server := rig.Start(t)
	code, token := server.Create(`{"game":"versus","options":{"wins":1,"countdown_ms":500}}`)
	proxy := newLatencyProxy(t, server.Addr, roundTrip)
	m := proxiedMatch{
		server, proxy,
		joinDuel(t, server.URL, code, "token", token), joinDuel(t, proxy.url, code), joinDuel(t, proxy.url, code, "role", "spectator"),
	}
	m.fast.Do("start")
	playTogether(3, m.fast, m.slow)
	mishap(t, m)
	playTogether(4, m.fast, m.slow)
	m.slow.givesUp = true
	playTogether(1000, m.fast, m.slow, m.watcher)

	for _, player := range []*duelClient{m.fast, m.slow} {
		roomtest.Want(t, "refusals", len(player.Heard("error")), 0)
		for _, id := range []string{m.fast.ID, m.slow.ID} {
			roomtest.Want(t, "last field, beside the spectator's", player.fields[id], m.watcher.fields[id])
		}
	}
	roomtest.Want(t, "the loser's field is full", m.watcher.fields[m.slow.ID].Dead(), true)
	roomtest.Want(t, "the spectator saw poses", len(m.watcher.Heard("pose")) > 0, true)
	status, record := server.Request(http.MethodGet, "/api/matches/"+m.watcher.Heard("finished")[0].Text("match"), "")
	roomtest.Want(t, "status of the replay", status, http.StatusOK)
	roomtest.Want(t, "its winner", record.Text("winners.0"), m.fast.ID)
}

// stallTheProxy shows, without timing anything, that one player never waits for the other.
func stallTheProxy(_ *testing.T, m proxiedMatch) {
	m.proxy.stalled.Lock()
	defer m.proxy.stalled.Unlock()
	m.fast.play(2)
}

func reloadThePage(t *testing.T, m proxiedMatch) {
	m.slow.Drop()
	m.slow.enter("token", m.slow.Token)
	roomtest.Want(t, "the pair in play after a reload", m.slow.Welcome.Int("game.boards."+m.slow.ID+".piece") >= 3, true)
	roomtest.Want(t, "a countdown for a reload", m.slow.Welcome.JSON("game.go_at"), "null")
}

func restartTheServer(t *testing.T, m proxiedMatch) {
	m.server.Restart()
	m.fast.enter("token", m.fast.Token)
	roomtest.Want(t, "a countdown after a restart", m.fast.Welcome.Get("game.go_at") != nil, true)
	roomtest.Want(t, "the pair in play", m.fast.Welcome.Int("game.boards."+m.fast.ID+".piece") >= 3, true)
	m.slow.enter("token", m.slow.Token)
	m.watcher.enter("role", "spectator")
}

func TestVersusOverBadConnections(t *testing.T) {
	t.Parallel()
	// The matches mostly sleep, so all run at once, however few the cores.
	var matches sync.WaitGroup
	for _, c := range []struct {
		name      string
		roundTrip time.Duration
		mishap    func(*testing.T, proxiedMatch)
	}{
		{"50 ms", 50 * time.Millisecond, stallTheProxy},
		{"150 ms", 150 * time.Millisecond, stallTheProxy},
		{"300 ms", 300 * time.Millisecond, stallTheProxy},
		{"reload", 150 * time.Millisecond, reloadThePage},
		{"restart", 150 * time.Millisecond, restartTheServer},
	} {
		matches.Go(func() {
			t.Run(c.name, func(t *testing.T) { playProxiedMatch(t, c.roundTrip, c.mishap) })
		})
	}
	matches.Wait()
}
