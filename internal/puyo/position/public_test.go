package position

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"popline/room/puyo"
)

func TestPublicLinks(t *testing.T) {
	dir := os.Getenv("POPLINE_PUBLIC_DATA")
	if dir == "" {
		t.Skip("these links belong to their authors: set POPLINE_PUBLIC_DATA to a folder that holds links.jsonl")
	}
	data, err := os.ReadFile(filepath.Join(dir, "links.jsonl"))
	if err != nil || len(data) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for line := range strings.Lines(string(data)) {
		var want struct {
			Link  string
			Field puyo.Field
			Pairs *string
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		got, err := Read([]byte(want.Link))
		pairs := ""
		for _, pair := range got.Pairs {
			pairs += pair.String()
		}
		if err != nil || got.Field != want.Field || want.Pairs != nil && pairs != *want.Pairs {
			t.Errorf("%s: error %v, position\n%s", want.Link, err, got.Text())
		}
		if played := len(got.Landings()); played != len(got.Moves) {
			t.Errorf("%s: only %d of %d moves can be played", want.Link, played, len(got.Moves))
		}
	}
}
