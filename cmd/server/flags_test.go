package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"popline/internal/roomtest"
)

func TestFlagsWinOverVariables(t *testing.T) {
	t.Setenv("POPLINE_VERSION", "1.2.3")
	t.Setenv("POPLINE_ADDR", ":1111")
	t.Setenv("POPLINE_BASE_PATH", "games/")
	t.Setenv("POPLINE_IP_LIMITS", "false")
	t.Setenv("POPLINE_ORIGINS", "https://unused.example")
	s, err := parseSettings([]string{
		"-addr", ":2222", "-origins", "https://a.example:443/games/, http://b.example:81", "-trusted-proxies", "127.0.0.1,10.0.0.0/8, ::1",
	}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	roomtest.Want(t, "settings", fmt.Sprintln(s.addr, s.edge.BasePath, s.edge.AddressLimits, s.edge.Origins, s.edge.TrustedProxies),
		":2222 /games false [https://a.example http://b.example:81] [127.0.0.1/32 10.0.0.0/8 ::1/128]\n")
}

func TestBadFlagsNameTheCause(t *testing.T) {
	for args, says := range map[string]string{
		"-adr :1":                  "-adr",
		"-ip-limits false":         "-ip-limits=false",
		"-base-path /{a}":          "/games",
		"-base-path /a/../b":       "/games",
		"-origins example.org":     "https://example.org",
		"-trusted-proxies nginx":   "127.0.0.1",
		"-max-bytes 10G":           "digits",
		"-nats-creds file":         "need -nats",
		"-backup-every 1d":         "720h",
		"-backup-keep -1":          "negative",
		"-backup a -restore b":     "one of",
		"-restore a -nats n":       "NATS's own tools",
		"-backup-every 1h -nats n": "NATS's own tools",
		"-ip-bytes-per-day 0":      "50MB",
		"-ip-bytes-per-hour lots":  "50MB",
		"-max-rooms 0":             "at least 1",
		"-match-retention -1h":     "negative",
	} {
		if _, err := parseSettings(strings.Fields(args), io.Discard); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: got %v, want it to mention %q", args, err, says)
		}
	}
}
