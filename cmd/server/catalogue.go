package main

import (
	"maps"

	"popline/internal/gateway"
	puyoapi "popline/internal/puyo/api"
	"popline/room"
)

// games is the server's catalogue: each game, with the bots that play it.
func games() []room.Kind {
	return []room.Kind{bingoGame(), puyoRoom(), versusGame()}
}

// endpoints returns the routes that the games add.
func endpoints(rooms gateway.Rooms) map[string]gateway.Endpoint {
	all := puyoapi.Endpoints()
	maps.Copy(all, bingoEndpoints(rooms))
	return all
}
