package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"
)

// The library looks for its words anywhere, and so finds one in Yoshitaka, Hancock, Nazim and
// Anusha. Here most count only as a whole word, or with one of these endings.
var (
	rudeEndings = []string{"", "s", "er", "ers", "ing", "head", "face", "hole", "hat", "bag", "boy", "man", "lord"}
	// anywhere are the words that are part of no real name.
	anywhere = []string{"fuck", "bitch", "blowjob", "dildo", "masturbat", "nigga", "pedophile", "penis", "prostitut", "pussy", "shitty", "bullshit", "vagina", "whore"}
	// alsoNames count only as a whole name, for Sana Butt, Jun-hoe and Van Dyke.
	alsoNames = []string{"butt", "coon", "dyke", "hoe", "balls", "porn"}
	// realNames are what a word and an ending also spell.
	realNames = []string{"asser", "assman", "butter", "butters", "cocker", "cumer", "dicker", "dickman"}
	// otherScripts is a start. An operator adds to it.
	otherScripts = []string{
		"씨발", "시발", "ㅅㅂ", "ㅆㅂ", "병신", "ㅂㅅ", "좆", "존나", "개새끼", "지랄", "섹스", "느금마", "니애미",
		"ちんこ", "ちんぽ", "ちんちん", "まんこ", "うんこ", "死ね", "せっくす", "きちがい",
	}
)

var (
	capitalised    = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	nameAndInitial = regexp.MustCompile(`^(\pL{3,} \pL\.?|\pL[. ]+\pL{3,})$`)
	notLetters     = regexp.MustCompile(`[^\pL\pM]+`)
	// Digits may stand for letters, so they are kept until a word has been tried with them.
	separators = regexp.MustCompile(`[^\pL\pM\pN$@!]+`)
)

// Filter tells rude names from real ones.
type Filter struct {
	words, wholeNames, parts *goaway.ProfanityDetector
	// unspaced are words of scripts that need no spaces, and count anywhere.
	unspaced []string
	allowed  []string
}

// NewFilter adds an operator's list to the built-in one. It has a word on each line.
// A line that starts with "!" is a name to allow, and one that starts with "#" is a comment.
func NewFilter(list string) *Filter {
	f := &Filter{allowed: slices.Clone(realNames)}
	var words []string
	for _, word := range goaway.DefaultProfanities {
		for _, ending := range rudeEndings {
			if ending != "" || !slices.Contains(alsoNames, word) {
				words = append(words, word+ending)
			}
		}
	}
	for _, line := range append(strings.FieldsFunc(list, func(c rune) bool { return c == '\n' || c == '\r' }), otherScripts...) {
		line = strings.TrimSpace(norm.NFKC.String(Clean(line)))
		switch word := letters(line); {
		case word == "" || strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "!"):
			f.allowed = append(f.allowed, word)
		case strings.ContainsFunc(word, needsNoSpaces):
			f.unspaced = append(f.unspaced, word)
		default:
			words = append(words, withoutAccents(word))
		}
	}
	f.words = goaway.NewProfanityDetector().WithCustomDictionary(words, nil, nil).WithExactWord(true)
	f.wholeNames = goaway.NewProfanityDetector().WithCustomDictionary(alsoNames, nil, nil).WithExactWord(true)
	f.parts = goaway.NewProfanityDetector().WithCustomDictionary(anywhere, []string{"penistone"}, goaway.DefaultFalseNegatives)
	return f
}

// Rude reports whether a name should be kept off a class's wall or a public list.
func (f *Filter) Rude(name string) bool {
	name = norm.NFKC.String(cut(Clean(name), maxLength))
	whole := letters(name)
	if slices.Contains(f.allowed, whole) {
		return false
	}
	if slices.ContainsFunc(f.unspaced, func(word string) bool { return strings.Contains(whole, word) }) {
		return true
	}
	// Letters that are spelt out with gaps are one word, but "Ana L." is a name.
	if f.words.IsProfane(whole) && !nameAndInitial.MatchString(name) || f.wholeNames.IsProfane(whole) {
		return true
	}
	split := capitalised.ReplaceAllString(name, "$1 $2")
	return slices.ContainsFunc(slices.Concat(separators.Split(name, -1), notLetters.Split(split, -1)), func(word string) bool {
		return !slices.Contains(f.allowed, letters(word)) && strings.ContainsFunc(word, unicode.IsLetter) && (f.words.IsProfane(word) || f.parts.IsProfane(word))
	})
}

// letters is a text in lower case and hiragana, without anything else.
func letters(text string) string {
	return strings.Map(func(c rune) rune {
		if c >= 'ァ' && c <= 'ヶ' {
			return c - 'ァ' + 'ぁ'
		}
		return unicode.ToLower(c)
	}, notLetters.ReplaceAllString(norm.NFKC.String(text), ""))
}

func needsNoSpaces(c rune) bool {
	return unicode.In(c, unicode.Hangul, unicode.Hiragana, unicode.Han, unicode.Thai)
}

// withoutAccents gives a word the form in which the library compares names.
func withoutAccents(word string) string {
	return norm.NFC.String(strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return c
	}, norm.NFD.String(word)))
}
