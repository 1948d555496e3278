package versus

import (
	"context"
	"fmt"
	"testing"
	"time"

	"popline/internal/roomtest"
	"popline/room"
	"popline/room/puyo"
)

type (
	client  = roomtest.Client
	message = roomtest.Message
)

// staged is the game with an opening that a test chooses: what is on the boards, and one pair over and over.
type staged struct {
	*game
	setUp func(first, second *board)
}

func (s staged) Apply(e room.Event) error {
	err := s.game.Apply(e)
	if e.Type == "dealt" && s.Round == 0 {
		s.setUp(s.Boards[s.Order[0]], s.Boards[s.Order[1]])
		for i := range s.Deal.Sequence {
			s.Deal.Sequence[i] = puyo.Pair{Axis: puyo.Red, Child: puyo.Green}
		}
	}
	return err
}

// duel is a room in which Ann and Ben have just been given their first pairs.
type duel struct {
	*roomtest.Room
	ann, ben *client
	began    time.Time
}

// stacker is a bot that loses as fast as it can.
var stacker = room.Bot{Name: "stacker", Think: func(_ context.Context, task room.Task) (room.Command, error) {
	turn := task.View.(Turn)
	return turn.Place(puyo.Move{Column: spawnColumn}), nil
}}

// play runs a test in a duel. With a setUp, the first round is staged and every pair in it is "RG".
func play(t *testing.T, options string, setUp func(ann, ben *board), test func(t *testing.T, d duel)) {
	t.Helper()
	kind := Kind(stacker)
	if fresh := kind.New; setUp != nil {
		kind.New = func() room.Game { return staged{fresh().(*game), setUp} }
	}
	roomtest.Run(t, kind, options, func(t *testing.T, r *roomtest.Room) {
		d := duel{Room: r, ann: r.Host("Ann"), ben: r.Player("Ben")}
		d.ann.Do("start")
		for _, c := range []*client{d.ann, d.ben} {
			c.Await("piece")
			c.Await("piece")
		}
		d.began = time.Now()
		test(t, d)
	})
}

func emptyBoards(_, _ *board) {}

func parse(text string) puyo.Field {
	field, err := puyo.Parse([]byte(text))
	if err != nil {
		panic(err)
	}
	return field
}

// twoChain pops twice, for 40 and 320 points, when a red lands in its first column. A green lands on top, and stays.
var twoChain = parse("......\n.B....\nRR....\nRBBB..")

// board returns a player's board as a spectator would find it now.
func (d duel) board(c *client) message { return d.Peek().Object("game.boards." + c.ID) }

// place puts down the pair that a player has in play.
func (d duel) place(c *client, column, rotation int) {
	c.Do("place", "piece", d.board(c).Int("piece"), "column", column, "rotation", rotation)
}

func (d duel) elapsedMS() int { return int(time.Since(d.began).Milliseconds()) }

// own waits for an event about the client's own board.
func own(c *client, types ...string) message {
	for {
		if m := c.Await(types...); m.Text("by") == c.ID {
			return m
		}
	}
}

// loseRound has a player stack pairs where they appear, until the round ends.
func (d duel) loseRound(c *client) message {
	for roomtest.Wait(0); d.board(c).Text("state") != "lost"; own(c, "piece", "lost") {
		for d.board(c).Text("state") == "waiting" {
			own(c, "piece")
		}
		d.place(c, spawnColumn, 0)
	}
	return c.Await("round")
}

// queueOf gives a board's ready and pending nuisance.
func queueOf(board message) string {
	return fmt.Sprint(board.Int("queue.ready"), board.Int("queue.pending"))
}

// seatAndStart seats people, lets a test prepare, starts a match and waits for its first pairs.
func seatAndStart(r *roomtest.Room, count int, prepare func(players []*client)) (duel, []*client) {
	players := []*client{r.Host("Ann")}
	for _, name := range []string{"Ben", "Cy", "Di", "Ed"}[:count-1] {
		players = append(players, r.Player(name))
	}
	if prepare != nil {
		prepare(players)
	}
	players[0].Do("start")
	players[0].Await("go")
	return duel{Room: r, ann: players[0], began: time.Now()}, players
}

// lose has a player stack pairs where they appear, until they are out.
func (d duel) lose(c *client) {
	for d.board(c).Text("state") != "lost" {
		if b := d.board(c); b.Text("state") == "falling" && b["held"] == nil {
			d.place(c, spawnColumn, 0)
		}
		roomtest.Wait(100 * time.Millisecond)
	}
}

func (d duel) result(t *testing.T, finished message) room.Result {
	t.Helper()
	id := finished.Text("match")
	record, err := d.Journal.Match(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	result, err := Kind().ResultOf(id, record)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
