package names

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t Lee\n":                               "Ann Lee",
		"\u3000민수\u00a0":                               "민수",
		"\u1106\u1175\u11ab":                           "민",
		"Zoe\u200b\u0308":                              "Zoë",
		"A\u200dn\u200cn\u2060\ufeff\u00ad":            "Ann",
		"\u202eAnn\ufe0f\U000e0041":                    "Ann",
		"\u3164\u2800\u115f\u034f\x00\u2d7f\U00016fe4": "",
		"\u0301\u0301":                                 "",
		"\u200d😀\u200d":                                "😀",
		"<b>&amp;":                                     "<b>&amp;",
		"x" + strings.Repeat("\u0336", 50):             "x" + strings.Repeat("\u0336", 4),
	} {
		if got := Clean(typed); got != want {
			t.Errorf("Clean(%+q) = %+q, want %+q", typed, got, want)
		}
	}
	for _, kept := range []string{"👩\u200d👩\u200d👧", "👩🏽\u200d🚀", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "🇰🇷", "नमस्ते", "น้ำ", "محمد"} {
		if got := Clean(kept); got != kept {
			t.Errorf("Clean(%+q) = %+q", kept, got)
		}
	}
}

func TestCleanLine(t *testing.T) {
	for typed, want := range map[string]string{
		"\ta\nb  <i>\n":                    "a b  <i>",
		"\u202eolleh":                      "olleh",
		"می\u200cخواهم":                    "می\u200cخواهم",
		"x" + strings.Repeat("\u0336", 50): "x" + strings.Repeat("\u0336", 4),
	} {
		if got := CleanLine(typed); got != want {
			t.Errorf("CleanLine(%+q) = %+q, want %+q", typed, got, want)
		}
	}
}

func TestLook(t *testing.T) {
	for _, alike := range [][2]string{
		{"Ann", "ANN"}, {"Ann", "Аnn"}, {"Ann", "Ａｎｎ"}, {"Ann", "𝐀𝐧𝐧"}, {"Bill", "BiII"}, {"Bob", "B0b"}, {"Tom", "TOM"},
		{"カナ", "ｶﾅ"}, {"カナ", "力ナ"}, {"❤", "❤\ufe0f"},
	} {
		if Look(alike[0]) != Look(alike[1]) {
			t.Errorf("%q passes beside %q", alike[0], alike[1])
		}
	}
	for _, unlike := range [][2]string{{"Ann", "Anna"}, {"민수", "민주"}, {"はな", "ばな"}, {"Zoe", "Zoë"}, {"😀", "😁"}} {
		if Look(unlike[0]) == Look(unlike[1]) {
			t.Errorf("%q is taken for %q", unlike[0], unlike[1])
		}
	}
}

func FuzzDistinct(f *testing.F) {
	for _, seed := range []string{"", "Ann", strings.Repeat("가", 40), strings.Repeat("👩\u200d👩\u200d👧", 30), strings.Repeat("😀\u200d", 200), "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, wanted string) {
		random, taken := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
		for range countUpTo + 5 {
			name := Distinct(wanted, english, random, func(look string) bool { return taken[look] })
			if name == "" || name != Clean(name) || taken[Look(name)] || !utf8.ValidString(name) || uniseg.GraphemeClusterCount(name) > maxLength {
				t.Fatalf("%+q became %+q", wanted, name)
			}
			taken[Look(name)] = true
		}
	})
}
