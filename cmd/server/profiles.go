package main

import (
	"time"

	"go.uber.org/zap"

	bingoapi "popline/internal/bingo/api"
	"popline/internal/profile"
)

// botRatings follow from the bots' results against each other, which docs/profiles.md gives.
var botRatings = map[string]map[string]float64{
	"bingo":  {"easy": 950, "hard": 1500, "expert": 1640},
	"versus": {"easy": 700, "normal": 1500, "hard": 1900, "expert": 2260},
}

func newProfiles(back backend, roomLife time.Duration, rude func(string) bool, log *zap.Logger) *profile.Service {
	profiles := profile.New(profile.Config{
		Store: back.journal, Rooms: back.rooms, Log: log, BotRatings: botRatings, RoomLife: roomLife, Rude: rude,
		Owned: []string{bingoapi.SavedLists, profile.Reports},
	})
	back.rooms.WatchMemberships(profiles.NoteMembership)
	return profiles
}
