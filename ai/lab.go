package ai

import (
	"context"

	"popline/room"
	"popline/room/puyo/lab"
)

// LabWorkers returns the puyo room's workers, for [lab.Kind].
func LabWorkers() []room.Bot {
	var workers []room.Bot
	for _, level := range PuyoLevels {
		think := func(ctx context.Context, task room.Task) (room.Command, error) {
			turn := task.View.(lab.Turn)
			// With n jobs queueing, a share of 1/(n+1) each takes about as long as one full search.
			plan, err := PlanPuyo(ctx, level, turn.Field, turn.Pairs, 1/float64(1+task.Backlog), task.Rand)
			return room.NewCommand("plan", plan), err
		}
		workers = append(workers, room.Bot{Name: level, Heavy: level == "hard" || level == "expert", Think: think})
	}
	return workers
}
