package position

import (
	"hash/crc32"
	"strconv"
	"strings"
)

const (
	codeVersion = "1"
	checkLength = 2
	// maxCode is more than the longest code.
	maxCode = 2*MaxPairs + fieldCells
)

// Code returns the whole position in letters, digits and hyphens, for a link to /p/{code}:
//
//	1 FIELD [-QUEUE [-GOAL]] CHECK
//
// The field and the queue are as puyop's. The goal is a character each for its kind and its colour, then its number
// in decimal. The two characters of the check tell a link that lost its end from a link to another position.
func (p Position) Code() string {
	code := codeVersion + puyop.writeParts(p, "-")
	if p.Goal != nil {
		if len(p.Pairs) == 0 {
			code += "-"
		}
		code += "-" + alphanumeric.write(p.Goal.Kind, p.Goal.Colour) + strconv.Itoa(p.Goal.N)
	}
	return code + checkOf(code)
}

// FromCode reads what [Position.Code] writes.
func FromCode(code string) (Position, error) {
	if len(code) <= checkLength || len(code) > maxCode {
		return Position{}, errDamagedLink
	}
	if !strings.HasPrefix(code, codeVersion) {
		return Position{}, errNewerLink
	}
	body, check := code[:len(code)-checkLength], code[len(code)-checkLength:]
	if check != checkOf(body) {
		return Position{}, errDamagedLink
	}
	field, rest, _ := strings.Cut(body[len(codeVersion):], "-")
	queue, goal, hasGoal := strings.Cut(rest, "-")
	p, err := puyop.readParts(field, queue)
	if err == nil && hasGoal {
		p.Goal, err = readCodeGoal(goal)
	}
	return checked(p, err)
}

func readCodeGoal(code string) (*Goal, error) {
	numbers, err := alphanumeric.read(code)
	if err != nil || len(numbers) < 3 {
		return nil, errDamagedLink
	}
	n, err := strconv.Atoi(code[2:])
	if err != nil {
		return nil, errDamagedLink
	}
	return &Goal{numbers[0], numbers[1], n}, nil
}

func checkOf(body string) string {
	const base = uint32(len(alphanumeric))
	sum := crc32.ChecksumIEEE([]byte(body))
	return alphanumeric.write(int(sum/base%base), int(sum%base))
}
