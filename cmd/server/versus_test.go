package main

import (
	"math/rand/v2"

	"popline/room"
)

// versusMove guesses the number of the pair in play, which is low since matches are cut short so often.
func versusMove(random *rand.Rand) move {
	return move{"place", "piece", 1 + random.IntN(30), "column", random.IntN(7), "rotation", random.IntN(4)}
}

// sampleVersus ends its match, since a running round would begin a new countdown at each visit.
func sampleVersus(h *liveHub, names *sample) {
	code, ann := h.create("versus", `{"countdown_ms":0,"bot_pace_ms":0}`, "")
	ann.Do("add_bot", "level", "easy")
	h.join(code, room.Join{Name: "Ben"})
	ann.Do("start")
	ann.Do("place", "piece", ann.Await("piece").Int("piece"), "column", 0, "rotation", 1)
	ann.Await("placed")
	ann.Await("placed")
	ann.Do("end")
	names.Matches[ann.Await("finished").Text("match")] = nil
	names.add(code, room.Join{Token: ann.Token})
}
