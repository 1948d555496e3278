package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Result sums up a finished match. It is stored in JSON, so fields are only ever added.
type Result struct {
	Match string `json:"match"`
	Game  string `json:"game"`
	Mode  string `json:"mode,omitempty"`
	// Room is the room's code, and empty for a match from before results were stored.
	Room string `json:"room,omitempty"`
	// ReplayKey opens the replay if its room keeps it private. It is for the match's own players.
	ReplayKey string `json:"replay_key,omitempty"`
	// Unrated is what [Kind.Unrated] said at the start.
	Unrated string `json:"unrated,omitempty"`
	// StartedAt is in Unix milliseconds.
	StartedAt int64 `json:"started_at"`
	LengthMS  int64 `json:"length_ms"`
	// Ended means that the host stopped the match.
	Ended bool `json:"ended,omitempty"`
	// Private means that the match is not to be shown outside its room.
	Private bool         `json:"private,omitempty"`
	Seats   []ResultSeat `json:"seats"`
	// Report is the data of a secret "report" event that came with "finished". It is
	// only for Owner, which is the profile of the room's owner.
	Report json.RawMessage `json:"report,omitempty"`
	Owner  string          `json:"owner,omitempty"`
}

// ResultSeat is one person or bot who played.
type ResultSeat struct {
	Standing
	Name string `json:"name"`
	// Bot is the level of a bot.
	Bot string `json:"bot,omitempty"`
	// Profile is the id of a person's profile, if they played with one.
	Profile string `json:"profile,omitempty"`
	// Removed means that the host kicked them, and Stopped that they are the host who ended the match.
	Removed bool `json:"removed,omitempty"`
	Stopped bool `json:"stopped,omitempty"`
	// RemovedBy is the host who kicked them, RemovedAtMS into the match.
	RemovedBy   MemberID `json:"removed_by,omitempty"`
	RemovedAtMS int64    `json:"removed_at_ms,omitempty"`
}

// Outcome is a game's part of a [Result].
type Outcome struct {
	// Mode names the variant of the game.
	Mode string
	// Standings has everyone who played, in the order of play.
	Standings []Standing
}

// Standing is how one player did.
type Standing struct {
	Member MemberID `json:"member"`
	// Place is 1 for each winner, and 0 for a player who took no place.
	Place int `json:"place"`
	// Score is in the game's own unit, such as lines or rounds.
	Score int `json:"score"`
	// Left means that the player gave the match up.
	Left bool `json:"left,omitempty"`
}

// ResultOf sums up a match of this kind from its record, as [Hub.Match] returns it.
func (k Kind) ResultOf(id string, record []byte) (Result, error) {
	var r recording
	if err := json.Unmarshal(record, &r); err != nil {
		return Result{}, fmt.Errorf("match %s: %w", id, err)
	}
	return r.result(&k, id)
}

func (r *recording) result(kind *Kind, id string) (Result, error) {
	events := r.events()
	if len(events) == 0 {
		return Result{}, errors.New("the match has no events")
	}
	read := kind.Outcome
	if read == nil {
		read = winnersOutcome
	}
	outcome, err := read(r.Options, events)
	result := Result{Match: id, Game: r.Game, Mode: outcome.Mode, StartedAt: r.StartedAt, Private: r.Lock != "", Seats: []ResultSeat{}}
	for _, standing := range outcome.Standings {
		seat := ResultSeat{Standing: standing}
		if i := slices.IndexFunc(r.Members, func(m member) bool { return m.ID == standing.Member }); i >= 0 {
			seat.Name, seat.Bot = r.Members[i].Name, r.Members[i].Bot
		}
		result.Seats = append(result.Seats, seat)
	}
	return result, errors.Join(err, Apply(events[len(events)-1], func(last lastEvent) {
		result.LengthMS, result.Ended = last.AtMS, last.Ended
	}))
}

type lastEvent struct {
	AtMS    int64      `json:"at_ms"`
	Ended   bool       `json:"ended"`
	Winners []MemberID `json:"winners"`
}

// events reads each type from where [envelope] put it, as parsing a long match would hold up its room.
func (r *recording) events() []Event {
	events := make([]Event, len(r.Events))
	for i, message := range r.Events {
		name, _, _ := bytes.Cut(bytes.TrimPrefix(message, []byte(`{"type":"`)), []byte(`"`))
		events[i] = Event{Type: string(name), Data: message}
	}
	return events
}

func winnersOutcome(_ json.RawMessage, events []Event) (outcome Outcome, err error) {
	var winners []MemberID
	for _, e := range slices.Backward(events) {
		switch e.Type {
		case "finished":
			err = Apply(e, func(last lastEvent) { winners = last.Winners })
		case "started":
			err = Apply(e, func(started struct{ Order []MemberID }) {
				for _, id := range started.Order {
					standing := Standing{Member: id}
					if slices.Contains(winners, id) {
						standing.Place = 1
					}
					outcome.Standings = append(outcome.Standings, standing)
				}
			})
		}
		if err != nil {
			break
		}
	}
	return outcome, err
}
