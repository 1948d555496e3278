package main

import (
	"math/rand/v2"
	"strings"

	"popline/internal/roomtest"
	"popline/room"
)

func bingoMove(random *rand.Rand) move {
	number := random.IntN(11)
	call := move{"call", "number", number, "clue", number%2 == 0}
	options := roomtest.Fields("size", 3, "lines", 1, "caller", pick(random, "turns", "host", "timer"), "call_seconds", 2,
		"claim", pick(random, true, false), "words", pick(random, true, false), "open_cards", pick(random, true, false),
		"places", pick(random, 1, 3), "arrange_seconds", pick(random, 0, 5))
	return pick(random, call, call, move{"draw", "clue", true}, move{"reveal"}, move{"mark", "number", number}, move{"claim"},
		move{"arrange", "card", []int{9, 8, 7, 6, 5, 4, 3, 2, 1}}, move{"set_options", "options", options},
		move{"set_words", "words", sampleWords()}, move{"get_words"})
}

func sampleWords() (words []roomtest.Message) {
	for word := range strings.FieldsSeq("owl bee ant fox 여우 토끼 ねこ いぬ <b>") {
		words = append(words, roomtest.Fields("word", word, "clue", "not "+word))
	}
	return words
}

// sampleClass stops with a clue on show and a card part marked.
func sampleClass(h *liveHub, names *sample) {
	code, ann := h.create("bingo", `{"size":3,"words":true,"caller":"host","claim":true,"places":2,"arrange_seconds":600}`, "")
	ben := h.join(code, room.Join{Name: "Rude"})
	ann.Do("rename", "member", ben.ID, "name", "Ben")
	ann.Do("set_options", "locked", true, "chat_off", true)
	ann.Do("set_words", "words", sampleWords())
	ann.Do("start")
	for _, player := range []*roomtest.Client{ann, ben} {
		player.Do("arrange", "card", []int{1, 2, 3, 4, 5, 6, 7, 8, 9})
		names.add(code, room.Join{Token: player.Token})
	}
	ann.Do("call", "number", 5)
	ben.Do("mark", "number", 5)
	ann.Do("draw", "clue", true)
}

func sampleBingo(h *liveHub, names *sample) {
	sampleClass(h, names)
	code, ann := h.create("bingo", `{"size":3,"bot_delay_ms":0,"turn_seconds":300}`, "비밀")
	ann.Do("set_role", "role", "spectator")
	ann.Do("add_bot", "level", "hard")
	ann.Do("add_bot", "level", "easy")
	for range 2 {
		ann.Do("start")
		names.Matches[ann.Await("finished").Text("match")] = nil
	}
	// These lines push the room past a checkpoint. Each connection has its own allowance of chat.
	for range 8 {
		ann.Do("chat", "text", strings.Repeat("빙고", 250))
		ann = h.join(code, room.Join{Token: ann.Token})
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
