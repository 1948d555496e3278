package ai

import (
	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// fallRows is the most rows of nuisance that fall at once.
const fallRows = 5

// dig chooses the move by way of which the pairs in sight clear the most nuisance.
func dig(field puyo.Field, pairs []puyo.Pair) puyo.Move {
	move, _ := bestDig(field, pairs)
	return move
}

func bestDig(field puyo.Field, pairs []puyo.Pair) (best puyo.Move, worth int) {
	const (
		// Points count for a little, so that a chain which is uncovered is fired whole.
		pointsPerUnit = 20
		defeat        = -100_000
	)
	var buffer [22]puyo.Move
	for i, move := range field.Moves(buffer[:0], pairs[0]) {
		placed, _ := field.Place(pairs[0], move)
		result := placed.Resolve()
		// Each field on the way counts, so that clearing sooner is better, and so is losing later.
		value := digWorth(result.Final) + result.Score/pointsPerUnit
		if result.Final.Dead() {
			value = defeat << (2 * len(pairs))
		} else if len(pairs) > 1 {
			_, later := bestDig(result.Final, pairs[1:])
			value += 2 * later
		}
		if i == 0 || value > worth {
			best, worth = move, value
		}
	}
	return best, worth
}

// digWorth likes a field with little nuisance, puyos that are ready to pop, and no tower.
func digWorth(field puyo.Field) int {
	const perNuisance, perLevelLink, perUprightLink = -40, 12, 6
	links := field.Links()
	worth := perNuisance*field.Count(puyo.Nuisance) + perLevelLink*links.Level + perUprightLink*links.Upright
	for _, height := range field.Heights() {
		worth -= height * height / 2
	}
	return worth
}

// avoidDefeat keeps a move unless the nuisance that follows it would be fatal, and then takes the one that leaves most room.
func avoidDefeat(t versus.Turn, planned puyo.Move) puyo.Move {
	headroom := func(move puyo.Move) int {
		placed, _ := t.Mine.Field.Place(t.Mine.Pairs[0], move)
		result := placed.Resolve()
		falling := max(t.Mine.Ready+t.Mine.Coming-result.Score/t.Rate, 0)
		rows := min((falling+puyo.Columns-1)/puyo.Columns, fallRows)
		return puyo.Rows - 1 - result.Final.Heights()[spawnColumn] - rows
	}
	best := planned
	if headroom(planned) <= 0 {
		for _, move := range t.Mine.Field.Moves(nil, t.Mine.Pairs[0]) {
			if headroom(move) > headroom(best) {
				best = move
			}
		}
	}
	return best
}
