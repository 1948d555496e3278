package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestTheLogTellsWhatHappenedAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	const password, nextPassword, wrongPassword, wrongSecret = "open sesame", "new sesame", "opem sesame", "nearly the secret"
	const key, name, chat, complaint = "a-join-key-of-twenty-letters", "Benedikta", "my phone number", "he told me things"
	s := startAdministered(t, "-log-level", "debug")
	_, created := s.Request("POST", "/api/rooms", `{"game":"bingo","options":{"turn_seconds":0},"password":"`+password+`"}`, "X-Forwarded-For", bystander)
	code, token := created.Text("code"), created.Text("token")
	ann := s.JoinFrom(bystander, code, "token", token).Welcomed()
	s.JoinFrom(troll, code, "password", wrongPassword).Await("error")
	s.JoinFrom(troll, token).Await("error")
	ben := s.JoinFrom(troll, code, "password", password, "key", key, "name", name).Welcomed()
	ben.Do("chat", "text", chat)
	match, replayKey := playMatch(ann, ben).Text("match"), ben.Welcome.Text("replay_key")
	ann.Do("set_options", "password", nextPassword, "private_replays", true, "member", nextPassword)
	s.Request("GET", "/api/matches/"+match, "", "Authorization", "Bearer "+replayKey)
	s.Request("POST", "/api/reports", roomtest.Fields("room", code, "reason", "chat", "text", complaint).String(), "X-Forwarded-For", bystander)
	ann.Do("kick", "member", ben.ID)
	s.Request("GET", "/api/admin", "", "Authorization", "Bearer "+wrongSecret, "X-Forwarded-For", troll)
	s.Admin("/rooms/"+code, "")
	s.Admin("/rooms/"+code, `{"closed":true}`)
	s.Admin("/ban", `{"address":"`+troll+`","note":"`+name+`"}`)
	s.Stop()

	var lines []roomtest.Message
	for text := range strings.Lines(s.Log()) {
		if line := (roomtest.Message{}); json.Unmarshal([]byte(text), &line) == nil {
			lines = append(lines, line)
		}
	}
	for _, want := range []map[string]string{
		{"msg": "created a room", "room": code, "from": bystander, "game": "bingo"},
		{"msg": "refused a join", "room": code, "from": troll, "why": "password_wrong"},
		{"msg": "refused a join", "room": "", "from": troll, "why": "no_room"},
		{"msg": "joined a room", "room": code, "from": troll, "member": ben.ID, "role": "player"},
		{"msg": "a match started", "room": code},
		{"msg": "a match finished", "room": code},
		{"msg": "a player sent a report", "room": code, "from": bystander},
		{"msg": "ran a command", "room": code, "from": bystander, "command": "kick", "target": ben.ID},
		{"msg": "refused a wrong admin secret", "from": troll},
		{"msg": "the operator read a room", "room": code, "from": "127.0.0.1"},
		{"msg": "the operator changed a room", "room": code, "from": "127.0.0.1"},
		{"msg": "the operator banned an address", "range": troll + "/32"},
	} {
		if !slices.ContainsFunc(lines, func(line roomtest.Message) bool { return hasFields(line, want) }) {
			t.Errorf("no line has %v", want)
		}
	}
	for _, secret := range []string{
		token, ben.Token, key, replayKey, match, password, nextPassword, wrongPassword, rig.AdminSecret, wrongSecret, name, chat, complaint,
	} {
		if strings.Contains(s.Log(), secret) {
			t.Errorf("%q is in the log", secret)
		}
	}
}

func hasFields(line roomtest.Message, want map[string]string) bool {
	for field, value := range want {
		if line.Text(field) != value {
			return false
		}
	}
	return true
}
