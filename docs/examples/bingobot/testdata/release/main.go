// Command bingobot is an example of an outside bot. It joins a bingo room over
// the public protocol, plays one match with random calls, and says who won.
//
//	go run ./docs/examples/bingobot http://localhost:8080/r/K7QM2X
package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

// message has the fields that this bot reads, from every type of message.
type message struct {
	Type, Code, Message string
	You, Turn           string
	Number              int
	Winners             []string
	Game                view
}

type view struct {
	Card, Called []int
	Turn         string
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: bingobot INVITE_LINK")
	}
	won, err := play(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Did the bot win?", won)
}

func play(invite string) (won bool, err error) {
	url := strings.NewReplacer("http://", "ws://", "https://", "wss://", "/r/", "/ws/").Replace(invite)
	socket, response, err := websocket.DefaultDialer.Dial(url, nil)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, response.Body.Close(), socket.Close()) }()

	var me string
	var game view
	err = socket.WriteJSON(map[string]any{"type": "join", "name": "Outside bot"})
	for id := 1; err == nil; {
		var m message
		if err := socket.ReadJSON(&m); err != nil {
			return false, err
		}
		switch m.Type {
		case "welcome":
			me, game = m.You, m.Game
		case "view":
			game = m.Game
		case "called":
			game.Called, game.Turn = append(game.Called, m.Number), m.Turn
		case "error":
			return false, fmt.Errorf("%s: %s", m.Code, m.Message)
		case "finished":
			if game.Card != nil {
				return slices.Contains(m.Winners, me), nil
			}
		}
		if game.Turn == me {
			err = socket.WriteJSON(map[string]any{"type": "call", "id": id, "number": choose(game)})
			id, game.Turn = id+1, ""
		}
	}
	return false, err
}

// choose is the place for a better idea.
func choose(game view) int {
	open := slices.DeleteFunc(slices.Clone(game.Card), func(n int) bool { return slices.Contains(game.Called, n) })
	return open[rand.IntN(len(open))]
}
