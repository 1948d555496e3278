package position

import (
	"errors"

	"popline/room"
	"popline/room/puyo"
)

// BadField is the code of every refusal of this package.
const BadField room.ErrorCode = "bad_field"

type details = map[string]any

var (
	errUnknownLink = room.Refuse(BadField, "That link holds no field that can be read here. "+
		"Links to fields on Popline, puyop, ishikawapuyo, pndsng, Puyo Nexus, inosendo and Pon!通 do.").Because("link_unknown", nil)
	errStoredLink = room.Refuse(BadField, "That link is a key to Puyo Nexus's database and does not hold the field. "+
		"Use a link with chain= in it, or type the field.").Because("link_stored", nil)
	errDamagedLink = room.Refuse(BadField,
		"That link is cut short or damaged. Copy the whole of it again.").Because("link_damaged", nil)
	errNewerLink = room.Refuse(BadField,
		"That link is from a newer Popline than this one, or is not Popline's.").Because("link_version", nil)
	errFieldSize = room.Refuse(BadField,
		"That link is for another size of field. Here a field has 6 columns, 12 rows and one hidden row.").Because("link_size", nil)
	errCellKind = room.Refuse(BadField, "That link has a kind of cell, such as iron, wall or sun, "+
		"that does not exist here: there are five colours and nuisance.").Because("link_cell", nil)
	errLinkRules = room.Refuse(BadField, "That link is for other rules, such as a field that turns or lies under water. "+
		"Here there are only Tsu rules.").Because("link_rules", nil)
	errLinkGoal = room.Refuse(BadField, "That link's goal asks for two things at once. "+
		"Here, clearing puyos can only be combined with the length of a chain.").Because("link_goal", nil)
	errMoment  = room.Refuse(BadField, "The position's moves do not lead to that moment.").Because("bad_moment", nil)
	errSeveral = room.Refuse(BadField,
		"That text holds more than one position. Give one link or one field.").Because("several_positions", nil)
)

func errLinkCharacter(found rune) error {
	return room.Refuse(BadField, "%q does not belong in that link. Copy it again.", found).
		Because("link_character", details{"found": string(found)})
}

func errLinkStep(index int) error {
	return room.Refuse(BadField, "Step %d of that link is not a pair. Here the queue cannot drop nuisance or turn the field.", index+1).
		Because("link_step", details{"number": index + 1})
}

func errTooManyPairs(found int) error {
	return room.Refuse(BadField, "A queue holds at most %d pairs, and this has %d.", MaxPairs, found).
		Because("too_many_pairs", details{"max": MaxPairs, "found": found})
}

func errPair(index int) error {
	return room.Refuse(BadField, "Pair %d is not two colours from R G B Y P. The queue cannot hold nuisance or larger pieces.", index+1).
		Because("bad_pair", details{"number": index + 1})
}

func errMove(index int) error {
	return room.Refuse(BadField, "Move %d does not put a pair between the walls.", index+1).
		Because("bad_placement", details{"number": index + 1})
}

func errMoveGap(index int) error {
	return room.Refuse(BadField, "Pair %d is placed although an earlier one is not. Here pairs are placed in order.", index+1).
		Because("move_gap", details{"number": index + 1})
}

func errGoal(why string, args ...any) error {
	return room.Refuse(BadField, "That is not a goal: "+why+".", args...).Because("bad_goal", nil)
}

// parseField reads typed rows, and words a failure as a refusal.
func parseField(text []byte) (puyo.Field, error) {
	field, err := puyo.Parse(text)
	if fault, ok := errors.AsType[*puyo.ParseError](err); ok {
		return field, room.Refuse(BadField, "%s", fault).
			Because(fault.Reason, details{"line": fault.Line, "column": fault.Column, "found": fault.Found})
	}
	return field, err
}

func hasNoRows(err error) bool {
	refusal, ok := errors.AsType[*room.Error](err)
	return ok && refusal.Reason == "no_rows"
}
