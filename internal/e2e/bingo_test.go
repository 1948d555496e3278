package e2e

import (
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// TestAClassPlaysWordsAcrossARestart has 64 pupils on one address, under the default limits.
func TestAClassPlaysWordsAcrossARestart(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"size":3,"lines":1,"words":true,"arrange_seconds":600,"caller":"host","claim":true}}`)
	host := s.Join(code, "token", token, "role", "spectator")
	file := "Word;Clue\r\n"
	for i := range 200 {
		file += fmt.Sprintf("낱말 %d;%s\r\n", i+1, strings.Repeat("뜻", 80))
	}
	_, reading := s.Request(http.MethodPost, "/api/bingo/words", file)
	host.Do("set_words", "words", reading.List("words"))

	pupils, cards := make([]*rig.Client, 64), make([][]int, 64)
	for i := range pupils {
		pupils[i] = s.Join(code)
	}
	host.Do("set_options", "locked", true, "chat_off", true)
	host.Do("start")
	for i, p := range pupils {
		cards[i] = slices.Sorted(slices.Values(p.Await("view").Ints("game.card")))
		p.Do("arrange", "card", cards[i])
	}
	row := cards[40][:3]
	host.Do("call", "number", row[0])
	host.Do("call", "number", row[1])
	host.Do("call", "number", row[2], "clue", true)
	for i, p := range pupils {
		p.Do("mark", "number", cards[i][0])
	}

	s.Restart()
	host = s.Join(code, "token", token)
	for i, p := range pupils {
		pupils[i] = s.Join(code, "token", p.Token)
		view := pupils[i].Welcome.Object("game")
		roomtest.Want(t, "card and marks", fmt.Sprint(view.Ints("card"), view.Ints("marks")), fmt.Sprint(cards[i], cards[i][:1]))
	}
	roomtest.Want(t, "a stranger", s.TryJoin(code).Await("error").Text("code"), "room_locked")
	wall := s.Join(code, "role", "spectator", "beside", token)
	roomtest.Want(t, "clues in a welcome", strings.Count(wall.Welcome.String(), strings.Repeat("뜻", 80)), 2)

	winner := pupils[40]
	winner.Do("mark", "number", row[1])
	winner.Do("mark", "number", row[2])
	winner.Refused("not_bingo", "claim")
	host.Do("reveal")
	winner.Do("claim")
	roomtest.Want(t, "winners", wall.Await("finished").JSON("winners"), fmt.Sprintf("[%q]", winner.ID))
}

func TestATimerCallsOpenCardsAcrossARestart(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"size":3,"lines":2,"caller":"timer","call_seconds":1,"open_cards":true}}`)
	host := s.Join(code, "token", token, "role", "spectator")
	host.Do("add_bot", "level", "easy")
	host.Do("add_bot", "level", "hard")
	host.Do("start")
	cards, first := host.Await("view").JSON("game.cards"), host.Await("called").Int("number")
	s.Restart()
	eve := s.Join(code, "role", "spectator")
	roomtest.Want(t, "first call", eve.Welcome.Int("game.called.0"), first)
	roomtest.Want(t, "cards", eve.Await("finished").JSON("cards"), cards)
}

// TestTheCoachKnowsWhatTheBotsKnow checks each note against the bot that really made the call.
func TestTheCoachKnowsWhatTheBotsKnow(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	code, token := s.Create(`{"game":"bingo","options":{"bot_delay_ms":0,"places":2}}`)
	host := s.Join(code, "token", token, "role", "spectator")
	levels := map[string]string{}
	for _, level := range []string{"hard", "expert", "expert"} {
		host.Do("add_bot", "level", level)
		levels[host.Await("joined").Text("member.id")] = level
	}
	host.Do("start")
	end := host.Await("finished")
	_, coach := s.Request(http.MethodGet, "/api/matches/"+end.Text("match")+"/coach", "")
	for i, call := range host.Heard("called") {
		note := coach.Object(fmt.Sprint("calls.", i))
		roomtest.Want(t, "level", note.Text("level"), levels[call.Text("by")])
		roomtest.Want(t, "number", note.Int("number"), call.Int("number"))
		cell := slices.Index(end.Ints("cards."+call.Text("by")), call.Int("number"))
		row, column := cell/5, cell%5
		offCell := func(line int) bool {
			return line != row && line != 5+column && (line != 10 || row != column) && (line != 11 || row+column != 4)
		}
		if lines := note.Ints("lines"); len(lines) == 0 || slices.ContainsFunc(lines, offCell) {
			t.Errorf("call %d on cell %d aims at lines %v", i, cell, lines)
		}
	}
	status, _ := s.Request(http.MethodGet, "/api/matches/none/coach", "")
	roomtest.Want(t, "an unknown match", status, http.StatusNotFound)
}

func TestAQRCodeIsDrawnOnlyForARoom(t *testing.T) {
	t.Parallel()
	s := rig.Start(t)
	status, _ := s.Request(http.MethodGet, "/api/qr?link=hello", "")
	roomtest.Want(t, "other text", status, http.StatusBadRequest)
	response, err := http.Get(s.URL + "/api/qr?link=" + s.URL + "/r/K7QM2X")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	picture, err := png.Decode(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	// From the corner inwards: the quiet zone, then the finder pattern.
	var diagonal string
	for module := range 12 {
		light, _, _, _ := picture.At(8*module+4, 8*module+4).RGBA()
		diagonal += map[bool]string{true: ".", false: "#"}[light > 0]
	}
	roomtest.Want(t, "corner", diagonal, "....#.###.#.")
}
