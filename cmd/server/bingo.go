package main

import (
	"popline/ai"
	"popline/internal/bingoapi"
	"popline/internal/gateway"
	"popline/room"
	"popline/room/bingo"
)

func bingoGame() room.Kind { return bingo.Kind(ai.BingoBots()...) }

func bingoEndpoints(rooms gateway.Rooms) map[string]gateway.Endpoint {
	return bingoapi.Endpoints(rooms)
}
