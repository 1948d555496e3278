package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestTheReleasedBotStillPlays runs this example as it was released, which
// stands for every program that was written against that protocol.
func TestTheReleasedBotStillPlays(t *testing.T) {
	program := filepath.Join(t.TempDir(), "bingobot.exe")
	if output, err := exec.Command("go", "build", "-o", program, "./testdata/release").CombinedOutput(); err != nil {
		t.Fatalf("building the released bot: %v\n%s", err, output)
	}
	playMatch(t, func(link string) (bool, error) {
		output, err := exec.CommandContext(t.Context(), program, link).CombinedOutput()
		t.Logf("the bot said: %s", output)
		return strings.Contains(string(output), "win? true"), err
	})
}
