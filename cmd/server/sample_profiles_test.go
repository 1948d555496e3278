package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"go.uber.org/zap/zaptest"

	"popline/internal/e2e/rig"
	"popline/internal/profile"
	"popline/internal/roomtest"
	"popline/room"
)

// sampleProfile is what a sample's profiles.json holds: a way in, and all that it must give back.
type sampleProfile struct {
	Token    string `json:"token"`
	Recovery string `json:"recovery"`
	Download any    `json:"download"`
}

func (h *liveHub) profiles() *profile.Service {
	return newProfiles(backend{rooms: h.Hub, journal: h.journal}, 0, func(string) bool { return false }, zaptest.NewLogger(h.t))
}

func (h *liveHub) download(token string) (all any) {
	profiles := h.profiles()
	who, err := profiles.Authenticate(h.t.Context(), token)
	check(h.t, err)
	downloaded, err := profiles.Download(h.t.Context(), who)
	check(h.t, err)
	check(h.t, json.Unmarshal([]byte(roomtest.Fields("all", downloaded).JSON("all")), &all))
	return all
}

// writeSampleProfile plays enough rated matches to fill a page of history.
func writeSampleProfile(h *liveHub, folder string) {
	const matches = 22
	profiles := h.profiles()
	ctx, stop := context.WithCancel(h.t.Context())
	var running sync.WaitGroup
	running.Go(func() { profiles.Run(ctx) })
	token, err := profiles.Create(ctx, profile.Change{Name: new("민지"), Avatar: new("fox-3"), Listed: new(true), Puzzles: []string{"p1"}})
	check(h.t, err)

	code, host := h.create("versus", "", "")
	h.join(code, room.Join{Token: host.Token, ProfileID: profile.IDOf(token)}).Drop()
	for range matches {
		host = h.join(code, room.Join{Token: host.Token})
		rival := h.join(code, room.Join{})
		host.Do("start")
		rival.Do("leave")
	}
	var who profile.Holder
	rig.Eventually(h.t, rig.Patience, "the matches are counted", func() bool {
		public, err := profiles.Public(ctx, profile.IDOf(token))
		check(h.t, err)
		who, err = profiles.Authenticate(ctx, token)
		check(h.t, err)
		rooms, err := profiles.ListRooms(ctx, who)
		return err == nil && public.Played == matches && len(rooms) == 1
	})
	recovery, err := profiles.NewRecovery(ctx, who)
	check(h.t, err)
	stop()
	running.Wait()

	text, err := json.Marshal(sampleProfile{token, recovery, h.download(token)})
	check(h.t, err)
	check(h.t, os.WriteFile(filepath.Join(folder, "profiles.json"), append(text, '\n'), 0o644))
}

func wantSampleProfile(t *testing.T, folder string) {
	text, err := os.ReadFile(filepath.Join(folder, "profiles.json"))
	check(t, err)
	var want sampleProfile
	check(t, json.Unmarshal(text, &want))
	h := openCopy(t, folder)
	wantWithin(t, "", h.download(want.Token), want.Download)
	_, err = h.profiles().AddDevice(t.Context(), want.Recovery)
	check(t, err)
	leaders, err := h.profiles().Leaderboard(t.Context(), "versus")
	check(t, err)
	roomtest.Want(t, "leaders", len(leaders), 1)
}

func TestReleasedProfilesOpenWhole(t *testing.T) {
	samples, _ := filepath.Glob("testdata/journals/*/profiles.json")
	if len(samples) == 0 {
		t.Fatal("there are no sample profiles")
	}
	for _, path := range samples {
		wantSampleProfile(t, filepath.Dir(path))
	}
}
