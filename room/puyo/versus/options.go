package versus

import (
	"cmp"
	"encoding/json"
	"maps"

	"popline/room"
)

const (
	maxPlayers = 4
	// defaultBotPaceMS is the pace at which the bots' ratings were measured.
	defaultBotPaceMS = 1000
)

type options struct {
	Wins        int `json:"wins"`
	BotPaceMS   int `json:"bot_pace_ms"`
	CountdownMS int `json:"countdown_ms"`
	// Players is how many of those in line a match takes.
	Players   int       `json:"players"`
	Handicaps handicaps `json:"handicaps,omitempty"`
	// Mode and From apply only with one player.
	Mode soloMode  `json:"mode,omitempty"`
	From *position `json:"from,omitempty"`
}

func parseOptions(current any, change json.RawMessage) (any, error) {
	o, ok := current.(options)
	if !ok {
		o = options{Wins: 2, BotPaceMS: defaultBotPaceMS, CountdownMS: 3000, Players: 2}
	}
	// These are replaced whole. Decoding over them would also write to the current options.
	var given struct{ Handicaps, From json.RawMessage }
	_ = json.Unmarshal(change, &given) // DecodeOptions reports what is malformed.
	if given.Handicaps != nil {
		o.Handicaps = nil
	}
	if given.From != nil {
		o.From = nil
	}
	if err := room.DecodeOptions(change, &o); err != nil {
		return nil, err
	}
	o.Handicaps = o.Handicaps.normalised()
	return o, cmp.Or(
		room.CheckRange("wins", o.Wins, 1, 10),
		room.CheckRange("bot_pace_ms", o.BotPaceMS, 0, 5000),
		room.CheckRange("countdown_ms", o.CountdownMS, 0, 10_000),
		room.CheckRange("players", o.Players, 1, maxPlayers),
		o.Handicaps.check(), o.Mode.check(), o.From.check(),
	)
}

func (o options) fewestPlayers() int { return min(o.Players, 2) }

func (o options) withoutMember(id room.MemberID) (rest options, changed bool) {
	_, changed = o.Handicaps[id]
	o.Handicaps = maps.Clone(o.Handicaps)
	delete(o.Handicaps, id)
	return o, changed
}

// givenPosition returns the position that a match starts from, if any.
func (o options) givenPosition() *position {
	if o.Players != 1 {
		return nil
	}
	return o.From
}

func (o options) unrated() string {
	switch {
	case o.givenPosition() != nil:
		return "practice"
	case len(o.Handicaps) > 0:
		return "handicap"
	case o.Players == 1:
		return "solo"
	case o.BotPaceMS > defaultBotPaceMS:
		return "slow_bots"
	}
	return ""
}
