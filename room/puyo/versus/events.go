package versus

import (
	"popline/internal/puyo/playback"
	"popline/room"
	"popline/room/puyo"
)

var eventList room.EventList[*game]

var (
	rulesEvent = room.Declare(&eventList, "rules", room.ToNobody, (*game).applyRules)
	dealtEvent = room.Declare(&eventList, "dealt", room.ToNobody, (*game).applyDealt)
	heldEvent  = room.Declare(&eventList, "held", room.ToNobody, (*game).applyHeld)
	namedEvent = room.Declare(&eventList, "named", room.ToNobody, (*game).applyNamed)

	startedEvent   = room.Declare(&eventList, "started", room.ToEveryone, (*game).applyStarted)
	countdownEvent = room.Declare(&eventList, "countdown", room.ToEveryone, (*game).applyCountdown)
	goEvent        = room.Declare(&eventList, "go", room.ToEveryone, (*game).applyGo)
	marginEvent    = room.Declare(&eventList, "margin", room.ToEveryone, (*game).applyMargin)
	roundEvent     = room.Declare(&eventList, "round", room.ToEveryone, (*game).applyRound)
	finishedEvent  = room.Declare(&eventList, "finished", room.ToEveryone, (*game).applyFinished)

	setupEvent     = room.Declare(&eventList, "setup", room.ToEveryone, (*game).applySetup)
	waveEvent      = room.Declare(&eventList, "wave", room.ToEveryone, (*game).applyWave)
	forfeitedEvent = room.Declare(&eventList, "forfeited", room.ToEveryone, (*game).applyForfeited)
	pausedEvent    = room.Declare(&eventList, "paused", room.ToEveryone, (*game).applyPaused)
	resumedEvent   = room.Declare(&eventList, "resumed", room.ToEveryone, (*game).applyResumed)

	pieceEvent    = room.Declare(&eventList, "piece", room.ToEveryone, (*game).applyPiece)
	placedEvent   = room.Declare(&eventList, "placed", room.ToEveryone, (*game).applyPlaced)
	snapshotEvent = room.Declare(&eventList, "snapshot", room.ToEveryone, (*game).applySnapshot)
	resolvedEvent = room.Declare(&eventList, "resolved", room.ToEveryone, (*game).applyResolved)
	nuisanceEvent = room.Declare(&eventList, "nuisance", room.ToEveryone, (*game).applyNuisance)
	lostEvent     = room.Declare(&eventList, "lost", room.ToEveryone, (*game).applyLost)

	poseEvent = room.Declare[*game, pose](&eventList, "pose", room.Transient, nil)
	aimEvent  = room.Declare[*game, aim](&eventList, "aim", room.Transient, nil)
)

// The data of the events about a match and its rounds.
type (
	started struct {
		Match     string                   `json:"match"`
		Order     []room.MemberID          `json:"order"`
		Names     map[room.MemberID]string `json:"names"`
		Target    int                      `json:"target"`
		Handicaps handicaps                `json:"handicaps,omitempty"`
		Solo      *soloRules               `json:"solo,omitempty"`
	}
	setup struct {
		Fields map[room.MemberID]puyo.Field `json:"fields"`
		Queues queues                       `json:"queues"`
	}
	wave struct {
		Wave   int    `json:"wave"`
		Queues queues `json:"queues"`
	}
	forfeited struct {
		By     room.MemberID `json:"by"`
		Queues queues        `json:"queues"`
	}
	byMember struct {
		By room.MemberID `json:"by"`
	}
	named struct {
		Member room.MemberID `json:"member"`
		Name   string        `json:"name"`
	}
	countdown struct {
		Round   int     `json:"round"`
		MS      int64   `json:"ms"`
		GoAt    instant `json:"go_at"`
		Resumed bool    `json:"resumed"`
	}
	countdownEnded struct {
		Round int `json:"round"`
		// Began is when a solo game would have begun had it never stopped.
		Began instant `json:"began,omitempty"`
	}
	margin struct {
		Rate int `json:"rate"`
	}
	roundOver struct {
		Winner *room.MemberID        `json:"winner"`
		Round  int                   `json:"round"`
		Wins   map[room.MemberID]int `json:"wins"`
		Reason string                `json:"reason"`
	}
	finished struct {
		Match   string                `json:"match"`
		Winners []room.MemberID       `json:"winners"`
		Wins    map[room.MemberID]int `json:"wins"`
		Reason  string                `json:"reason"`
		Ended   bool                  `json:"ended,omitempty"`
		// Score is a solo game's. Places and Left are for three or four players.
		Score  int                   `json:"score,omitempty"`
		Places map[room.MemberID]int `json:"places,omitempty"`
		Left   []room.MemberID       `json:"left,omitempty"`
		challengers
	}
)

// The data of the events about one board.
type (
	spawned struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		Pairs []puyo.Pair   `json:"pairs"`
	}
	held struct {
		By room.MemberID `json:"by"`
		hold
	}
	placed struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		puyo.Move
		Field puyo.Field  `json:"field"`
		Cells [2]puyo.Pos `json:"cells"`
		Pops  bool        `json:"pops"`
		Auto  bool        `json:"auto"`
	}
	chainSnapshot struct {
		By room.MemberID `json:"by"`
		playback.Snapshot
		Attack *attack `json:"attack,omitempty"`
	}
	attack struct {
		Cancelled int    `json:"cancelled"`
		Sent      int    `json:"sent"`
		Carry     int    `json:"carry"`
		Total     int    `json:"total"`
		Queues    queues `json:"queues"`
	}
	resolved struct {
		By       room.MemberID `json:"by"`
		Chains   int           `json:"chains"`
		Score    int           `json:"score"`
		Field    puyo.Field    `json:"field"`
		AllClear bool          `json:"all_clear"`
		Queues   queues        `json:"queues"`
	}
	nuisanceDropped struct {
		By     room.MemberID `json:"by"`
		Field  puyo.Field    `json:"field"`
		Cells  []puyo.Pos    `json:"cells"`
		Count  int           `json:"count"`
		Queues queues        `json:"queues"`
	}
	lost struct {
		By room.MemberID `json:"by"`
	}
)

// The data of the transient events.
type (
	pose struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		Row   float64       `json:"row"`
		puyo.Move
	}
	aim struct {
		By    room.MemberID `json:"by"`
		Piece int           `json:"piece"`
		puyo.Move
		MS int64 `json:"ms"`
	}
)
