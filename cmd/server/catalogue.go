package main

import (
	"go.uber.org/zap"

	bingoapi "popline/internal/bingo/api"
	"popline/internal/edge"
	puyoapi "popline/internal/puyo/api"
	"popline/room"
)

// games is the server's catalogue: each game, with the bots that play it.
func games() []room.Kind {
	return []room.Kind{bingoGame(), puyoRoom(), versusGame()}
}

// quickMatchGames names the games that quick match offers: those that are played in matches.
func quickMatchGames() (names []string) {
	for _, kind := range games() {
		if !kind.Continuous {
			names = append(names, kind.Name)
		}
	}
	return names
}

// mountGames adds the games' own routes.
func mountGames(server *edge.Server, back backend, log *zap.Logger) {
	server.Mount(bingoapi.Routes(back.rooms, server.Limits()))
	lists := bingoapi.Lists{Rooms: back.rooms, Documents: back.journal.Documents(), ProfileID: server.ProfileID, Limits: server.Limits(), Log: log}
	server.Mount(lists.Routes())
	server.MountUploads(lists.Uploads())
	server.Mount(puyoapi.Routes(server.Limits(), server.Page()))
	server.Mount(puyoapi.PracticeRoutes(back.rooms, server.Limits(), server.Page()))
}
