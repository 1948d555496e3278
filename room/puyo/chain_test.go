package puyo

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests. Flags on the command line, such as -rapid.seed=0 for a random seed, still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

type knownCase struct {
	Field      []string
	Chains     int
	Score      *int
	StepScores []int `json:"step_scores"`
	Final      *Field
}

func readCases(t testing.TB, path string) (cases []knownCase, fields []Field) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var c knownCase
		if err := decoder.Decode(&c); err != nil {
			t.Fatal(err)
		}
		cases, fields = append(cases, c), append(fields, mustParse(t, strings.Join(c.Field, "\n")))
	}
	if len(cases) == 0 {
		t.Fatalf("%s holds no cases", path)
	}
	return cases, fields
}

func mustParse(t testing.TB, text string) Field {
	t.Helper()
	f, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func stepByStep(f Field) (r Result, scores []int) {
	for r.Final = f.Settled(); ; r.Chains++ {
		step, popped := r.Final.Pop(r.Chains + 1)
		if !popped {
			return r, scores
		}
		r.Final, r.Score, scores = step.After, r.Score+step.Score, append(scores, step.Score)
	}
}

func checkCases(t *testing.T, path string) {
	t.Helper()
	cases, fields := readCases(t, path)
	for i, c := range cases {
		got := fields[i].Resolve()
		if got.Chains != c.Chains || c.Score != nil && got.Score != *c.Score || c.Final != nil && got.Final != *c.Final {
			t.Errorf("%s:%d: Resolve gives %d chains and %d points, leaving\n%v", path, i+1, got.Chains, got.Score, got.Final)
		}
		if stepped, scores := stepByStep(fields[i]); stepped != got || c.Score != nil && !slices.Equal(scores, c.StepScores) {
			t.Errorf("%s:%d: Pop scores %v, want %v", path, i+1, scores, c.StepScores)
		}
	}
}

func TestKnownChains(t *testing.T) { checkCases(t, "testdata/chains.jsonl") }

func TestPublicChains(t *testing.T) {
	dir := os.Getenv("POPLINE_PUBLIC_DATA")
	if dir == "" {
		t.Skip("these cases belong to their authors: set POPLINE_PUBLIC_DATA to a folder that holds them")
	}
	checkCases(t, filepath.Join(dir, "boj11559.jsonl"))
	checkCases(t, filepath.Join(dir, "fields.jsonl"))
}

func TestResolveMatchesFloodFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t)
		f := g.field()
		if got, want := f.Resolve(), g.resolve(); got != want {
			t.Fatalf("field\n%v\ngot %+v\nwant %+v", f, got, want)
		}
	})
}

func TestPopMatchesFloodFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, number := anyGrid(t), rapid.IntRange(1, 19).Draw(t, "step")
		g.fall()
		f := g.field()
		step, popped := f.Pop(number)
		if want := g.pop(number); step.Score != want || popped != (want > 0) {
			t.Fatalf("score %d, want %d, on\n%v", step.Score, want, f)
		}
		grouped := 0
		for _, group := range step.Groups {
			grouped += group.Size
		}
		if grouped != step.Puyos {
			t.Fatalf("groups %v do not add up to %d puyos", step.Groups, step.Puyos)
		}
		for _, p := range step.Cells {
			f.Set(p, Empty)
		}
		if f != g.field() || popped && step.After != f.Settled() {
			t.Fatalf("cells %v leave\n%v\nwant\n%v", step.Cells, f, g.field())
		}
	})
}

func TestPopShowsItsArithmetic(t *testing.T) {
	step, _ := mustParse(t, "RR.GGO RRRGGO").Pop(3)
	groups := []Group{{Red, 5}, {Green, 4}}
	if step.Puyos != 9 || step.Power != 16 || step.ColourBonus != 3 || step.GroupBonus != 2 || step.Score != 1890 ||
		len(step.Cells) != 11 || !slices.Equal(step.Groups, groups) {
		t.Errorf("got %+v", step)
	}
}

func TestPlayingDoesNotAllocate(t *testing.T) {
	examples := Examples()
	long, low := examples[len(examples)-1].Field, mustParse(t, "RRRGG.")
	triggers := make([]Trigger, 0, 30)
	allocations := testing.AllocsPerRun(10, func() {
		long.Resolve()
		low.Place(Pair{Red, Green}, Move{})
		Fire(low.Triggers(triggers))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestExamples(t *testing.T) {
	want := map[string]int{"two": 2, "stairs": 5, "sandwich": 5, "nuisance": 4, "rainbow": 5, "hidden": 2, "ten": 10, "long": 19}
	got := map[string]int{}
	for _, e := range Examples() {
		got[e.ID] = e.Chains
		if e.Field != e.Field.Settled() {
			t.Errorf("%s has floating puyos", e.ID)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
