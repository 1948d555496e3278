package ai

import (
	"context"

	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room"
	"popline/room/puyo/lab"
)

// LabWorkers returns the puyo room's workers, for [lab.Kind].
func LabWorkers() []room.Bot {
	workers := []room.Bot{{Name: lab.Solver, Heavy: true, Think: solvePuzzle}}
	for _, level := range PuyoLevels {
		think := func(ctx context.Context, task room.Task) (room.Command, error) {
			turn := task.View.(position.Position)
			// With n jobs queueing, a share of 1/(n+1) each takes about as long as one full search.
			plan, err := PlanPuyo(ctx, level, turn.Field, turn.Pairs, 1/float64(1+task.Backlog), task.Rand)
			return room.NewCommand("plan", plan), err
		}
		workers = append(workers, room.Bot{Name: level, Heavy: level == "hard" || level == "expert", Think: think})
	}
	return workers
}

// solvePuzzle spends the whole budget however busy the server is, so that a puzzle always gets the same answer.
func solvePuzzle(ctx context.Context, task room.Task) (room.Command, error) {
	return room.NewCommand("outcome", puzzle.Solve(ctx, task.View.(position.Position), puzzle.Budget)), ctx.Err()
}
