package puzzle

import (
	_ "embed" // For the course.
	"fmt"
	"strings"

	"popline/internal/puyo/position"
)

//go:generate go run ./generate course.txt

// course has a paragraph for each puzzle: its id, then its position as text.
//
//go:embed course.txt
var course string

// Puzzle is a position with pairs and a goal that they can meet.
type Puzzle struct {
	ID       string            `json:"id"`
	Position position.Position `json:"position"`
}

// All returns the course, the easiest puzzle first.
func All() []Puzzle {
	var puzzles []Puzzle
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(course, "\r", ""), "\n\n") {
		id, text, _ := strings.Cut(paragraph, "\n")
		p, err := position.Read([]byte(text))
		if err != nil {
			panic(fmt.Sprintf("course.txt: %s: %v", id, err))
		}
		puzzles = append(puzzles, Puzzle{id, p})
	}
	return puzzles
}
