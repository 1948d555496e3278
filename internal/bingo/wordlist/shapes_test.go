package wordlist

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"

	"popline/internal/roomtest"
	"popline/room"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryShapeOfListIsReadWhole(t *testing.T) {
	shapes := 0
	for line := range bytes.Lines(must(os.ReadFile("testdata/expected.jsonl"))) {
		var c struct {
			File  string
			Words [][2]string
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		var want []string
		for _, pair := range c.Words {
			want = append(want, strings.TrimSuffix(pair[0]+"="+pair[1], "="))
		}
		r, got := read(t, string(must(os.ReadFile("testdata/"+c.File))), Format{})
		roomtest.Want(t, c.File, got, strings.Join(want, "|"))
		roomtest.Want(t, c.File+"'s problem", r.Problem, nil)
		shapes++
	}
	roomtest.Want(t, "shapes", shapes, 14)
}

func TestOtherKindsOfEachShape(t *testing.T) {
	const plain, pairs = "owl|sea lion|bee", "owl=부엉이|sea lion=바다사자|bee=벌"
	for text, want := range map[string]string{
		`["owl", "sea lion", "bee"]`:                                                                                  plain,
		`[[{"name":"owl"},{"name":"sea lion"}],[{"name":"bee"}]]`:                                                     plain,
		`{"title":"Animals","words":["owl","sea lion","bee"]}`:                                                        plain,
		`{"owl":"부엉이","sea lion":"바다사자","bee":"벌"}`:                                                                   pairs,
		`[["owl","부엉이"],["sea lion","바다사자"],["bee","벌"]]`:                                                             pairs,
		`[{"id":7,"meaning":["부엉이"],"word":"owl"},{"word":"sea lion","meaning":"바다사자"},{"word":"bee","meaning":"벌"}]`: pairs,
		"{\"q\":\"owl\",\"a\":\"부엉이\"}\n{\"q\":\"sea lion\",\"a\":\"바다사자\"}\n{\"q\":\"bee\",\"a\":\"벌\"}":             pairs,
		"[noun] owl\n[verb] fly": "[noun] owl|[verb] fly",
		"#separator:Pipe\n#html:true\n#guid column:1\nx1|owl[sound:owl.mp3]|부엉이\nx2|sea<br>lion|바다사자\nx3|<i>b</i>ee|벌": pairs,
		"owl (부엉이)\nsea lion(바다사자)\nbee (벌)":                                                                           pairs,
		"owl\n부엉이\n\nsea lion\n바다사자\n\nbee\n벌":                                                                         pairs,
		"단어,뜻,,단어,뜻\nowl,부엉이,,bee,벌\nsea lion,바다사자":                                                                    pairs,
		"owl,0.5,부엉이\nsea lion,7,바다사자\nbee,12,벌":                                                                       pairs,
		"#separator:tab\nowl;부엉이\nsea lion;바다사자\nbee;벌":                                                                pairs,
		"['owl', 'sea lion', 'bee']":                                                                                   plain,
		"a b c d e f g h i":                                                                                            "a|b|c|d|e|f|g|h|i",
		"1 x 3 = 3\n2 x 3 = 6\n3 x 3 = 9":                                                                              "1 x 3=3|2 x 3=6|3 x 3=9",
		"9 - 3 = 6\n5 - 3 = 2\n4 - 1 = 3":                                                                              "9 - 3=6|5 - 3=2|4 - 1=3",
		"term,a part of the year\nowl,a bird\nbee,an insect":                                                           "term=a part of the year|owl=a bird|bee=an insect",
		"owl => 부엉이\nsea lion => 바다사자\nbee => 벌":                                                                       pairs,
		"owl/부엉이\nsea lion/바다사자\nbee/벌":                                                                                pairs,
		"owl：부엉이\nsea lion：바다사자\nbee：벌":                                                                                pairs,
		"owl 부엉이\nsea lion 바다사자\nbee 벌":                                                                                pairs,
		"1. owl 부엉이\n2. sea lion 바다사자\n3. bee 벌":                                                                       pairs,
		"owl       부엉이\nsea lion  바다사자\nbee       벌":                                                                   pairs,
		"owl,부엉이;sea lion,바다사자;bee,벌;":                                                                                 pairs,
		"1\towl\t부엉이\n2\tsea lion\t바다사자\n3\tbee\t벌":                                                                    pairs,
		"영어\t한글\nowl\t부엉이\nsea lion\t바다사자\nbee\t벌":                                                                     pairs,
		"Day,뜻 (한국어),품사,단어\n1,부엉이,명,owl\n1,바다사자,명,sea lion\n2,벌,명,bee":                                                 pairs,
		"Unit 4\nName:,Class:\nWord,Korean\nowl,부엉이\nsea lion,바다사자\nWord,Korean\nbee,벌":                                pairs,
		"# Birds\nowl - 부엉이\n# Others\nsea lion - 바다사자\nbee - 벌":                                                       pairs,
		"problem\t문제\nowl\t부엉이\nbee\t벌":                                                                                "problem=문제|owl=부엉이|bee=벌",
		"word\t단어\nowl\t부엉이\nbee\t벌":                                                                                   "word=단어|owl=부엉이|bee=벌",
		"1\t8 - 7\n2\t1 + 1\n3\t9 ÷ 3":                                                                                 "1=8 - 7|2=1 + 1|3=9 ÷ 3",
		"1 + 2\n2 + 5\n3 + 3":                                                                                          "1 + 2|2 + 5|3 + 3",
		"8 - 7\n9 - 2\n5 - 1":                                                                                          "8 - 7|9 - 2|5 - 1",
		"1/2\n3/4\n5/8":                                                                                                "1/2|3/4|5/8",
		"Ostern\n3. Oktober\nNeujahr":                                                                                  "Ostern|3. Oktober|Neujahr",
		"owl,부엉이; 올빼미\nbee,벌; 꿀벌\nant,개미; 일꾼":                                                                          "owl=부엉이; 올빼미|bee=벌; 꿀벌|ant=개미; 일꾼",
		"owl;부엉이, 올빼미\nbee;벌, 꿀벌\nant;개미, 일꾼":                                                                          "owl=부엉이, 올빼미|bee=벌, 꿀벌|ant=개미, 일꾼",
	} {
		_, got := read(t, text, Format{})
		roomtest.Want(t, fmt.Sprintf("%q", text), got, want)
	}
}

func TestADoubtIsNamedAndHerChoiceSettlesIt(t *testing.T) {
	const rest = "\nowl\t부엉이\nbee\t벌"
	for _, c := range []struct {
		text, unsure string
		choice       Format
		want         string
	}{
		{"problem\t문제" + rest, "header", Format{Header: "skip"}, "owl=부엉이|bee=벌"},
		{"ant\nfox" + rest, "header", Format{Header: "keep"}, "ant|fox|owl=부엉이|bee=벌"},
		{"ant\nfox" + rest, "header", Format{Header: "1"}, "fox|owl=부엉이|bee=벌"},
		{"1,one\n2,two\n3,three", "columns", Format{Word: "1"}, "1=one|2=two|3=three"},
		{"1 dog\n2 cats\n3 pigs", "markers", Format{Markers: "keep"}, "1 dog|2 cats|3 pigs"},
		{"山,やま,hill\n川,かわ,river", "columns", Format{Word: "2", Clue: "3"}, "やま=hill|かわ=river"},
		{"cat,dog\nhen,pig", "columns", Format{Word: "2"}, "dog=cat|pig=hen"},
		{"cat,dog\nhen,pig", "columns", Format{Clue: "none"}, "cat|hen"},
	} {
		guessed, _ := read(t, c.text, Format{})
		chosen, got := read(t, c.text, c.choice)
		if !slices.Contains(guessed.Unsure, c.unsure) || slices.Contains(chosen.Unsure, c.unsure) || got != c.want {
			t.Errorf("%q: unsure of %v, and with %+v read %q, unsure of %v", c.text, guessed.Unsure, c.choice, got, chosen.Unsure)
		}
	}
}

func TestAPlainListRaisesNoDoubt(t *testing.T) {
	for _, text := range []string{"owl\nbee\nant", "owl\t부엉이\nbee\t벌\nant\t개미", "Word,Clue\nowl,hunts\nbee,stings", `["owl", "bee"]`} {
		r, _ := read(t, text, Format{})
		roomtest.Want(t, text, fmt.Sprint(r.Unsure), "[]")
	}
}

// Whatever is guessed of a jumble, the table has each of its words, and gives the entries in order.
func TestNoWordGoesMissingFromTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	glue := []string{"\n", "\n", "\n", "\t", ",", ", ", ";", " - ", ":", " ", "\"", "|", "\n1. ", "\n- ", ",뜻,", "\nWord\t", " 새\n", "\n\n"}
	for range 300 {
		text, usual := "", glue[random.IntN(len(glue))]
		words := 1 + random.IntN(26)
		for i := range words {
			text += fmt.Sprintf("q%cq", 'a'+i) + []string{usual, "\n", glue[random.IntN(len(glue))]}[random.IntN(3)]
		}
		r, _ := read(t, text, Format{})
		shown := fmt.Sprint(r.Table)
		for i := range words {
			if word := fmt.Sprintf("q%cq", 'a'+i); !strings.Contains(shown, word) {
				t.Fatalf("%q: %s is not in %s", text, word, shown)
			}
		}
		roomtest.Want(t, text, count(r.Table, func(line Row) bool { return line.Use == AsWord || line.Use == TooLong }), len(r.Words))
	}
}

func TestTheTableAccountsForEveryRow(t *testing.T) {
	r, _ := read(t, "Unit 1\nWord,Clue\nowl,hunts\n,lost\nOwl,again\n"+strings.Repeat("w", 121)+",long", Format{})
	var uses []Use
	for _, line := range r.Table {
		uses = append(uses, line.Use)
	}
	roomtest.Want(t, "uses", fmt.Sprint(uses), "[heading heading word no_word repeat too_long]")
}

func TestHerLanguageSettlesAShortListsEncoding(t *testing.T) {
	for language, saved := range map[string][2]string{
		"ja": {must(japanese.ShiftJIS.NewEncoder().String("山\n川\n空\n雨\n海\n花\n犬\n猫\n駅\n店\n朝\n夜")), "山|川|空|雨|海|花|犬|猫|駅|店|朝|夜"},
		"ko": {must(korean.EUCKR.NewEncoder().String("apple,사과\nriver,강\nisland,섬\nforest,숲")), "apple=사과|river=강|island=섬|forest=숲"},
	} {
		_, got := read(t, saved[0], Format{Language: language})
		roomtest.Want(t, language, got, saved[1])
	}
}

func workbook(sheets map[string][][]any) string {
	book := excelize.NewFile()
	for _, name := range []string{"Week 1", "Week 2"} {
		must(book.NewSheet(name))
		for i, cells := range sheets[name] {
			if err := book.SetSheetRow(name, fmt.Sprint("B", i+3), &cells); err != nil {
				panic(err)
			}
		}
	}
	return must(book.WriteToBuffer()).String()
}

func TestAWorkbooksSheetCanBeChosen(t *testing.T) {
	book := workbook(map[string][][]any{"Week 1": {{"owl", "부엉이"}, {"bee", "벌"}}, "Week 2": {{"Answer", "Question"}, {12, "3 × 4"}, {0.5, "1 ÷ 2"}}})
	r, got := read(t, book, Format{})
	roomtest.Want(t, "the first", fmt.Sprint(got, r.Sheets, r.Unsure), "owl=부엉이|bee=벌[Week 1 Week 2] [sheet]")
	_, got = read(t, book, Format{Sheet: "Week 2"})
	roomtest.Want(t, "the second", got, "12=3 × 4|0.5=1 ÷ 2")
}

func numberedLines(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

// pastTheLimits holds files by the reason for which each is refused.
func pastTheLimits() map[string]string {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	must(must(archive.Create("xl/sharedStrings.xml")).Write(make([]byte, maxUnzipped+1)))
	must(0, archive.Close())
	return map[string]string{
		"words_too_many":       strings.Repeat("owl\n", 100_000),
		"words_too_many_cells": strings.Repeat("a,", 300_000),
		"word_too_long":        strings.Repeat("w", 100_000),
		"words_too_large":      strings.Repeat("w", MaxBytes+1),
		"workbook_too_large":   bomb.String(),
		"words_not_text":       zipMagic + "cut short",
		"words_bad_json":       "[\"owl\",\n\"bee\"",
	}
}

func TestAFilePastALimitIsRefusedWithItsReason(t *testing.T) {
	for want, file := range pastTheLimits() {
		r, err := Read([]byte(file), Format{})
		if err == nil {
			err = r.Problem
		}
		if refusal, ok := errors.AsType[*room.Error](err); !ok || refusal.Reason != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFullListIsRead(t *testing.T) {
	r, _ := read(t, numberedLines(maxWords, "%d. owl %[1]d,새\n"), Format{})
	roomtest.Want(t, "the last word", fmt.Sprint(r.Words[len(r.Words)-1], len(r.Words), r.Problem), "{owl 5000 새} 5000 <nil>")
}

func BenchmarkRead(b *testing.B) {
	files := pastTheLimits()
	files["usual"] = numberedLines(maxWords, "owl %d,새 %[1]d\n")
	files["longest"] = numberedLines(maxWords, "%d"+strings.Repeat("말", 115)+","+strings.Repeat("뜻", 200)+"\n")
	for name, file := range files {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read([]byte(file), Format{})
			}
		})
	}
}
