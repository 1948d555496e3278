package bingo_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"popline/ai"
	"popline/internal/roomtest"
	"popline/room"
	"popline/room/bingo"
)

// TestHiddenCardsChangeNothingElse plays a match, and at each turn compares it
// with a twin in which every card but the caller's has been shuffled.
func TestHiddenCardsChangeNothingElse(t *testing.T) {
	kind, random := bingo.Kind(ai.BingoBots()...), rand.New(rand.NewPCG(1, 2))
	options, err := kind.Options(nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	table := room.Table{Options: options}
	for _, level := range ai.BingoLevels {
		table.Players = append(table.Players, room.Player{ID: room.MemberID(level), Bot: level})
	}
	game := kind.New()
	decide := func(in room.Input) {
		in.Table, in.Rand, in.Now = table, random, time.UnixMilli(0)
		events, err := game.Decide(in)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range slices.DeleteFunc(events, func(e room.Event) bool { return e.Type == "" }) {
			if err := game.Apply(e); err != nil {
				t.Fatal(err)
			}
		}
	}
	move := func(g room.Game) room.Command {
		job := g.Jobs(table)[0]
		bot := kind.Bots[slices.Index(ai.BingoLevels, job.Bot)]
		command, err := bot.Think(t.Context(), room.Task{View: job.View, Rand: rand.New(rand.NewPCG(3, 4))})
		if err != nil {
			t.Fatal(err)
		}
		return command
	}
	view := func(g room.Game, viewer room.MemberID) string {
		return roomtest.Fields("view", g.View(table, viewer)).String()
	}

	decide(room.Input{Cause: room.Start, Match: "match"})
	for len(game.Jobs(table)) > 0 {
		caller := game.Jobs(table)[0].Seat
		twin := withOtherCardsShuffled(t, kind, game, caller, random)
		for _, p := range table.Players {
			roomtest.Want(t, "view of "+p.Bot+" is unchanged", view(twin, p.ID) == view(game, p.ID), p.ID == caller)
		}
		roomtest.Want(t, "spectator's view", view(twin, ""), view(game, ""))
		roomtest.Want(t, "move", string(move(twin).Data), string(move(game).Data))
		decide(room.Input{Cause: room.Commanded, By: caller, Command: move(game)})
	}
}

func withOtherCardsShuffled(t *testing.T, kind room.Kind, game room.Game, keep room.MemberID, random *rand.Rand) room.Game {
	var saved roomtest.Message
	if err := json.Unmarshal([]byte(roomtest.Fields("game", game.Checkpoint()).JSON("game")), &saved); err != nil {
		t.Fatal(err)
	}
	for id := range saved.Object("cards") {
		if card := saved.List("cards." + id); id != string(keep) {
			random.Shuffle(len(card), func(i, j int) { card[i], card[j] = card[j], card[i] })
		}
	}
	twin := kind.New()
	if err := json.Unmarshal([]byte(saved.String()), twin.Checkpoint()); err != nil {
		t.Fatal(err)
	}
	return twin
}
