package wordlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"popline/internal/roomtest"
	"popline/room"
)

func read(t *testing.T, data string, given Format) (*Reading, string) {
	t.Helper()
	r, err := Read([]byte(data), given)
	if err != nil {
		t.Fatal(err)
	}
	var entries []string
	for _, e := range r.Words {
		entries = append(entries, strings.TrimSuffix(e.Word+"="+e.Clue, "="))
	}
	return r, strings.Join(entries, "|")
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	const plain, clued = "owl|sea lion|bee", "owl=hunts, at night|sea lion|bee=makes honey"
	for text, want := range map[string]string{
		"owl\nsea lion\nbee":                            plain,
		"\r\n owl \r\n\r\nsea\u00a0lion\r\nbee\r\n\r\n": plain,
		"owl, sea lion, bee,":                           plain,
		"```text\nowl\x00\nsea lion\nbee\n```":          plain,
		"| Word | Clue |\n|---|---|\n| owl | hunts, at night |\n| sea lion | |\n| bee | makes honey |": clued,
		"owl;sea lion;bee":                                                               plain,
		"owl\tsea lion\tbee":                                                             plain,
		"owl、sea lion、bee":                                                               plain,
		"1. owl\n2) sea lion\n(3)bee":                                                    plain,
		"1 owl\n2 sea lion\n3 bee":                                                       plain,
		"1.\towl\n2.\tsea lion\n3.\tbee":                                                 plain,
		"1. owl, 2. sea lion, 3. bee":                                                    plain,
		"Animals\n- owl\n* sea lion\n•bee":                                               plain,
		"•\towl\n•\tsea lion\n•\tbee":                                                    plain,
		"Animals:\n\"owl\"\n“sea lion”\n'bee'":                                           plain,
		"Animals\n\nowl\nsea lion\nbee":                                                  plain,
		"Word\n----\nowl\nsea lion\nbee":                                                 plain,
		"No,Word\n1,owl\n2,sea lion\n3,bee":                                              plain,
		",owl,,\n,sea lion,,\n,,,\n,bee,,":                                               plain,
		"owl,\"hunts,\nat night\"\nsea lion,\nbee,makes honey":                           clued,
		"owl, hunts, at night\nsea lion\nbee, makes honey":                               clued,
		"owl - hunts, at night\nsea lion\nbee: makes honey":                              clued,
		"sep=;\nWord;Clue\nowl;hunts, at night\nsea lion\nbee;makes honey":               clued,
		"Week 3\t\n\t\nHint\tAnswer\nhunts, at night\towl\n\tsea lion\nmakes honey\tbee": clued,
		"#\t단어\t뜻\n1\towl\thunts, at night\n2\tsea lion\t\n3\tbee\tmakes honey":          clued,
		"cat,dog,cow\nhen,pig,ant\nfox,elk,yak":                                          "cat|dog|cow|hen|pig|ant|fox|elk|yak",
		"3.14\n-ing\n7 wonders\nA\na\n12\" ruler":                                        "3.14|-ing|7 wonders|A|a|12\" ruler",
		"a) owl\nb) sea lion\nc) bee":                                                    plain,
		"- [ ] owl\n☐ sea lion\n➢ **bee**":                                               plain,
		"Spelling words\nowl\nsea lion\nbee":                                             plain,
		"No.,Word\n11,owl\n12,sea lion\n14,bee":                                          plain,
		"#separator:tab\n#html:false\nowl\thunts, at night\nsea lion\nbee\tmakes honey":  clued,
		"A. Lincoln\nJ. Adams\nG. Bush":                                                  "A. Lincoln|J. Adams|G. Bush",
		"A,apple\nB,banana\nC,cherry":                                                    "A=apple|B=banana|C=cherry",
		"apple:사과\npear=배\nowl-올빼미":                                                      "apple=사과|pear=배|owl=올빼미",
		"12:30\nwell-known\nhttp://a":                                                    "12:30|well-known|http://a",
		"가. owl\n나. sea lion\n다. bee":                                                    plain,
		"ㄱ) owl\nㄴ) sea lion\nㄷ) bee":                                                    plain,
		"ア. owl\nイ. sea lion\nウ. bee":                                                    plain,
		"•\towl\no\tsea lion\no\tbee":                                                    plain,
		"o gato\no cão\no rato":                                                          "o gato|o cão|o rato",
		"n\tnut\no\torange\np\tpear":                                                     "n=nut|o=orange|p=pear",
		"owl, sea lion, and bee.":                                                        plain,
		"1,owl\n2,sea lion\n4,bee":                                                       plain,
		"1,one\n5,five\n10,ten":                                                          "1=one|5=five|10=ten",
		"owl,n:bird\nbee,n:insect":                                                       "owl=n:bird|bee=n:insect",
		"1\n2\n3":                                                                        "1|2|3",
		"":                                                                               "",
	} {
		_, got := read(t, text, Format{})
		roomtest.Want(t, fmt.Sprintf("%q", text), got, want)
	}
}

func TestEncodingsAreRecognised(t *testing.T) {
	for text, names := range map[string][]string{
		"사과,빨간 과일\n바나나,노란 과일\n포도,보라색 과일":                   {"utf-8", "utf-16le", "utf-16be", "cp949"},
		"りんご,赤い果物\nバナナ,黄色い果物\n葡萄,紫の果物":                     {"utf-16le", "shift-jis"},
		"学校,勉強する所\n病院,医者がいる所\n駅,電車が止まる所":                   {"shift-jis"},
		"école,où on étudie\nété,très chaud\ncafé,à boire": {"windows-1252"},
	} {
		for _, name := range names {
			data, err := encodings[name].NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			r, got := read(t, data, Format{})
			roomtest.Want(t, "encoding", r.Format.Encoding, name)
			roomtest.Want(t, name, got, strings.NewReplacer(",", "=", "\n", "|").Replace(text))
			roomtest.Want(t, name+" is a guess", slices.Contains(r.Unsure, "encoding"), !strings.HasPrefix(name, "utf"))
		}
	}
}

func TestAnAmbiguousGuessIsFlaggedAndCanBeCorrected(t *testing.T) {
	const cities = "Oslo\nRome\nLima\nBern\nDoha\nKyiv\nRiga\nBaku\nWashington, D.C."
	for _, c := range []struct {
		text, unsure, guessed string
		correction            Format
		corrected             string
	}{
		{"cat,dog\nhen,pig", "columns", "cat=dog|hen=pig", Format{Columns: "words"}, "cat|dog|hen|pig"},
		{"answer\nask\ntell", "header", "ask|tell", Format{Header: "keep"}, "answer|ask|tell"},
		{"English,영어\npear,배\nowl,올빼미", "header", "owl=올빼미", Format{Header: "keep"}, "English=영어|pear=배|owl=올빼미"},
		{"Word,Clue\n(noun),-\npear,배\nowl,올빼미", "header", "pear=배|owl=올빼미", Format{Header: "1"}, "(noun)=-|pear=배|owl=올빼미"},
		{cities, "separator", "|Washington, D.C.", Format{Separator: "comma", Columns: "clues"}, "|Washington=D.C."},
	} {
		r, got := read(t, c.text, Format{})
		_, corrected := read(t, c.text, c.correction)
		if !slices.Contains(r.Unsure, c.unsure) || !strings.HasSuffix(got, c.guessed) || !strings.HasSuffix(corrected, c.corrected) {
			t.Errorf("%q: read %q, unsure of %v, and corrected to %q", c.text, got, r.Unsure, corrected)
		}
	}
}

func TestRepeatsAreNamedAndDroppedOnReading(t *testing.T) {
	r, got := read(t, "owl\nbee\nOwl\nＯＷＬ\nb\u200bee\nant", Format{})
	roomtest.Want(t, "words", got, "owl|bee|ant")
	roomtest.Want(t, "repeated", fmt.Sprint(r.Repeated), "[owl bee]")
}

func TestRefusalsSayWhatIsWrong(t *testing.T) {
	many := func(count int, clue string) (entries []Entry) {
		for i := range count {
			entries = append(entries, Entry{fmt.Sprint("word ", i), clue})
		}
		return entries
	}
	check := func(entries ...Entry) error {
		_, err := Check(entries)
		return err
	}
	_, workbook := Read([]byte("%PDF-1.7"), Format{})
	_, unknown := Read(nil, Format{Encoding: "ebcdic"})
	for want, err := range map[string]error{
		"has 5001":       check(many(5001, "")...),
		"5 MiB":          check(many(5000, strings.Repeat("<", 200))...),
		"once: owl":      check(Entry{Word: "owl"}, Entry{Word: "OWL "}),
		"2 is blank":     check(Entry{Word: "owl"}, Entry{Word: "\u200b"}),
		"than 120":       check(Entry{Word: strings.Repeat("w", 121)}),
		`clue for "owl"`: check(Entry{"owl", strings.Repeat("c", 201)}),
		"as CSV":         workbook,
		"ebcdic":         unknown,
	} {
		if refusal, ok := errors.AsType[*room.Error](err); !ok || !strings.Contains(refusal.Message, want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	if err := check(many(5000, strings.Repeat("c", 200))...); err != nil {
		t.Errorf("a full list with the longest clues: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"word,clue\n1,a,b\n2,\"c", "\xff\xfea\x00", "1\t\n2\tb\n3\tc", "\x82\xa0;\n\n- x: y"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Read(data, Format{}); err == nil && slices.ContainsFunc(r.Words, func(e Entry) bool { return e.Word == "" }) {
			t.Error("a blank word was read")
		}
	})
}

func TestAUnitsRowIsPartOfTheHeading(t *testing.T) {
	for text, want := range map[string]string{
		"Answer\tQuestion\n-\t\n1\t8 - 7\n2\t9 - 7\n3\t5 - 2": "1=8 - 7|2=9 - 7|3=5 - 2",
		"Word,Clue\n[en],(ko)\npear,배\nowl,올빼미":               "pear=배|owl=올빼미",
		"Word,Clue\n-,minus\n+,plus\n=,equals":                "-=minus|+=plus|==equals",
	} {
		_, got := read(t, text, Format{})
		roomtest.Want(t, text, got, want)
	}
}
