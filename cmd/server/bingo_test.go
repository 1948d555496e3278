package main

import (
	"math/rand/v2"
	"strings"

	"popline/room"
)

func bingoMove(random *rand.Rand) move { return move{"call", "number", random.IntN(27)} }

func sampleBingo(h *liveHub, names *sample) {
	code, ann := h.create("bingo", `{"size":3,"bot_delay_ms":0,"turn_seconds":300}`, "비밀")
	ann.Do("set_role", "role", "spectator")
	ann.Do("add_bot", "level", "hard")
	ann.Do("add_bot", "level", "easy")
	for range 2 {
		ann.Do("start")
		names.Matches[ann.Await("finished").Text("match")] = nil
	}
	// These lines push the room past a checkpoint.
	for range 10 {
		ann.Do("chat", "text", strings.Repeat("빙고", 250))
	}

	ben := h.join(code, room.Join{Name: "벤 👩‍🚀", Password: "비밀"})
	ann.Do("set_role", "role", "player")
	ann.Do("set_options", "options", map[string]int{"size": 4}, "public", true)
	ann.Do("start")
	ben.Do("call", "number", ben.Await("view").Int("game.card.0"))
	ben.Do("rename", "name", "ベン")
	ben.Do("chat", "text", "<b>your turn</b>")
	names.add(code, room.Join{Token: ann.Token})
	names.add(code, room.Join{Token: ben.Token})
	names.add(code, room.Join{Name: "Cy", Role: "spectator", Password: "비밀"})
}
