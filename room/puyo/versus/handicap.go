package versus

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"popline/room"
	"popline/room/puyo"
)

const (
	// maxHandicaps is one for each seat of a room.
	maxHandicaps     = 64
	maxMemberIDBytes = 64
	// fallFrames is how long a pair takes to fall one cell by itself.
	fallFrames = 16
)

// handicap is one player's own rules.
type handicap struct {
	// Rate is the points for one nuisance, before margin time.
	Rate int `json:"rate"`
	// Rows is the rows of nuisance with which each round starts.
	Rows       int `json:"rows"`
	FallFrames int `json:"fall_frames"`
}

var noHandicap = handicap{Rate: firstRate, FallFrames: fallFrames}

type handicaps map[room.MemberID]handicap

// normalised fills in what was left out, and drops each handicap that changes nothing.
func (all handicaps) normalised() handicaps {
	filled := handicaps{}
	for id, h := range all {
		h.Rate, h.FallFrames = cmp.Or(h.Rate, firstRate), cmp.Or(h.FallFrames, fallFrames)
		if h != noHandicap {
			filled[id] = h
		}
	}
	return filled
}

func (all handicaps) check() error {
	if len(all) > maxHandicaps {
		return room.Refuse(room.BadMessage, "At most %d players can have a handicap.", maxHandicaps)
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if id == "" || len(id) > maxMemberIDBytes {
			return room.Refuse(room.BadMessage, "Handicaps go by member id, and %.40q is not one.", id)
		}
		if err := cmp.Or(
			room.CheckRange("rate", all[id].Rate, 10, 990),
			room.CheckRange("rows", all[id].Rows, 0, 8),
			room.CheckRange("fall_frames", all[id].FallFrames, 2, 64),
		); err != nil {
			return err
		}
	}
	return nil
}

func (all handicaps) of(id room.MemberID) handicap { return cmp.Or(all[id], noHandicap) }

// among returns the handicaps of some players.
func (all handicaps) among(players []room.MemberID) handicaps {
	some := maps.Clone(all)
	maps.DeleteFunc(some, func(id room.MemberID, _ handicap) bool { return !slices.Contains(players, id) })
	return some
}

// rateOf returns the points that a player pays for one nuisance. Margin time lowers everyone's in proportion.
func (m *match) rateOf(id room.MemberID) int {
	return max(m.Rules.Handicaps.of(id).Rate*m.Rate/firstRate, 1)
}

// pairLimit allows for the time that a pair takes to reach the floor at this speed.
func (h handicap) pairLimit() time.Duration {
	return pairLimit + frames((puyo.Rows-1)*(h.FallFrames-fallFrames))
}

func (h handicap) startingField() (field puyo.Field) {
	for row := puyo.Rows - h.Rows; row < puyo.Rows; row++ {
		for column := range puyo.Columns {
			field.Set(puyo.Pos{row, column}, puyo.Nuisance)
		}
	}
	return field
}
