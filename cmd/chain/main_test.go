package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const twoChain = "G.....\nRG....\nRRG...\nRGBB..\n"

func TestPrintsOnlyTheNumber(t *testing.T) {
	file := filepath.Join(t.TempDir(), "field.txt")
	if err := os.WriteFile(file, []byte("RRRR.."), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		files []string
		want  string
	}{{nil, "2\n"}, {[]string{"-"}, "2\n"}, {[]string{file}, "1\n"}, {[]string{"puyop.com/s/99"}, "1\n"}} {
		var out strings.Builder
		if err := run(c.files, false, strings.NewReader(twoChain), &out); err != nil || out.String() != c.want {
			t.Errorf("%v: got %q, %v", c.files, &out, err)
		}
	}
}

func TestBadInputPrintsNothing(t *testing.T) {
	for _, c := range []struct {
		files       []string
		input, want string
	}{
		{nil, "RRGG..\nRRXG..", "line 2, column 3"},
		{nil, twoChain + strings.Repeat("\n", 2*maxInput), "too long"},
		{[]string{"no-such-file"}, "", "no-such-file"},
		{nil, "https://puyonexus.com/chainsim/chain/abc", "database"},
		{[]string{"a", "b"}, "", "one file"},
	} {
		var out strings.Builder
		err := run(c.files, false, strings.NewReader(c.input), &out)
		if err == nil || !strings.Contains(err.Error(), c.want) || out.Len() > 0 {
			t.Errorf("want an error with %q, got %v and output %q", c.want, err, &out)
		}
	}
}

func TestDrawsSteps(t *testing.T) {
	const want = `Floating puyos fall
| R  G  .  .  .  . |
| .  R  R  R  O  . |
+------------------+

Step 1: 40 points (4 puyos, power 0, colour bonus 0, group bonus 0)
| .  G  .  .  .  . |
|[R][R][R][R][O] . |
+------------------+

Chains: 1, score: 40
| .  G  .  .  .  . |
+------------------+
`
	var out strings.Builder
	if err := run(nil, true, strings.NewReader("RG.... .RRRO."), &out); err != nil || out.String() != want {
		t.Errorf("error %v, output\n%s", err, &out)
	}
}
