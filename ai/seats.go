package ai

import (
	"context"

	"popline/room"
	"popline/room/bingo"
)

// BingoBots returns a bot of each level, for [bingo.Kind].
func BingoBots() []room.Bot {
	var bots []room.Bot
	for _, level := range BingoLevels {
		bots = append(bots, room.Bot{Name: level, Think: func(_ context.Context, task room.Task) (room.Command, error) {
			view := task.View.(bingo.View)
			return bingo.Call(view, BingoCall(level, view, task.Rand)), nil
		}})
	}
	return bots
}
