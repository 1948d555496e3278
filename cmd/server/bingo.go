package main

import (
	"popline/ai"
	bingoapi "popline/internal/bingo/api"
	"popline/internal/gateway"
	"popline/room"
	"popline/room/bingo"
)

func bingoGame() room.Kind { return bingo.Kind(ai.BingoBots()...) }

func bingoEndpoints(rooms gateway.Rooms) map[string]gateway.Endpoint {
	return bingoapi.Endpoints(rooms)
}
