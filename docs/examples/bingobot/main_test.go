package main

import (
	"slices"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestMain(m *testing.M) { rig.Main(m) }

func TestBotPlaysAMatch(t *testing.T) { playMatch(t, play) }

func playMatch(t *testing.T, play func(link string) (won bool, err error)) {
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"bot_delay_ms":0,"turn_seconds":0}}`)
	host := s.Join(code, "token", token, "role", "spectator")
	result := make(chan bool, 1)
	go func() {
		won, err := play(s.URL + "/r/" + code)
		if err != nil {
			t.Error(err)
		}
		result <- won
	}()
	bot := host.Await("joined").Text("member.id")
	host.Do("add_bot", "level", "easy")
	host.Do("start")
	winners := host.Await("finished").List("winners")
	roomtest.Want(t, "the bot's idea of who won", <-result, slices.Contains(winners, any(bot)))
	for _, call := range host.Heard("called") {
		roomtest.Want(t, "a stand-in called", call.JSON("stand_in"), "false")
	}
}
