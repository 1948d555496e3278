package names

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestMadeUpNamesFollowTheLanguage(t *testing.T) {
	const latin = `^[A-Z][a-z]+ [A-Z][a-z]+$`
	for tag, want := range map[string]struct{ nickname, bot string }{
		"":      {latin, "Hard bot"},
		"kok":   {latin, "Hard bot"},
		"ko":    {`^\p{Hangul}+ \p{Hangul}+$`, "숙련 봇"},
		"JA-jp": {`^[\p{Han}\p{Hiragana}]+[\p{Katakana}ー]+$`, "上級ボット"},
	} {
		language, shape := ParseLanguage(tag), regexp.MustCompile(want.nickname)
		random := rand.New(rand.NewPCG(1, 1))
		for range 200 {
			if name := Distinct(" ", language, random, func(string) bool { return false }); !shape.MatchString(name) {
				t.Fatalf("%q gave the nickname %q", tag, name)
			}
		}
		if got := language.Bot("hard"); got != want.bot {
			t.Errorf("%q names a bot %q, want %q", tag, got, want.bot)
		}
	}
	if got := korean.Bot("wild"); got != "Wild 봇" {
		t.Errorf("a level with no translation is named %q", got)
	}
}
