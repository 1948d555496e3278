package main

import (
	"math/rand/v2"

	"popline/room"
	"popline/room/puyo"
)

func puyoMove(random *rand.Rand) move {
	return pick(random,
		move{"set_field", "text", pick(random, puyo.Examples()...).Field.String()},
		move{"set_field", "text", "RRX"},
		move{"paint", "cells", [][]int{{random.IntN(14), random.IntN(6)}}, "colour", pick(random, ".", "R", "O")},
		move{"insert", "cell", []int{random.IntN(14), random.IntN(6)}, "colour", pick(random, ".", "G")},
		move{"place", "column", random.IntN(6), "rotation", random.IntN(4)},
		move{"seek", "step", random.IntN(4)},
		pick(random, move{"go_to", "played", random.IntN(3)}, move{"go_to", "by", -1, "interrupt", true}, move{"next_move"}),
		pick(random, move{"open_puzzle", "puzzle", "stairs-2"}, move{"set_goal", "goal", nil}, move{"set_pairs", "pairs", []string{"RG", "BB"}}),
		pick(random, move{"build", "level", "easy"}, move{"stop"}, move{"solve"}, move{"play_moves"}, move{"deal"}),
		pick(random, move{"lock", "locked", random.IntN(4) == 0}, move{"set_speed", "step_ms", random.IntN(200)}),
		pick(random, move{"undo"}, move{"redo"}, move{"mirror"}, move{"clear"}, move{"pause"}),
		move{"resolve"}, move{"rewind"})
}

func samplePuyo(h *liveHub, names *sample) {
	code, ann := h.create("puyo", `{"step_ms":0}`, "")
	ann.Do("set_field", "text", puyo.Examples()[1].Field.String())
	ann.Do("resolve")
	ann.Await("resolved")
	ann.Do("rewind")
	ann.Do("paint", "cells", [][]int{{12, 5}}, "colour", "O")
	ann.Do("set_options", "options", map[string]int{"step_ms": 5000})
	ann.Do("resolve")
	names.add(code, room.Join{Token: ann.Token})

	code, ann = h.create("puyo", `{"step_ms":0}`, "")
	ann.Do("deal")
	ann.Do("place", "column", 0, "rotation", 1)
	ann.Do("open_puzzle", "puzzle", "first-pop")
	ann.Do("hint")
	hint := ann.Await("hint")
	ann.Do("place", "column", hint.Int("move.column"), "rotation", hint.Int("move.rotation"))
	ann.Await("resolved")
	ann.Do("seek", "step", 1)
	ann.Do("set_speed", "step_ms", 200)
	ann.Do("lock")
	names.add(code, room.Join{Token: ann.Token})
}
