package search

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// The features of a field that the evaluation weighs.
const (
	// The best trigger.
	perChainStep = iota
	needsTwo
	needsThree
	triggerHeight
	triggerAtWall
	triggerRoom
	triggerSunken
	// What that trigger's chain leaves.
	leftPuyos
	leftLinks
	leftThrees
	leftDiagonals
	// The other triggers.
	spareTriggers
	triggerCount
	// The field itself.
	uprightLinks
	levelLinks
	threes
	diagonals
	splits
	wastedPuyos
	// Its outline.
	unevenness
	roughness
	wells
	bumps
	wallHeights
	middleHeights
	leftLean
	spawnCrowding
	blockedColumns

	featureCount
)

var featureNames = [featureCount]string{
	"chain_step", "needs_two", "needs_three", "trigger_height", "trigger_at_wall", "trigger_room", "trigger_sunken",
	"left_puyos", "left_links", "left_threes", "left_diagonals",
	"spare_triggers", "trigger_count",
	"upright_links", "level_links", "threes", "diagonals", "splits", "wasted_puyos",
	"unevenness", "roughness", "wells", "bumps", "wall_heights", "middle_heights", "left_lean",
	"spawn_crowding", "blocked_columns",
}

// Weights holds what each feature is worth on an empty field, and on a full one. In JSON it is an object by feature name.
type Weights [featureCount][2]int32

// blend is the weights at one stage of a game. They are integers so that every machine ranks fields alike.
type blend [featureCount]int32

func (w *Weights) at(puyos int) (b blend) {
	filled := int32(min(puyos, fieldCells))
	for i, ends := range w {
		b[i] = ends[0] + (ends[1]-ends[0])*filled/fieldCells
	}
	return b
}

//go:embed weights.json
var tunedJSON []byte

// Tuned returns the weights that the bots play with.
func Tuned() Weights { return *tuned() }

var tuned = sync.OnceValue(func() *Weights {
	var w Weights
	if err := json.Unmarshal(tunedJSON, &w); err != nil {
		panic("builder: weights.json: " + err.Error())
	}
	return &w
})

// String returns the weights in the form of weights.json, a feature to a line.
func (w *Weights) String() string {
	lines := make([]string, featureCount)
	for i, ends := range w {
		lines[i] = fmt.Sprintf("  %q: [%d, %d]", featureNames[i], ends[0], ends[1])
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n}"
}

// UnmarshalJSON reads the form of weights.json. A feature that is left out keeps its weights.
func (w *Weights) UnmarshalJSON(data []byte) error {
	var named map[string][2]int32
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	for name, ends := range named {
		i := slices.Index(featureNames[:], name)
		if i < 0 {
			return fmt.Errorf("there is no feature %q", name)
		}
		w[i] = ends
	}
	return nil
}
