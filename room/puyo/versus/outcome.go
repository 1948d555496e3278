package versus

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"popline/room"
)

// The modes of a result with more than one player.
const (
	duelMode       = "duel"
	freeForAllMode = "free_for_all"
)

// outcome scores each player by rounds won, or alone by points. A match with no winner gives no places.
func outcome(_ json.RawMessage, events []room.Event) (room.Outcome, error) {
	start, startErr := startedEvent.Last(events)
	end, endErr := finishedEvent.Last(events)
	if err := errors.Join(startErr, endErr); err != nil {
		return room.Outcome{}, err
	}
	if start.Solo != nil {
		return room.Outcome{Mode: string(start.Solo.Mode), Standings: []room.Standing{{Member: start.Order[0], Score: end.Score}}}, nil
	}
	result := room.Outcome{Mode: duelMode}
	if len(start.Order) > 2 {
		result.Mode = freeForAllMode
	}
	for _, id := range start.Order {
		won := slices.Contains(end.Winners, id)
		s := room.Standing{Member: id, Score: end.Wins[id], Left: end.Reason == reasonForfeit && !won || slices.Contains(end.Left, id)}
		if won {
			s.Place = 1
		} else if len(end.Winners) > 0 {
			s.Place = cmp.Or(end.Places[id], 2)
		}
		result.Standings = append(result.Standings, s)
	}
	return result, nil
}
