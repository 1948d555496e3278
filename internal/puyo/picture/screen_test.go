package picture_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"popline/internal/puyo/api"
	"popline/internal/puyo/picture"
	"popline/internal/puyo/position"
	"popline/internal/roomtest"
	"popline/room/puyo"
	"popline/room/puyo/lab"
)

// screen is the part of a room's view that an export must keep.
type screen struct {
	Start, Field         puyo.Field
	Pairs                []puyo.Pair
	Moves                []puyo.Move
	Goal                 *position.Goal
	Played, Chain, Score int
	Steps                []struct{ Score int }
}

func look(t *testing.T, r *roomtest.Room) (s screen) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.Peek().JSON("game")), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s screen) String() string {
	whole := position.Position{Field: s.Start, Pairs: s.Pairs, Moves: s.Moves, Goal: s.Goal}
	return fmt.Sprint(whole.Text(), s.Field, s.Played, s.Chain, s.Score, s.Steps)
}

// export asks as the Share tab does.
func (s screen) export(t *testing.T) (formats struct{ Text, Puyop, Ishikawapuyo, Nexus, Code string }) {
	t.Helper()
	body := roomtest.Fields("field", s.Start, "pairs", s.Pairs, "moves", s.Moves, "goal", s.Goal,
		"screen", roomtest.Fields("played", s.Played, "chain", s.Chain, "field", s.Field))
	answer := httptest.NewRecorder()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(body.String()))
	request.Header.Set("Content-Type", "application/json")
	if err := api.Routes(nil, nil)["POST /api/puyo/export"](answer, request); err != nil {
		t.Fatalf("%v, for\n%v", err, s)
	}
	if err := json.Unmarshal(answer.Body.Bytes(), &formats); err != nil {
		t.Fatal(err)
	}
	return formats
}

// act does one thing that a player might. The room may refuse it.
func act(ann *roomtest.Client, random *rand.Rand) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	cell := []int{puyo.Rows - 1 - random.IntN(5), random.IntN(puyo.Columns)}
	// Two colours and three columns make for many chains.
	pairs := make([]string, 12)
	for i := range pairs {
		pairs[i] = pick("RR", "RG", "GG", "GR")
	}
	example := puyo.Examples()[random.IntN(len(puyo.Examples()))].Field.String()
	commands := [][]any{
		{"set_field", "text", example + "\nPairs: " + strings.Join(pairs, " "), "interrupt", true},
		{"set_pairs", "pairs", pairs},
		{"set_goal", "goal", position.Goal{Kind: position.PopPuyos, Colour: random.IntN(8), N: 1 + random.IntN(9)}},
		{"paint", "cells", [][]int{cell}, "colour", pick("R", "G", "O", "."), "stroke", random.IntN(3)},
		{"insert", "cell", cell, "colour", pick("R", "G", ".")},
		{pick("mirror", "clear", "rewind", "play_moves", "stop")},
		{pick("undo", "redo"), "interrupt", true},
		{"go_to", "by", -1 - random.IntN(3), "interrupt", true},
		{"next_move"},
		{"pause"},
		{"seek", "by", 1},
		{"seek", "step", random.IntN(4)},
	}
	for range 8 {
		commands = append(commands, []any{"place", "column", random.IntN(3), "rotation", random.IntN(4)})
	}
	command := commands[random.IntN(len(commands))]
	ann.Try(command[0].(string), command[1:]...)
	if command[0] == "seek" && random.IntN(2) == 0 && ann.Try("seek", "step", 0).Type() == "ack" {
		ann.Do("resolve")
	}
	roomtest.Wait(time.Duration(random.IntN(1500)) * time.Millisecond)
}

func read(t *testing.T, text string) position.Position {
	t.Helper()
	p, err := position.Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func checkPictures(t *testing.T, s screen, p position.Position) {
	t.Helper()
	want := picture.Seen{Field: s.Field, Pairs: len(s.Pairs) - s.Played, Chain: s.Chain, Score: s.Score}
	ending := want
	if shown, _ := p.Shown(); shown.Phase == "" {
		// A chain that has not begun has its tally from the Steps tab, and the GIF plays it.
		want.Chain = len(s.Steps)
		for _, step := range s.Steps {
			want.Score += step.Score
		}
		ending = want
		ending.Field = s.Field.Resolve().Final
	}
	roomtest.Want(t, "PNG", picture.SeenInPNG(p), want)
	roomtest.Want(t, "end of the GIF", picture.SeenAtEndOfGIF(p), ending)
}

func TestEveryExportReadsBackAsWhatIsOnScreen(t *testing.T) {
	var screens []screen
	for seed := range uint64(3) {
		roomtest.Run(t, lab.Kind(), "", func(t *testing.T, r *roomtest.Room) {
			ann, random := r.Host("Ann"), rand.New(rand.NewPCG(seed, 0))
			for range 80 {
				act(ann, random)
				screens = append(screens, look(t, r))
			}
		})
	}
	kinds := map[string]bool{}
	roomtest.Run(t, lab.Kind(), "", func(t *testing.T, r *roomtest.Room) {
		bob := r.Host("Bob")
		for _, s := range screens {
			formats, coming := s.export(t), s.Pairs[s.Played:]
			for text, want := range map[string]position.Position{
				formats.Text:         {Field: s.Field, Pairs: coming, Goal: s.Goal},
				formats.Ishikawapuyo: {Field: s.Field, Pairs: coming, Goal: s.Goal},
				formats.Puyop:        {Field: s.Field, Pairs: coming},
				formats.Nexus:        {Field: s.Field},
			} {
				roomtest.Want(t, text, read(t, text).Text(), want.Text())
			}
			p := read(t, formats.Code)
			checkPictures(t, s, p)
			bob.Do("set_field", "text", formats.Code)
			roomtest.Wait(time.Second)
			roomtest.Want(t, "a room opened from "+formats.Code, look(t, r).String(), s.String())

			shown, over := p.Shown()
			kinds[fmt.Sprintf("moved %t, %s, over %t", s.Played > 0, shown.Phase, over)] = true
		}
	})
	// With and without a move: no chain, and before one, at a pop, at a fall and after it.
	roomtest.Want(t, fmt.Sprint("kinds of moment in ", kinds), len(kinds), 10)

	midChain := screens[slices.IndexFunc(screens, func(s screen) bool { return s.Played > 0 && s.Chain == 1 && len(s.Steps) > 1 })]
	file, err := picture.PNG(read(t, midChain.export(t).Code))
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	roomtest.Want(t, "the PNG's pixels", picture.FieldIn(drawn, 0), midChain.Field)
}
