package versus

import (
	"encoding/json"
	"errors"
	"slices"

	"popline/room"
)

// mode is the only one: both sides get the same pairs under the same rules.
const mode = "duel"

// defaultBotPaceMS is the pace at which the bots' ratings were measured.
const defaultBotPaceMS = 1000

func (o options) unrated() string {
	if o.BotPaceMS > defaultBotPaceMS {
		return "slow_bots"
	}
	return ""
}

// outcome scores each player by rounds won. A match with no winner gives no places.
func outcome(_ json.RawMessage, events []room.Event) (room.Outcome, error) {
	start, startErr := startedEvent.Last(events)
	end, endErr := finishedEvent.Last(events)
	if err := errors.Join(startErr, endErr); err != nil {
		return room.Outcome{}, err
	}
	result := room.Outcome{Mode: mode}
	for _, id := range start.Order {
		won := slices.Contains(end.Winners, id)
		s := room.Standing{Member: id, Score: end.Wins[id], Left: end.Reason == reasonForfeit && !won}
		if won {
			s.Place = 1
		} else if len(end.Winners) > 0 {
			s.Place = 2
		}
		result.Standings = append(result.Standings, s)
	}
	return result, nil
}
