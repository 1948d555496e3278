package position

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"popline/room/puyo"
)

var (
	rotationNames = []string{"up", "right", "down", "left"}

	anyLine       = regexp.MustCompile(`[^\n\r\v\f\x{85}\x{2028}\x{2029}]+`)
	labelledLine  = regexp.MustCompile(`^[\s\p{Cf}"]*(pairs|moves|goal)\s*:(.*)`)
	word          = regexp.MustCompile(`[^\s,;"]+`)
	looksLikePair = regexp.MustCompile(`^(?:[rgbypo]+|[rgbyp].|.[rgbyp])$`)
	digits        = regexp.MustCompile(`\d+`)
)

// Text returns the rows in use, then a line each for any pairs, moves and goal. A move is
// the axis's column, from 1, and where the child is.
//
//	RRGG..
//	Pairs: RG RG
//	Moves: 2-right
//	Goal: clear all puyos
func (p Position) Text() string {
	rows := strings.Fields(p.Field.String())
	for len(rows) > 1 && strings.Trim(rows[0], ".") == "" {
		rows = rows[1:]
	}
	text := strings.Join(rows, "\n")
	if len(p.Pairs) > 0 {
		text += "\nPairs:"
		for _, pair := range p.Pairs {
			text += " " + pair.String()
		}
	}
	if len(p.Moves) > 0 {
		text += "\nMoves:"
		for _, move := range p.Moves {
			text += fmt.Sprintf(" %d-%s", move.Column+1, rotationNames[move.Rotation])
		}
	}
	if p.Goal != nil {
		text += "\nGoal: " + p.Goal.String()
	}
	return text + "\n"
}

// readText reads what Text writes, and any field that [puyo.Parse] does.
func readText(text string) (p Position, err error) {
	words := map[string][]string{}
	// A labelled line becomes a blank one, so that a message about a row names the right line.
	rows := anyLine.ReplaceAllStringFunc(text, func(line string) string {
		match := labelledLine.FindStringSubmatch(strings.ToLower(norm.NFKC.String(line)))
		if match == nil {
			return line
		}
		words[match[1]] = append(words[match[1]], word.FindAllString(match[2], -1)...)
		return " "
	})
	field, err := parseField([]byte(rows))
	if err != nil {
		return p, err
	}
	p, err = readLabelled(words)
	if err != nil && !slices.ContainsFunc(words["pairs"], looksLikePair.MatchString) {
		// With no pair in sight, a line such as "Goal: win on Sunday" is a title.
		p.Field, err = parseField([]byte(text))
		return Position{Field: p.Field}, err
	}
	p.Field = field
	return p, err
}

// readLabelled reads the words that follow each label.
func readLabelled(words map[string][]string) (p Position, err error) {
	for i, letters := range words["pairs"] {
		var pair puyo.Pair
		if pair.UnmarshalText([]byte(strings.ToUpper(letters))) != nil {
			return p, errPair(i)
		}
		p.Pairs = append(p.Pairs, pair)
	}
	for i, move := range words["moves"] {
		column, rotation, _ := strings.Cut(move, "-")
		number, err := strconv.Atoi(column)
		if err != nil {
			return p, errMove(i)
		}
		p.Moves = append(p.Moves, puyo.Move{Column: number - 1, Rotation: slices.Index(rotationNames, rotation)})
	}
	if len(words["goal"]) > 0 {
		p.Goal, err = readWording(strings.TrimSuffix(strings.Join(words["goal"], " "), "."))
	}
	return p, err
}

// readWording finds the goal that is worded so.
func readWording(wording string) (*Goal, error) {
	wording = inSingular(wording)
	n, _ := strconv.Atoi(digits.FindString(wording)) // A goal with no number has 0.
	for _, family := range slices.Sorted(maps.Keys(wordings)) {
		for _, kind := range []int{family, family + OrMore} {
			for colour := range colourNames {
				if goal := (Goal{kind, colour, n}); goal.String() == wording {
					return &goal, nil
				}
			}
		}
	}
	return nil, errGoal(`write one such as "make a chain of 3 or more" or "clear all red puyos"`)
}
