package position

import (
	"regexp"
	"strings"

	"popline/room/puyo"
)

var ishikawa = queueFormat{
	alphabet:   alphanumeric + ".-",
	pair:       func(axis, child int) int { return 2 * (6*child + axis) },
	move:       func(m puyo.Move) int { return 2 * (6*m.Rotation + m.Column) },
	unplaced:   1,
	isUnplaced: func(number int) bool { return number%2 != 0 },
}

var ishikawaPath = regexp.MustCompile(`^/simu/p[esnv]\.html(?:\?([^&=]*)|$)`)

// Ishikawapuyo returns a link to ishikawapuyo.net: to its puzzle page if there is a goal, and otherwise to its editor.
func (p Position) Ishikawapuyo() string {
	const site = "https://ishikawapuyo.net/simu/"
	if p.Goal == nil {
		return site + "pe.html?" + ishikawa.writeParts(p, "_")
	}
	return site + "pn.html?" + ishikawa.alphabet.writeField(p.Field) + "_" + ishikawa.write(p) +
		"__" + ishikawa.alphabet.write(p.Goal.Kind, p.Goal.Colour, p.Goal.N)
}

func readIshikawa(path string) (p Position, err error) {
	match := ishikawaPath.FindStringSubmatch(path)
	if match == nil {
		return p, errUnknownLink
	}
	field, rest, _ := strings.Cut(match[1], "_")
	queue, rest, _ := strings.Cut(rest, "_")
	between, goal, _ := strings.Cut(rest, "_")
	if strings.TrimSuffix(between, ".") != "" {
		return p, errDamagedLink
	}
	// A full stop after the link looks like part of it, but no field or queue can end in that character.
	if rows, plain := strings.CutPrefix(field, "~"); plain {
		p.Field, err = readDigitRows(rows)
	} else {
		p.Field, err = ishikawa.alphabet.readField(strings.TrimSuffix(field, "."))
	}
	if err != nil {
		return p, err
	}
	if len(queue)%2 != 0 {
		queue = strings.TrimSuffix(queue, ".")
	}
	if p.Pairs, p.Moves, err = ishikawa.read(queue); err != nil {
		return p, err
	}
	p.Goal, err = readIshikawaGoal(goal)
	return p, err
}

// readDigitRows reads a digit a cell. A dot ends a row, and pads it on the right.
func readDigitRows(code string) (puyo.Field, error) {
	const digits legend = "0123456"
	if !strings.Contains(code, ".") {
		return digits.readField(code)
	}
	var padded strings.Builder
	for row := range strings.SplitSeq(strings.TrimSuffix(code, "."), ".") {
		rows := max(1, (len(row)+puyo.Columns-1)/puyo.Columns)
		padded.WriteString(row + strings.Repeat("0", rows*puyo.Columns-len(row)))
	}
	return digits.readField(padded.String())
}

func readIshikawaGoal(code string) (*Goal, error) {
	const length = 3
	if len(code) != length {
		code = strings.TrimSuffix(code, ".")
	}
	numbers, err := ishikawa.alphabet.read(code)
	if err != nil || len(numbers) == 0 {
		return nil, err
	}
	if len(numbers) != length {
		return nil, errDamagedLink
	}
	return &Goal{numbers[0], numbers[1], numbers[2]}, nil
}
