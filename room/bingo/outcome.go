package bingo

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"popline/room"
)

// mode says who calls, and whether the caller can see the others' cards. Only
// "turns" is a contest of skill on equal terms.
func (o options) mode() string {
	if o.hall() {
		return "hall_" + o.Style
	}
	if o.topic() {
		return "topic"
	}
	mode := cmp.Or(o.Caller, callerTurns)
	if o.OpenCards {
		mode += "_open"
	}
	return mode
}

func (o options) unrated() string {
	switch {
	case o.Caller == callerHost:
		return "host_calls"
	case !o.byTurns():
		return "luck"
	case o.topic():
		return "topic"
	case o.Teams > 0:
		return "teams"
	case o.OpenCards:
		return "open_cards"
	}
	return ""
}

// outcome scores each player by their lines at the last call.
func outcome(stored json.RawMessage, events []room.Event) (room.Outcome, error) {
	var rules options
	// Apply has the decoder that events use, which is faster than the standard one.
	if err := room.Apply(room.Event{Type: "options", Data: stored}, func(o options) { rules = o }); err != nil {
		return room.Outcome{}, fmt.Errorf("the match's options: %w", err)
	}
	if rules.hall() {
		return hallOutcome(rules, events)
	}
	order, startErr := playersOf(events)
	end, endErr := finishedEvent.Last(events)
	call, callErr := calledEvent.Last(events)
	claims, claimsErr := claimedEvent.All(events)
	gone, goneErr := abandonedEvent.All(events)
	if err := errors.Join(startErr, endErr, callErr, claimsErr, goneErr); err != nil {
		return room.Outcome{}, err
	}

	if rules.topic() {
		var err error
		if call.Lines, err = topicLines(events); err != nil {
			return room.Outcome{}, err
		}
	}

	result := room.Outcome{Mode: rules.mode()}
	for _, id := range order {
		standing := room.Standing{Member: id, Place: end.placeOf(id), Score: call.Lines[id], Left: slices.Contains(gone, byPlayer{id})}
		if slices.Contains(claims, byPlayer{id}) {
			// The marks that finished the card came after the call, and no replay has them.
			standing.Score = max(standing.Score, rules.Lines)
		}
		result.Standings = append(result.Standings, standing)
	}
	return result, nil
}

// placeOf asks the winners first, as a match from before there were places has no podium.
func (f finished) placeOf(id room.MemberID) int {
	if slices.Contains(f.Winners, id) {
		return 1
	}
	return 1 + slices.IndexFunc(f.Podium, func(p place) bool { return slices.Contains(p.Players, id) })
}

// hallOutcome scores each player by their prizes. The last prize is first place, and any other is second.
func hallOutcome(rules options, events []room.Event) (room.Outcome, error) {
	order, startErr := playersOf(events)
	end, endErr := finishedEvent.Last(events)
	prizes, prizesErr := prizeEvent.All(events)
	gone, goneErr := abandonedEvent.All(events)
	result := room.Outcome{Mode: rules.mode()}
	for _, id := range order {
		standing := room.Standing{Member: id, Left: slices.Contains(gone, byPlayer{id})}
		for _, won := range prizes {
			if slices.Contains(won.Players, id) {
				standing.Place, standing.Score = 2, standing.Score+1
			}
		}
		if slices.Contains(end.Winners, id) {
			standing.Place = 1
		}
		result.Standings = append(result.Standings, standing)
	}
	return result, errors.Join(startErr, endErr, prizesErr, goneErr)
}

// playersOf lists those who started a match, and then its latecomers.
func playersOf(events []room.Event) ([]room.MemberID, error) {
	start, startErr := startedEvent.Last(events)
	late, lateErr := enteredEvent.All(events)
	for _, e := range late {
		start.Order = append(start.Order, e.By)
	}
	return start.Order, errors.Join(startErr, lateErr)
}
