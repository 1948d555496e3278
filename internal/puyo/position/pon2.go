package position

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"popline/room/puyo"
)

const (
	pon2Cells legend = ".rgbypo"
	pon2Tsu   string = "0"
)

var (
	pon2Path  = regexp.MustCompile(`^/pon2/[^/?]+/studio/?(?:index\.html)?\?(.*)`)
	pon2Field = regexp.MustCompile(`^(\d+)_(.*)`)
	// pon2Step is a pair, then perhaps the axis's column and the child's place.
	pon2Step = regexp.MustCompile(`^([rgbyp]{2})(?:(\d)([NS\d]))?`)
	// pon2Goal is kind_colour_n_comparison, or nothing; then _ and perhaps the colour to clear.
	pon2Goal = regexp.MustCompile(`^(?:(\d{1,3})_(\d{1,3})_(\d{1,3})_([01]))?_(\d{0,3})$`)

	// These two are in the order of Pon!通's own numbers.
	pon2Kinds   = []int{Chain, StepColours, StepPuyos, StepGroups, GroupSize, PopColours, PopPuyos}
	pon2Colours = []int{
		AnyPuyo, int(puyo.Nuisance), AnyColour,
		int(puyo.Red), int(puyo.Green), int(puyo.Blue), int(puyo.Yellow), int(puyo.Purple),
	}
)

func readPon2(path string) (p Position, err error) {
	match := pon2Path.FindStringSubmatch(path)
	if match == nil {
		return p, errUnknownLink
	}
	query, err := url.ParseQuery(match[1])
	if err != nil || len(query["field"]) > 1 || len(query["steps"]) > 1 || len(query["goal"]) > 1 {
		return p, errDamagedLink
	}
	if !query.Has("field") {
		return p, errUnknownLink
	}
	field := query.Get("field")
	if p.Field, err = readPon2Field(field, strings.HasSuffix(path, "field="+field)); err != nil {
		return p, err
	}
	// Neither of these ends in a full stop of its own.
	if p.Pairs, p.Moves, err = readPon2Steps(strings.TrimSuffix(query.Get("steps"), ".")); err != nil {
		return p, err
	}
	p.Goal, err = readPon2Goal(strings.TrimSuffix(query.Get("goal"), "."))
	return p, err
}

func readPon2Field(code string, endsLink bool) (puyo.Field, error) {
	match := pon2Field.FindStringSubmatch(code)
	if match == nil {
		return puyo.Field{}, errDamagedLink
	}
	rules, cells := match[1], match[2]
	if rules != pon2Tsu {
		return puyo.Field{}, errLinkRules
	}
	// Pon!通 writes more after the field. Here a last dot may be the sentence's, which would shift every cell.
	if endsLink && strings.HasSuffix(cells, ".") && len(cells)%puyo.Columns != 0 {
		return puyo.Field{}, errDamagedLink
	}
	return pon2Cells.readField(cells)
}

func readPon2Steps(code string) (pairs []puyo.Pair, moves []puyo.Move, err error) {
	for code != "" {
		step := pon2Step.FindStringSubmatch(code)
		if step == nil {
			return nil, nil, pon2StepFault(code, len(pairs))
		}
		code = code[len(step[0]):]
		cells, _ := pon2Cells.read(step[1]) // The pattern has only colours.
		pairs = append(pairs, puyo.Pair{Axis: cells[0], Child: cells[1]})
		if step[2] == "" {
			continue
		}
		if len(moves) < len(pairs)-1 {
			return nil, nil, errMoveGap(len(pairs) - 1)
		}
		moves = append(moves, pon2Move(step[2][0], step[3][0]))
	}
	return pairs, moves, nil
}

// pon2StepFault tells a step of another kind from what is left of a pair or a move.
func pon2StepFault(rest string, index int) error {
	if strings.ContainsAny(rest[:1], "rgbyp0123456789") {
		return errDamagedLink
	}
	if _, err := alphanumeric.read(string([]rune(rest)[0])); err != nil {
		return err
	}
	return errLinkStep(index)
}

// pon2Move gives a child that is not beside its axis no rotation, for [Position.Check] to refuse.
func pon2Move(axis, child byte) puyo.Move {
	places := string([]byte{'N', axis + 1, 'S', axis - 1})
	return puyo.Move{Column: int(axis) - '1', Rotation: strings.IndexByte(places, child)}
}

func readPon2Goal(code string) (*Goal, error) {
	if code == "" || code == "_" {
		return nil, nil
	}
	match := pon2Goal.FindStringSubmatch(code)
	if match == nil {
		return nil, errDamagedLink
	}
	var numbers [5]int
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(match[i+1]) // A part that is left out is 0.
	}
	kind, colour, n, orMore, cleared := numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]
	if kind >= len(pon2Kinds) || max(colour, cleared) >= len(pon2Colours) {
		return nil, errGoal("Pon!通 has no such kind or colour")
	}
	family, counts, clears := pon2Kinds[kind], match[1] != "", match[5] != ""
	switch {
	case !counts:
		return &Goal{ClearAll, pon2Colours[cleared], 0}, nil
	case clears && family == Chain:
		return &Goal{ChainAndClear + orMore, pon2Colours[cleared], n}, nil
	case clears:
		return nil, errLinkGoal
	case !strings.Contains(wordings[family], "{c}"):
		return &Goal{family + orMore, AnyPuyo, n}, nil
	}
	return &Goal{family + orMore, pon2Colours[colour], n}, nil
}
