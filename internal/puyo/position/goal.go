package position

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"popline/room/puyo"
)

// Goal is what an attempt at a puzzle must bring about, in ishikawapuyo's numbers.
// A kind ignores a Colour or an N that its wording does not mention.
type Goal struct {
	Kind   int `json:"kind"`
	Colour int `json:"colour"`
	N      int `json:"n"`
}

// The kinds of goal. All but ClearAll mean exactly N; add OrMore for N or more.
const (
	ClearAll      = 2  // No puyo of the colour is left, in the hidden row either.
	PopColours    = 10 // The whole attempt pops N different colours.
	PopPuyos      = 12 // The whole attempt pops N puyos of the colour.
	Chain         = 30 // The chain has N steps.
	ChainAndClear = 32 // Both Chain and ClearAll.
	StepColours   = 40 // Some step pops N different colours.
	StepPuyos     = 42 // Some step pops N puyos of the colour.
	StepGroups    = 44 // Some step pops N groups of the colour.
	GroupSize     = 52 // Some group of the colour pops with N puyos.

	OrMore = 1
)

// A goal's colour is a [puyo.Cell] from red to nuisance, or one of these.
const (
	AnyPuyo   = 0 // Nuisance included.
	AnyColour = 7
)

// maxN is the most that one character of a link can hold.
const maxN = 63

var wordings = map[int]string{
	ClearAll:      "clear all {c} puyos",
	PopColours:    "pop {n} colours",
	PopPuyos:      "pop {n} {c} puyos",
	Chain:         "make a chain of {n}",
	ChainAndClear: "make a chain of {n} and clear all {c} puyos",
	StepColours:   "pop {n} colours in one step",
	StepPuyos:     "pop {n} {c} puyos in one step",
	StepGroups:    "pop {n} groups of {c} puyos in one step",
	GroupSize:     "pop a group of {n} {c} puyos",
}

var colourNames = [...]string{"", "red", "green", "blue", "yellow", "purple", "nuisance", "coloured"}

// Family returns the kind without OrMore.
func (g Goal) Family() int { return g.Kind &^ OrMore }

// Check refuses a goal that means nothing.
func (g Goal) Check() error {
	switch {
	case wordings[g.Family()] == "" || g.Kind == ClearAll+OrMore:
		return errGoal("there is no kind %d", g.Kind)
	case g.Colour < AnyPuyo || g.Colour > AnyColour:
		return errGoal("colours go from 0 to %d", AnyColour)
	case g.N < 0 || g.N > maxN:
		return errGoal("its number goes from 0 to %d", maxN)
	case g.Colour == int(puyo.Nuisance) && (g.Family() == StepGroups || g.Family() == GroupSize):
		return errGoal("nuisance forms no groups")
	}
	return nil
}

// String words a goal that passes Check in English, such as "pop a group of 5 or more red puyos".
func (g Goal) String() string {
	n := strconv.Itoa(g.N)
	if g.Kind&OrMore != 0 {
		n += " or more"
	} else {
		n = "exactly " + n
	}
	wording := strings.NewReplacer("{n}", n, "{c}", colourNames[g.Colour]).Replace(wordings[g.Family()])
	return inSingular(strings.Join(strings.Fields(wording), " "))
}

var pluralAfterOne = regexp.MustCompile(`(exactly 1 (?:\w+ )??(?:colour|group|puyo))s`)

func inSingular(wording string) string { return pluralAfterOne.ReplaceAllString(wording, "$1") }

// Covers reports whether the goal's colour takes in a kind of cell.
func (g Goal) Covers(cell puyo.Cell) bool {
	return cell != puyo.Empty && (g.Colour == AnyPuyo || g.Colour == int(cell) || g.Colour == AnyColour && cell.IsColour())
}

// Met reports whether the chain of a field, with a pair landed and nothing popped yet, meets the goal
// after what the attempt's earlier pairs popped.
func (g Goal) Met(earlier Tally, landed puyo.Field) bool {
	result := landed.Resolve()
	switch g.Family() {
	case PopColours, PopPuyos:
		return g.reached(g.Add(earlier, landed, result).Count())
	case ClearAll:
		return g.count(result.Final) == 0
	case Chain:
		return g.reached(result.Chains)
	case ChainAndClear:
		return g.reached(result.Chains) && g.count(result.Final) == 0
	}
	if result.Chains == 0 {
		return g.N == 0
	}
	return g.mayBeInAStep(landed, result) && g.metInAStep(landed.Settled(), result.Chains)
}

// mayBeInAStep rules out most chains by their totals, which spares a search from listing their steps.
func (g Goal) mayBeInAStep(landed puyo.Field, result puyo.Result) bool {
	const smallestGroup = 4
	if g.Family() == StepColours {
		return coloursPopped(landed, result.Final).Count() >= g.N
	}
	popped := g.count(landed) - g.count(result.Final)
	if g.Colour == AnyPuyo || g.Colour == AnyColour {
		popped -= smallestGroup * (result.Chains - 1) // The other steps took at least this many.
	}
	if g.Family() == StepGroups {
		return popped >= smallestGroup*g.N
	}
	return popped >= g.N
}

func (g Goal) metInAStep(field puyo.Field, chains int) bool {
	for number := 1; number <= chains; number++ {
		step, _ := field.Pop(number)
		if g.metBy(step, field) {
			return true
		}
		field = step.After
	}
	return false
}

func (g Goal) metBy(step puyo.Step, before puyo.Field) bool {
	groups := slices.DeleteFunc(step.Groups, func(group puyo.Group) bool { return !g.Covers(group.Colour) })
	switch g.Family() {
	case StepColours:
		return g.reached(coloursPopped(before, step.After).Count())
	case StepPuyos:
		return g.reached(g.count(before) - g.count(step.After))
	case StepGroups:
		return g.reached(len(groups))
	default:
		return slices.ContainsFunc(groups, func(group puyo.Group) bool { return g.reached(group.Size) })
	}
}

func (g Goal) reached(n int) bool { return n == g.N || n > g.N && g.Kind&OrMore != 0 }

// count returns the number of puyos of the goal's colour.
func (g Goal) count(field puyo.Field) int {
	switch g.Colour {
	case AnyPuyo:
		return fieldCells - field.Count(puyo.Empty)
	case AnyColour:
		return fieldCells - field.Count(puyo.Empty) - field.Count(puyo.Nuisance)
	}
	return field.Count(puyo.Cell(g.Colour))
}
