package bingo

import (
	"fmt"
	"time"

	"popline/room"
)

// offlineGrace is how long a player may be offline before a stand-in calls.
const offlineGrace = 10 * time.Second

// Deadline is when a stand-in takes the turn.
func (g *game) Deadline(t room.Table) (time.Time, bool) {
	if !g.running() {
		return time.Time{}, false
	}
	player, _ := t.Player(g.Turn)
	if !g.plays(g.Turn) {
		return g.botPace(), true
	}
	// A bot is held to no limit: its own delay may be longer than a turn.
	if player.Bot != "" {
		return time.Time{}, false
	}
	ends := g.turnEnds(time.UnixMilli(g.TurnBegan))
	if !player.OfflineSince.IsZero() {
		missed := max(player.OfflineSince.UnixMilli(), g.ClockBegan) + offlineGrace.Milliseconds()
		if missed = max(missed, g.botPace().UnixMilli()); ends == nil || missed < *ends {
			ends = &missed
		}
	}
	if ends == nil {
		return time.Time{}, false
	}
	return time.UnixMilli(*ends), true
}

// Jobs asks for the move of the bot whose turn it is.
func (g *game) Jobs(t room.Table) []room.Job {
	player, _ := t.Player(g.Turn)
	if player.Bot == "" {
		return nil
	}
	return []room.Job{{
		Key: fmt.Sprint(g.ID, "/", len(g.Called)), Bot: player.Bot, Seat: player.ID,
		View: g.View(t, player.ID), NotBefore: g.botPace(),
	}}
}

// botPace is the earliest that a bot or a stand-in calls.
func (g *game) botPace() time.Time {
	return time.UnixMilli(g.TurnBegan + int64(g.Rules.BotDelayMS))
}
