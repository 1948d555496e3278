// Package names makes what people type into names that are visible, short
// and not mistakable for each other.
package names

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// maxLength counts characters as a reader does. maxBytes bounds those that
	// are made of many code points.
	maxLength = 24
	maxBytes  = 256
	// maxMarks is more accents on one letter than any script needs.
	maxMarks = 4
	// countUpTo is the last suffix tried in order. Later ones are random, so
	// that many people with one name do not make the search quadratic.
	countUpTo = 64

	joiner     = '\u200D'
	emojiStyle = '\uFE0F'
	keycap     = '\u20E3'
)

// Clean normalises text to NFC, with single spaces and nothing that draws
// nothing. The result is empty if no character is visible.
func Clean(text string) string {
	runes := []rune(text)
	kept := make([]rune, 0, len(runes))
	marks := 0
	for i, c := range runes {
		previous, next := ' ', ' '
		if len(kept) > 0 {
			previous = kept[len(kept)-1]
		}
		if i+1 < len(runes) {
			next = runes[i+1]
		}
		switch {
		case unicode.IsSpace(c):
			c = ' '
		case drawsNothing(c) && !shapesEmoji(previous, c, next):
			continue
		case unicode.IsMark(c) && (previous == ' ' || marks >= maxMarks):
			continue
		}
		if marks++; !unicode.IsMark(c) {
			marks = 0
		}
		kept = append(kept, c)
	}
	return norm.NFC.String(strings.Join(strings.Fields(string(kept)), " "))
}

// CleanLine keeps a line of text as typed, less what could spill onto its
// neighbours: line breaks, direction overrides and towers of accents.
func CleanLine(text string) string {
	marks := 0
	return strings.TrimSpace(strings.Map(func(c rune) rune {
		if unicode.IsMark(c) {
			marks++
		} else if !drawsNothing(c) {
			marks = 0
		}
		switch {
		case unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp):
			return ' '
		case marks > maxMarks || unicode.Is(unicode.Bidi_Control, c):
			return -1
		}
		return c
	}, text))
}

// blanks draw nothing although no Unicode property says so: the blank Braille
// cell, the object placeholder, the null notehead, and two scripts' fillers.
const blanks = "\u2800\uFFFC\U0001D159\u2D7F\U00016FE4"

func drawsNothing(c rune) bool {
	return strings.ContainsRune(blanks, c) ||
		unicode.In(c, unicode.Cc, unicode.Cf, unicode.Variation_Selector,
			unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

// shapesEmoji reports whether an invisible character is part of an emoji.
func shapesEmoji(previous, c, next rune) bool {
	switch c {
	case joiner:
		return (pictograph(previous) || previous == emojiStyle) && pictograph(next) && !drawsNothing(next)
	case emojiStyle:
		return pictograph(previous) || next == keycap
	default:
		// Tags spell out the flags of England, Scotland and Wales.
		return tag(c) && (previous == '🏴' || tag(previous) && previous != '\U000E007F')
	}
}

func pictograph(c rune) bool {
	return unicode.Is(unicode.So, c) || c >= 0x1F000 && c <= 0x1FAFF || c >= 0x2190 && c <= 0x21FF
}

func tag(c rune) bool { return c >= 0xE0020 && c <= 0xE007F }

// Look returns a key that is equal for names that could pass for each other:
// the skeleton of Unicode's UTS #39, without letter case.
func Look(name string) string {
	visible := strings.Map(func(c rune) rune {
		if drawsNothing(c) {
			return -1
		}
		return c
	}, norm.NFKC.String(name))
	// The skeleton depends on case (I is l, i is not), so it is taken on both
	// sides of lowering it.
	return confusables.Skeleton(strings.ToLower(confusables.Skeleton(visible)))
}

// Distinct returns the clean form of wanted, or a nickname if that is blank,
// with a suffix if its [Look] is taken.
func Distinct(wanted string, language Language, random *rand.Rand, taken func(look string) bool) string {
	base := cut(Clean(wanted), maxLength)
	if base == "" {
		base = language.nickname(random)
	}
	name := base
	for n := 2; taken(Look(name)); n++ {
		number := n
		if n > countUpTo {
			number = countUpTo + random.IntN(1_000_000)
		}
		suffix := " " + strconv.Itoa(number)
		name = cut(base, maxLength-len(suffix)) + suffix
	}
	return name
}

// cut shortens a name between characters.
func cut(name string, length int) string {
	end := 0
	for characters := uniseg.NewGraphemes(name); length > 0 && characters.Next(); length-- {
		_, next := characters.Positions()
		if next > maxBytes {
			break
		}
		end = next
	}
	return strings.TrimRight(name[:end], " "+string(joiner))
}
