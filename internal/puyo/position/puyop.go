package position

import (
	"strings"

	"popline/room/puyo"
)

var puyop = queueFormat{
	alphabet:   alphanumeric + "[]",
	pair:       func(axis, child int) int { return 5*axis + child },
	move:       func(m puyo.Move) int { return 2 * (4*(m.Column+1) + m.Rotation) },
	isUnplaced: func(number int) bool { return number < 2*4 },
}

// Puyop returns a link to puyop.com, which has no goal.
func (p Position) Puyop() string {
	return "https://www.puyop.com/s/" + puyop.writeParts(p, "_")
}

func readPuyop(path string) (Position, error) {
	code, ok := strings.CutPrefix(path, "/s/")
	if !ok {
		return Position{}, errUnknownLink
	}
	field, queue, _ := strings.Cut(strings.TrimRight(upTo(code, "?&"), "/."), "_")
	return puyop.readParts(field, queue)
}

func (q queueFormat) readParts(field, queue string) (p Position, err error) {
	if p.Field, err = q.alphabet.readField(field); err == nil {
		p.Pairs, p.Moves, err = q.read(queue)
	}
	return p, err
}

// writeParts writes the field and, if there are pairs, the queue.
func (q queueFormat) writeParts(p Position, separator string) string {
	if len(p.Pairs) == 0 {
		return q.alphabet.writeField(p.Field)
	}
	return q.alphabet.writeField(p.Field) + separator + q.write(p)
}
