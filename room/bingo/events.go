package bingo

import (
	"popline/internal/bingo/wordlist"
	"popline/room"
)

// The data of bingo's secret events.
type (
	listed struct {
		Words []wordlist.Entry `json:"words"`
	}
	dealt struct {
		Rules options                  `json:"rules"`
		Names map[room.MemberID]string `json:"names"`
		Cards map[room.MemberID]card   `json:"cards"`
		Words []string                 `json:"words,omitempty"`
	}
	arranged struct {
		By   room.MemberID `json:"by"`
		Card card          `json:"card"`
	}
	held struct {
		Number int `json:"number"`
	}
	marked struct {
		By    room.MemberID `json:"by"`
		Marks []int         `json:"marks"`
	}
)

// The data of its public events.
type (
	listSummary struct {
		Words int `json:"words"`
		Clues int `json:"clues"`
	}
	started struct {
		Match string          `json:"match"`
		Order []room.MemberID `json:"order"`
	}
	// upNext is who is to call, if any player is, and by when.
	upNext struct {
		Turn     *room.MemberID `json:"turn"`
		Deadline *int64         `json:"deadline"`
	}
	staged struct {
		Stage stage `json:"stage"`
		upNext
		TurnMS int64   `json:"turn_ms"`
		Podium []place `json:"podium"`
	}
	lastCall struct {
		// By is empty for the timer.
		By      room.MemberID `json:"by"`
		Number  int           `json:"number"`
		StandIn bool          `json:"stand_in"`
		Clue    string        `json:"clue,omitempty"`
	}
	called struct {
		lastCall
		Lines map[room.MemberID]int `json:"lines"`
		upNext
	}
	progress struct {
		By    room.MemberID `json:"by"`
		Lines int           `json:"lines"`
	}
	clock struct {
		Deadline *int64 `json:"deadline"`
	}
	byPlayer struct {
		By room.MemberID `json:"by"`
	}
	finished struct {
		Match   string                 `json:"match"`
		Winners []room.MemberID        `json:"winners"`
		Ended   bool                   `json:"ended,omitempty"`
		Cards   map[room.MemberID]card `json:"cards"`
		Wins    map[room.MemberID]int  `json:"wins"`
		Podium  []place                `json:"podium,omitempty"`
	}
)

func (n upNext) whose() room.MemberID {
	if n.Turn == nil {
		return ""
	}
	return *n.Turn
}
