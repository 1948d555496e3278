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
}
