package position

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"popline/room"
)

const rows = "Y.....\nGPO..B\n"

// links were worked out from each format's description, not by this package's writers.
var links = map[string]string{
	"https://www.puyop.com/s/w00lM3":                                  rows,
	"https://www.puyop.com/s/w00lM3_1qn0":                             rows + "Pairs: RG PY\nMoves: 3-right\n",
	"https://www.puyop.com/s/_eS":                                     "......\nPairs: BP\nMoves: 6-left\n",
	"https://ishikawapuyo.net/simu/pe.html?w00lM3":                    rows,
	"https://ishikawapuyo.net/simu/ps.html?w00lM3_cgI1":               rows + "Pairs: RG PY\nMoves: 3-right\n",
	"http://ips.karou.jp/simu/pn.html?w00lM3_c1__R25":                 rows + "Pairs: RG\nGoal: pop a group of 5 or more green puyos\n",
	"https://ishikawapuyo.net/simu/pn.html?w00lM3___c7.":              rows + "Goal: pop exactly 62 coloured puyos\n",
	"https://ishikawapuyo.net/simu/pe.html?~4.256003":                 rows,
	"https://ishikawapuyo.net/simu/pe.html?~400000256003_c1_":         rows + "Pairs: RG\n",
	"https://ishikawapuyo.net/simu/pe.html?~1..03":                    "R.....\n......\n.B....\n",
	"https://www.pndsng.com/puyo/index.html?a66da5efga2c":             rows,
	"https://puyonexus.com/chainsim/?w=6&h=12&chain=600000781005":     rows,
	"https://puyonexus.com/chainsim/?chain=600000781005":              rows,
	"http://www.inosendo.com/puyo/rensim/??600000781005":              rows,
	"https://ishikawapuyo.net/simu/pv.html?w00lM3_cgI1":               rows + "Pairs: RG PY\nMoves: 3-right\n",
	"https://puyonexus.com/chainsim/??600000781005":                   rows,
	pon2 + "mode=0&field=0_y.....gpo..b&steps&goal=_":                 rows,
	pon2 + "field=0_b..&steps=rg34py&goal=0_0_2_1_":                   "...B..\nPairs: RG PY\nMoves: 3-right\nGoal: make a chain of 2 or more\n",
	pon2 + "field=0_&goal=_0&steps=rg1Nby6Spp21":                      "......\nPairs: RG BY PP\nMoves: 1-up 6-down 2-left\nGoal: clear all puyos\n",
	"https://games.example/popline/p/" + withCheck("1w00lM3-1q-v012"): rows + "Pairs: RG\nMoves: 3-right\nGoal: make a chain of 12 or more\n",
}

const pon2 = "https://24ik.github.io/pon2/stable/studio/?"

func withCheck(body string) string { return body + checkOf(body) }

func mustRead(t testing.TB, text string) Position {
	t.Helper()
	p, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func asPasted(link string) []string {
	_, bare, _ := strings.Cut(link, "://")
	var notepad []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + link + "\r\n")) {
		notepad = append(notepad, byte(unit), byte(unit>>8))
	}
	host, path, _ := strings.Cut(bare, "/")
	forms := []string{
		bare, strings.TrimPrefix(bare, "www."), strings.ToUpper(host) + "/" + path, string(notepad),
		url.QueryEscape(link), "https://out.example/?to=" + url.QueryEscape(url.QueryEscape(link)) + "&from=chat",
		strings.NewReplacer("_", "%5F", "~", "%7e").Replace(link), strings.ReplaceAll(link, "&", "&amp;"),
		strings.ReplaceAll(link, "_", `\_`), strings.ReplaceAll(link, "/", "/\u200b"),
	}
	for _, around := range []string{
		"%s", " \t%s\r\n\n", `"%s"`, "<%s>", "`%s`", "**%s**", "“%s”", "(%s).", "[mine](%s)", "[%[1]s](%[1]s)",
		"[url]%s[/url]", "Try %s, it is good", "Have you seen %s?", "Look: %s.", "これ%sです。", "%s을 보세요", "%s#top",
		"%s&fbclid=x1", "My chain\n%s\nEnjoy!", "%s,,", "%s🎉",
	} {
		forms = append(forms, fmt.Sprintf(around, link))
	}
	return forms
}

func TestReadsLinksAsPasted(t *testing.T) {
	for link, want := range links {
		for _, text := range asPasted(link) {
			if got, err := Read([]byte(text)); err != nil || got.Text() != want {
				t.Errorf("%q: error %v, position\n%s", text, err, got.Text())
			}
		}
	}
}

func TestReadsEachOfPon2sGoals(t *testing.T) {
	for code, want := range map[string]string{
		"0_0_3_0_":  "make a chain of exactly 3",
		"0_0_3_1_1": "make a chain of 3 or more and clear all nuisance puyos",
		"1_0_2_0_":  "pop exactly 2 colours in one step",
		"2_2_10_1_": "pop 10 or more coloured puyos in one step",
		"3_3_1_0_":  "pop exactly 1 group of red puyos in one step",
		"4_4_6_0_":  "pop a group of exactly 6 green puyos",
		"5_0_1_0_":  "pop exactly 1 colour",
		"6_5_8_1_":  "pop 8 or more blue puyos",
		"6_1_1_0_":  "pop exactly 1 nuisance puyo",
		"_6":        "clear all yellow puyos",
		"_7":        "clear all purple puyos",
	} {
		if got := mustRead(t, pon2+"field=0_r&steps=rg&goal="+code).Goal.String(); got != want {
			t.Errorf("%s: got %q", code, got)
		}
	}
}

func TestReadsText(t *testing.T) {
	const full = rows + "Pairs: RG PY\nMoves: 3-right\nGoal: clear all red puyos\n"
	for text, want := range map[string]string{
		strings.ToUpper(full): full,
		"```\r" + strings.ReplaceAll(full, "\n", "\r") + "```": full,
		"pairs： ｒｇ, py\n" + rows:                               rows + "Pairs: RG PY\n",
		"Seen at https://example.org/puyo\n" + rows:            rows,
		"From puyonexus.com/chainsim/chain/abc\n" + rows:       rows,
		rows + "https://www.puyop.com/s/w00lM3_10":             rows + "Pairs: RG\n",
		"Goal: win the next tournament\n" + rows:               rows,
		"Pairs: none today\nMoves: see the video\n" + rows:     rows,
		rows + "Goal: pop exactly 1 red puyos":                 rows + "Goal: pop exactly 1 red puyo\n",
		pon2 + "field=0_ryb...":                                "RYB...\n",
		"..RG..\nexample.org/p/" + withCheck("10-1q--1s0"):     "......\nPairs: RG\nMoves: 3-right\n",
		" " + withCheck("1w00lM3") + "\n":                      rows,
	} {
		if got := mustRead(t, text).Text(); got != want {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
}

func TestTerminalColoursDoNotHideALine(t *testing.T) {
	const plain = rows + "Pairs: RG\nGoal: clear all puyos\n"
	if got := mustRead(t, strings.Replace(plain, "Goal", "\x1b[1;32mGoal\x1b[0m", 1)).Text(); got != plain {
		t.Errorf("read as\n%s", got)
	}
}

// A published link must open the same position for ever.
func TestCodeIsStable(t *testing.T) {
	if got := mustRead(t, rows+"Pairs: RG\nMoves: 3-right\nGoal: make a chain of 12 or more").Code(); got != "1w00lM3-1q-v012zQ" {
		t.Errorf("got %s", got)
	}
}

var refused = map[string]string{
	"": "no_rows", "RRGG.\n" + rows: "row_width", strings.Repeat(" ", maxText) + "puyop.com/s/1": "too_long",
	"https://example.org/s/123":                           "link_unknown",
	"https://www.puyop.com/about":                         "link_unknown",
	"https://notpuyop.com/s/1":                            "link_unknown",
	"https://puyonexus.com/wiki/Stairs":                   "link_unknown",
	"https://puyonexus.com/chainsim/chain/x1Y2z":          "link_stored",
	"https://puyonexus.com/chainsim/?w=8&h=12&chain=44":   "link_size",
	"https://puyonexus.com/chainsim/?w=6&h=26&chain=44":   "link_size",
	"puyop.com/s/" + strings.Repeat("9", 40):              "link_size",
	"pndsng.com/puyo/index.html?a78b":                     "link_size",
	"pndsng.com/puyo/index.html?a99999999999999999999":    "link_size",
	"https://puyonexus.com/chainsim/?w=6&h=12&chain=4434": "link_cell",
	"puyop.com/s/97":                                      "link_cell",
	"pndsng.com/puyo/index.html?a77h":                     "link_cell",
	"ishikawapuyo.net/simu/pe.html?~118":                  "link_cell",
	"puyop.com/s/9é9":                                     "link_character",
	"puyop.com/s/9_1":                                     "link_damaged",
	"puyop.com/s/9abc…":                                   "link_damaged",
	"ishikawapuyo.net/simu/pn.html?9_c1__u0":              "link_damaged",
	"example.org/p/" + withCheck("1w00lM3")[:7]:           "link_damaged",
	"example.org/p/" + withCheck("2w00lM3"):               "link_version",
	pon2 + "mode=0":                                       "link_unknown",
	pon2 + "field=3_rr~gg&steps&goal=_":                   "link_rules",
	pon2 + "field=0_rh&steps&goal=_":                      "link_cell",
	pon2 + "field=0_" + strings.Repeat("r", 79):           "link_size",
	pon2 + "field=0_yy.b...":                              "link_damaged",
	pon2 + "field=0_r&steps=rgb":                          "link_damaged",
	pon2 + "field=0_r&steps=rg3":                          "link_damaged",
	pon2 + "field=0_r&steps=rg&goal=0_0_2":                "link_damaged",
	pon2 + "field=0_r&steps=rg&goal=0_…":                  "link_damaged",
	pon2 + "field=0_r&steps=rgo1_0_0_0_0_0o":              "link_step",
	pon2 + "field=0_r&steps=rgé":                          "link_character",
	pon2 + "field=0_r&steps=rg35":                         "bad_placement",
	pon2 + "field=0_r&steps=rg67":                         "bad_placement",
	pon2 + "field=0_r&steps=rgby3N":                       "move_gap",
	pon2 + "field=0_r&steps=rg&goal=2_3_4_0_0":            "link_goal",
	pon2 + "field=0_r&steps=rg&goal=7_0_1_0_":             "bad_goal",
	"example.org/p/" + withCheck("10-1q--2s0"):            "bad_moment",
	"puyop.com/s/9_U0":                                    "bad_pair",
	"puyop.com/s/9_1e":                                    "bad_placement",
	"puyop.com/s/9_101q":                                  "move_gap",
	"puyop.com/s/_" + strings.Repeat("10", MaxPairs+1):    "too_many_pairs",
	"ishikawapuyo.net/simu/pn.html?9_c1__z01":             "bad_goal",
	"ishikawapuyo.net/simu/pn.html?9_c1__Q64":             "bad_goal",
	"puyop.com/s/1 or puyop.com/s/2":                      "several_positions",
	rows + "puyop.com/s/2":                                "several_positions",
	rows + "Pairs: RG RO":                                 "bad_pair",
	rows + "Pairs: RG\nMoves: 3-sideways":                 "bad_placement",
	rows + "Pairs: RG\nMoves: 3-up 4-up":                  "bad_placement",
	rows + "Pairs: RG\nGoal: win":                         "bad_goal",
}

func reasonOf(err error) string {
	if refusal, ok := errors.AsType[*room.Error](err); ok && refusal.Code == BadField {
		return refusal.Reason
	}
	return ""
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range refused {
		if _, err := Read([]byte(text)); reasonOf(err) != want {
			t.Errorf("%.80q: want %s, got %#v", text, want, err)
		}
	}
	if _, err := Read([]byte("Pairs: RG\r\nRRGG..\r\nRRXG..")); err == nil || !strings.Contains(err.Error(), "line 3, column 3") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for link, text := range links {
		f.Add([]byte(link))
		f.Add([]byte(text))
	}
	for text := range refused {
		f.Add([]byte(text[:min(len(text), 200)]))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := Read(text)
		checkDecoded(t, p, err)
	})
}

// FuzzFromCode supplies the check, which would otherwise stop nearly every input.
func FuzzFromCode(f *testing.F) {
	f.Add("1w00lM3-1q-v012")
	f.Add("1w00lM3-1q--1s2")
	f.Fuzz(func(t *testing.T, body string) {
		p, err := FromCode(withCheck(body))
		checkDecoded(t, p, err)
	})
}

func checkDecoded(t *testing.T, p Position, err error) {
	if err != nil {
		if reasonOf(err) == "" {
			t.Fatalf("no reason in %#v", err)
		}
		return
	}
	whole := p
	whole.At = nil
	for written, want := range map[string]Position{p.Code(): p, p.Ishikawapuyo(): whole} {
		if again := mustRead(t, written); !reflect.DeepEqual(again, want) {
			t.Fatalf("read\n%sand then, from %s,\n%s", p.Text(), written, again.Text())
		}
	}
}
