package main

import (
	"popline/ai"
	"popline/room"
	"popline/room/bingo"
	"popline/room/puyo/lab"
)

// games is the server's catalogue: each game, with the bots that play it.
func games() []room.Kind {
	return []room.Kind{
		bingo.Kind(ai.BingoBots()...),
		lab.Kind(),
	}
}
