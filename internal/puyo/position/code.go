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
//	1 FIELD [-QUEUE [-GOAL [-AT]]] CHECK
//
// The field and the queue are as puyop's. The goal is a character each for its kind and its colour, then its number
// in decimal. The moment is its two numbers in decimal, with an s between. The two characters of the check tell a link
// that lost its end from a link to another position.
func (p Position) Code() string {
	var goal, at string
	if p.Goal != nil {
		goal = alphanumeric.write(p.Goal.Kind, p.Goal.Colour) + strconv.Itoa(p.Goal.N)
	}
	if p.At != nil {
		at = strconv.Itoa(p.At.Played) + "s" + strconv.Itoa(p.At.Snapshot)
	}
	parts := []string{puyop.alphabet.writeField(p.Field), puyop.write(p), goal, at}
	code := codeVersion + strings.TrimRight(strings.Join(parts, "-"), "-")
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
	queue, rest, _ := strings.Cut(rest, "-")
	goal, at, _ := strings.Cut(rest, "-")
	p, err := puyop.readParts(field, queue)
	if err == nil && goal != "" {
		p.Goal, err = readCodeGoal(goal)
	}
	if err == nil && at != "" {
		p.At, err = readCodeMoment(at)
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

func readCodeMoment(code string) (*Moment, error) {
	first, second, _ := strings.Cut(code, "s")
	played, playedErr := strconv.Atoi(first)
	snapshot, snapshotErr := strconv.Atoi(second)
	if playedErr != nil || snapshotErr != nil {
		return nil, errDamagedLink
	}
	return &Moment{played, snapshot}, nil
}

func checkOf(body string) string {
	const base = uint32(len(alphanumeric))
	sum := crc32.ChecksumIEEE([]byte(body))
	return alphanumeric.write(int(sum/base%base), int(sum%base))
}
