package main

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/zap/zaptest"

	"popline/internal/journal"
	jsjournal "popline/internal/journal/jetstream"
	"popline/internal/journal/journaltest"
	"popline/room"
)

// TestReleasedJetStreamOpensWhole restores the streams in which the release's
// JetStream journal stored the rooms and matches of its SQLite sample.
func TestReleasedJetStreamOpensWhole(t *testing.T) {
	const dir = "testdata/journals/release-d00f0b9"
	js := journaltest.StartJetStream(t)
	restoreStreams(t, js, filepath.Join(dir, "jetstream.json.gz"))
	shared, err := jsjournal.Open(t.Context(), js, 1, journaltest.Roomy, games()...)
	check(t, err)
	h := &liveHub{Hub: room.NewHub(shared, zaptest.NewLogger(t), games()...), t: t}
	t.Cleanup(h.Close)
	wantSample(t, h, shared, filepath.Join(dir, "expected.json"))

	// The upgraded stream must drop what a removal replaces.
	entries, err := shared.Results(t.Context(), 0, journal.MaxPage)
	check(t, err)
	check(t, shared.RemoveMatch(t.Context(), entries[0].Result.Match))
	matches, err := js.Stream(t.Context(), "POPLINE_MATCHES")
	check(t, err)
	if got := matches.CachedInfo().State.Msgs; got != uint64(len(entries)) {
		t.Errorf("%d matches take %d messages", len(entries), got)
	}
}

func restoreStreams(t *testing.T, js jetstream.JetStream, path string) {
	file, err := os.Open(path)
	check(t, err)
	defer func() { check(t, file.Close()) }()
	text, err := gzip.NewReader(file)
	check(t, err)
	var streams []struct {
		Config   jetstream.StreamConfig
		Messages []*nats.Msg
	}
	check(t, json.NewDecoder(text).Decode(&streams))
	for _, stream := range streams {
		_, err := js.CreateStream(t.Context(), stream.Config)
		check(t, err)
		for _, message := range stream.Messages {
			_, err := js.PublishMsg(t.Context(), message)
			check(t, err)
		}
	}
}
