package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"popline/internal/puyo/search"
)

func arena(t *testing.T, commandLine string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), strings.Fields(commandLine), console{&out, io.Discard}); err != nil {
		t.Fatalf("%s: %v", commandLine, err)
	}
	return out.String()
}

func report[R any](t *testing.T, commandLine string) (r R) {
	t.Helper()
	if err := json.Unmarshal([]byte(arena(t, commandLine)), &r); err != nil {
		t.Fatalf("%s: %v", commandLine, err)
	}
	return r
}

func TestChainReportHasTheFixedNames(t *testing.T) {
	got := report[map[string]any](t, "chain -level easy -games 3 -json")
	for _, name := range []string{"games", "mean_chain", "mean_score", "share_10_chain", "share_100k", "cpu_ms_per_move"} {
		if _, isNumber := got[name].(float64); !isNumber {
			t.Errorf("%s is %v", name, got[name])
		}
	}
}

func TestSeedsDecideTheGames(t *testing.T) {
	for command, result := range map[string]string{
		"chain -level easy -games 30":        "mean_score",
		"bingo -levels easy,easy -games 199": "mean_calls",
	} {
		play := func(seed string) any { return report[map[string]any](t, command+" -json -seed "+seed)[result] }
		if first, again, other := play("1"), play("1"), play("2"); first != again || first == other {
			t.Errorf("%s: seed 1 gives %v and %v, and seed 2 gives %v", command, first, again, other)
		}
	}
}

func TestTiesToTheCallerLeaveOneWinner(t *testing.T) {
	// With every line needed, all cards finish on the last call.
	const command = "bingo -levels easy,hard -size 3 -lines 8 -games 1 -json -ties "
	for ties, want := range map[string]float64{"share": 0.5, "caller": 1} {
		if r := report[bingoReport](t, command+ties); r.MeanCalls != 9 || r.Players[0].Share != want {
			t.Errorf("%s: got %+v", ties, r)
		}
	}
}

func TestReportsForPeople(t *testing.T) {
	for command, want := range map[string]string{"chain -level easy -games 1": "Mean score", "bingo -games 1": "% of wins"} {
		if got := arena(t, command); !strings.Contains(got, want) || strings.Contains(got, "NaN") {
			t.Errorf("%s prints\n%s", command, got)
		}
	}
}

func TestTunePrintsNewWeights(t *testing.T) {
	if report[search.Weights](t, "tune -steps 3 -width 1") == search.Tuned() {
		t.Error("tuning changed nothing")
	}
}

func TestTrainSavesANetworkThatItCanGoOnFrom(t *testing.T) {
	t.Chdir(t.TempDir())
	arena(t, "train -steps 2 -out first.bin")
	arena(t, "train -steps 2 -from first.bin -out second.bin")
	first, firstErr := readNetwork("first.bin")
	second, secondErr := readNetwork("second.bin")
	if err := errors.Join(firstErr, secondErr); err != nil || *first == *second {
		t.Errorf("the second run changed nothing (%v)", err)
	}
}

func TestBadCommandLinesAreNamed(t *testing.T) {
	for commandLine, want := range map[string]string{
		"":                        "give a command",
		"chess":                   `"chess"`,
		"chain hard":              `"hard" is not a flag`,
		"chain -level best":       `"best"`,
		"chain -games 0":          "-games",
		"chain -seed -1":          "-seed",
		"chain -effort NaN":       "-effort",
		"bingo -levels hard":      "-levels",
		"bingo -levels hard,":     `no level ""`,
		"bingo -size 8":           "-size",
		"bingo -pool 24":          "-pool",
		"bingo -ties nobody":      "-ties",
		"tune -from no-such-file": "no-such-file",
		"train -from main.go":     "main.go: a network takes",
		"train -out no/such/dir":  "no/such/dir",
		"train -rate 2":           "-rate",
		"tune -steps 1 -width 0":  "-width",
	} {
		err := run(t.Context(), strings.Fields(commandLine), console{io.Discard, io.Discard})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", commandLine, err)
		}
	}
}

func TestInterruptedSeriesReportsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	if err := run(ctx, []string{"bingo"}, console{&out, io.Discard}); !errors.Is(err, context.Canceled) || out.Len() > 0 {
		t.Errorf("got %v and %q", err, &out)
	}
}

func TestIntervals(t *testing.T) {
	var s sample
	for i := range 100 {
		s.addIf(i < 90)
	}
	near := func(a, b interval) bool { return math.Abs(a[0]-b[0])+math.Abs(a[1]-b[1]) < 0.0002 }
	if mean, share := s.meanInterval(), s.shareInterval(); !near(mean, interval{0.8409, 0.9591}) || !near(share, interval{0.8256, 0.9448}) {
		t.Errorf("got %v and %v", mean, share)
	}
}
