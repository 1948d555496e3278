package main

import "popline/room"

// sampleModeration is a locked room with a co-host, a mute, a replaced name and a ban.
func sampleModeration(h *liveHub, names *sample) {
	code, ann := h.create("bingo", "", "")
	ben, cy, dee := h.join(code, room.Join{Name: "Ben"}), h.join(code, room.Join{Name: "Rude"}), h.join(code, room.Join{Name: "Dee"})
	cy.Do("chat", "text", "hello")
	ann.Do("set_co_host", "member", ben.ID)
	ann.Do("rename", "member", cy.ID, "name", "Cy")
	ann.Do("mute", "member", cy.ID)
	ann.Do("kick", "member", dee.ID)
	ann.Do("set_options", "locked", true, "password", "sesame")
	names.add(code, room.Join{Token: ann.Token})
	names.add(code, room.Join{Token: cy.Token})
}

func sampleHall(h *liveHub, names *sample) {
	for _, style := range []string{"75", "90"} {
		code, ann := h.create("bingo", `{"style":"`+style+`","cards":2,"caller":"host","prizes":["line","full"]}`, "")
		ann.Do("add_bot", "level", "easy")
		ann.Do("start")
		for len(ann.Heard("prize")) == 0 {
			ann.Do("draw")
		}
		ann.Do("restart")
		names.Matches[ann.Await("finished").Text("match")] = nil
		ann.Do("draw")
		ann.Do("pause")
		names.add(code, room.Join{Token: ann.Token})
	}
}

func sampleTopic(h *liveHub, names *sample) {
	code, ann := h.create("bingo", `{"own_words":true,"topic":"과일","size":3}`, "")
	ben := h.join(code, room.Join{Name: "Ben"})
	ann.Do("start")
	ben.Do("write", "words", map[string]string{"0": "사과", "4": "Kiwi"})
	ann.Do("pause")
	names.add(code, room.Join{Token: ann.Token})
	names.add(code, room.Join{Token: ben.Token})
}

func sampleFourPlayers(h *liveHub, names *sample) {
	code, ann := h.create("versus", `{"players":4}`, "")
	for range 3 {
		ann.Do("add_bot", "level", "easy")
	}
	ann.Do("start")
	ann.Do("end")
	names.Matches[ann.Await("finished").Text("match")] = nil
	names.add(code, room.Join{Token: ann.Token})
}
