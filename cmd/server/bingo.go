package main

import (
	"popline/ai"
	"popline/internal/gateway"
	"popline/room"
	"popline/room/bingo"
)

func bingoGame() room.Kind { return bingo.Kind(ai.BingoBots()...) }

func bingoEndpoints(gateway.Rooms) map[string]gateway.Endpoint { return nil }
