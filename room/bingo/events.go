package bingo

import (
	"popline/internal/bingo/wordlist"
	"popline/room"
)

var eventList room.EventList[*game]

var (
	listedEvent   = room.Declare(&eventList, "listed", room.ToNobody, (*game).applyListed)
	selectedEvent = room.Declare(&eventList, "selected", room.ToNobody, (*game).applySelected)
	dealtEvent    = room.Declare(&eventList, "dealt", room.ToNobody, (*game).applyDealt)
	arrangedEvent = room.Declare(&eventList, "arranged", room.ToNobody, (*game).applyArranged)
	heldEvent     = room.Declare(&eventList, "held", room.ToNobody, (*game).applyHeld)
	marksEvent    = room.Declare(&eventList, "marks", room.ToNobody, (*game).applyMarks)
	namedEvent    = room.Declare(&eventList, "named", room.ToNobody, (*game).applyNamed)

	startedEvent   = room.Declare(&eventList, "started", room.ToEveryone, (*game).applyStarted)
	stageEvent     = room.Declare(&eventList, "stage", room.ToEveryone, (*game).applyStage)
	readyEvent     = room.Declare(&eventList, "ready", room.ToEveryone, (*game).applyReady)
	calledEvent    = room.Declare(&eventList, "called", room.ToEveryone, (*game).applyCalled)
	progressEvent  = room.Declare(&eventList, "progress", room.ToEveryone, (*game).applyProgress)
	claimedEvent   = room.Declare(&eventList, "claimed", room.ToEveryone, (*game).applyClaimed)
	clockEvent     = room.Declare(&eventList, "clock", room.ToEveryone, (*game).applyClock)
	abandonedEvent = room.Declare(&eventList, "abandoned", room.ToEveryone, (*game).applyAbandoned)
	finishedEvent  = room.Declare(&eventList, "finished", room.ToEveryone, (*game).applyFinished)

	// These tell the public part of a secret event, and change nothing.
	listEvent = room.Declare[*game, listSummary](&eventList, "list", room.ToEveryone, nil)
	clueEvent = room.Declare[*game, clueShown](&eventList, "clue", room.ToEveryone, nil)

	ownMarksEvent = room.Declare[*game, marked](&eventList, "marks", room.Transient, nil)
	wordsEvent    = room.Declare[*game, chosenList](&eventList, "words", room.Transient, nil)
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
		Drawn []int                    `json:"drawn,omitempty"`
		Teams teams                    `json:"teams,omitempty"`
		More  map[room.MemberID][]card `json:"more,omitempty"`
		Goals []goal                   `json:"goals,omitempty"`
	}
	arranged struct {
		By   room.MemberID `json:"by"`
		Card card          `json:"card"`
	}
	named struct {
		Member room.MemberID `json:"member"`
		Name   string        `json:"name"`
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
		Words  int `json:"words"`
		Clues  int `json:"clues"`
		Picked int `json:"picked,omitempty"`
		Sample int `json:"sample,omitempty"`
	}
	started struct {
		Match string          `json:"match"`
		Order []room.MemberID `json:"order"`
	}
	// nextTurn is who is to call, if any player is, and by when.
	nextTurn struct {
		Turn     *room.MemberID `json:"turn"`
		Deadline *int64         `json:"deadline"`
	}
	staged struct {
		Stage stage `json:"stage"`
		nextTurn
		TurnMS int64   `json:"turn_ms"`
		Podium []place `json:"podium" jsdoc:"nullable"`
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
		nextTurn
		// Near stands in for Lines in a hall, where a call must not grow with the number of players.
		Near *nearness `json:"near,omitempty"`
		// Word is the call in topic bingo, and Cells has the cell that it marks on each card.
		Word  string                `json:"word,omitempty"`
		Cells map[room.MemberID]int `json:"cells,omitempty"`
	}
	clueShown struct {
		Clue string `json:"clue"`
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
		// MoreCards holds each player's cards after the first.
		MoreCards map[room.MemberID][]card `json:"more_cards,omitempty"`
		// Written holds the words of each card in topic bingo.
		Written map[room.MemberID][]string `json:"written,omitempty"`
	}
)

func (n nextTurn) whose() room.MemberID {
	if n.Turn == nil {
		return ""
	}
	return *n.Turn
}
