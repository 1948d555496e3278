package lesson

import (
	"strings"
	"sync"

	"popline/room/puyo"
)

// draft is a step as it is written.
type draft struct {
	id string
	// field has its rows from the top, with spaces between.
	field string
	// solution has a word for each pair: its axis and child, the axis's column from 1, and an arrow to the child.
	solution string
	chains   int
	guided   bool
}

// All returns the lessons, in the order in which to take them. Profiles store the steps' ids, so those never change.
var All = sync.OnceValue(func() []Lesson {
	return []Lesson{
		build("stairs", stairs,
			draft{"stairs_first", ".RG... .RG... .RG...", "GB2> RY1^", 2, true},
			draft{"stairs_longer", ".GB... .RG... .RG... .RG...", "BB4^ BY4^ RY1^", 3, true},
			draft{"stairs_two_two", ".R.... .RG... .RG...", "GG2^ BB3^ BB4^ RY1^", 3, true},
			draft{"stairs_alone", "......", "RR2^ GG3^ RG2^ GB3^ BB4^ BY4^ YY5^ YR5^ RR1^", 4, false},
		),
		build("sandwich", sandwich,
			draft{"sandwich_first", ".R.... .R.... .R.... .G.... YG....", "GG2^ BR1^", 2, true},
			draft{"sandwich_longer", ".R.... .RG... .RG... .GB...", "GB2> BB4^ YR1^", 3, true},
			draft{"sandwich_alone", ".R.... .R.... .R.... .G....", "BG3^ YB4^ GB3> GB2> YY5^ YR4^ BR1^", 4, false},
		),
		build("gtr", gtr,
			draft{"gtr_first", "......", "GG1> RR1> RG1> BG3^ RY1^", 2, true},
			draft{"gtr_longer", "RG.... RRG... GGB...", "BB4^ BY3> RY1^", 3, true},
			draft{"gtr_upstairs", "RGB... RRGB.. GGBB..", "YR1^ YY2> YG3^", 4, true},
			draft{"gtr_alone", "......", "BB1> YY1> RB3^ YB1> RR4^ RG3> YG1^", 3, false},
		),
		build("tail", tail,
			draft{"tail_first", "RGB... RRGB.. GGBB..", "YY5^ YR6^ YG4^ RB1^", 4, true},
			draft{"tail_under", "RGB... RRG... GGB...", "YY4> BB4> RY6^ YG5^ RB1^", 4, true},
			draft{"tail_alone", "RGB... RRGBB. GGBYY.", "RY6^ YR5^ RG4^ RB6^ RY1^", 5, false},
		),
	}
})

// build panics on a misspelt draft, which any test of the course finds.
func build(id string, s shape, drafts ...draft) Lesson {
	lesson := Lesson{ID: id}
	for _, d := range drafts {
		field, err := puyo.Parse([]byte(strings.ReplaceAll(d.field, " ", "\n")))
		if err != nil {
			panic(err)
		}
		step := Step{ID: d.id, Field: field, Target: field, Chains: d.chains, Guided: d.guided, shape: s}
		for word := range strings.FieldsSeq(d.solution) {
			var pair puyo.Pair
			if err := pair.UnmarshalText([]byte(word[:2])); err != nil {
				panic(err)
			}
			move := puyo.Move{Column: int(word[2] - '1'), Rotation: strings.IndexByte("^>v<", word[3])}
			step.Pairs, step.Solution = append(step.Pairs, pair), append(step.Solution, move)
			step.Target, _ = step.Target.Place(pair, move)
		}
		lesson.Steps = append(lesson.Steps, step)
	}
	return lesson
}
