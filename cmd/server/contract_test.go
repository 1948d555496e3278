package main

import (
	"math/rand/v2"
	"testing"
	"time"

	"popline/internal/roomtest"
)

// move is a command's type, then its arguments as name, value pairs.
type move []any

// moves holds, for each game, a source of commands that are sometimes legal.
var moves = map[string]func(*rand.Rand) move{"bingo": bingoMove, "puyo": puyoMove, "versus": versusMove}

func roomMove(random *rand.Rand) move {
	return pick(random, move{"start"}, move{"start"}, move{"restart"}, move{"end"}, move{"chat", "text", "hello"},
		move{"set_role", "role", pick(random, "player", "player", "spectator")}, move{"add_bot", "level", pick(random, "easy", "none")})
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// TestEveryGameKeepsTheContract plays each game at random, across restarts.
// [roomtest.Run] checks after every request that its events rebuild its views.
func TestEveryGameKeepsTheContract(t *testing.T) {
	for _, kind := range games() {
		t.Run(kind.Name, func(t *testing.T) {
			gameMove := moves[kind.Name]
			if gameMove == nil {
				t.Fatal("add this game to the table of moves")
			}
			roomtest.Run(t, kind, "", func(t *testing.T, r *roomtest.Room) {
				random := rand.New(rand.NewPCG(7, 7))
				clients := []*roomtest.Client{r.Host("Ann"), r.Player("Ben"), r.Player("Cy")}
				outcomes := map[string]int{}
				for step := range 1000 {
					source := pick(random, gameMove, gameMove, gameMove, roomMove)
					m, sender := source(random), pick(random, clients...)
					roomtest.Wait(time.Duration(20+random.IntN(1000)) * time.Millisecond)
					writes, events := r.Journal.Appends(), len(sender.Events())
					reply := sender.Try(m[0].(string), m[1:]...)
					outcomes[reply.Type()]++
					if reply.Type() == "error" && (r.Journal.Appends() != writes || len(sender.Events()) != events) {
						t.Fatalf("%v was refused with %v, yet changed something", m, reply)
					}
					if step%200 == 199 {
						r.Restart(time.Minute)
						for i, c := range clients {
							clients[i] = r.Return(c)
						}
					}
				}
				if outcomes["ack"] < 50 || outcomes["error"] < 50 {
					t.Errorf("the moves prove little: %v", outcomes)
				}
			})
		})
	}
}
