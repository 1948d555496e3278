// Package review reads a versus replay as each player's turns, and finds where a chain's potential was lost.
package review

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"popline/room"
	"popline/room/puyo"
)

// Match is a finished match, by round and player.
type Match struct {
	Players []Player `json:"players"`
	// Rounds leaves out any in which no pair was placed.
	Rounds []*Round `json:"rounds"`
}

// Player is someone who played in the match.
type Player struct {
	ID   room.MemberID `json:"id"`
	Name string        `json:"name"`
	Bot  string        `json:"bot,omitempty"`
}

// Round is one round of a match.
type Round struct {
	Number int `json:"number"`
	// Pairs is the round's sequence, as far as anyone saw it.
	Pairs  []puyo.Pair              `json:"pairs"`
	Boards map[room.MemberID]*Board `json:"boards"`

	firstPiece int
}

// Board is one player's round.
type Board struct {
	// Turns has the round's pair of the same index.
	Turns []Turn `json:"turns"`
	Drops []Drop `json:"drops"`

	// incoming is the nuisance that was queued when the pair in play appeared.
	incoming int
}

// Turn is one pair's play.
type Turn struct {
	Field  puyo.Field `json:"field"`
	Played Placement  `json:"played"`
	// Before and After are the potential at the start of the turn, and once its nuisance has fallen.
	Before int `json:"before"`
	After  int `json:"after"`
	// Incoming counts the nuisance that was queued at the start of the turn.
	Incoming int `json:"incoming"`
	// Within counts the pairs, this one included, that were placed before that nuisance fell or was cancelled.
	Within int `json:"within"`

	nuisanceFell bool
}

// replay is what a review reads of a stored match.
type replay struct {
	Members []Player
	Events  []event
}

// event has the fields of each event that a review reads.
type event struct {
	Type  string
	By    room.MemberID
	Order []room.MemberID
	Names map[room.MemberID]string
	Round int
	Piece int
	Pairs []puyo.Pair
	puyo.Move
	Field  puyo.Field
	Cells  []puyo.Pos
	Queues queues
	Attack struct{ Queues queues }
}

type queues map[room.MemberID]struct{ Pending, Ready int }

// Read reviews a replay. It makes no search: its work grows with the replay's length alone.
func Read(stored []byte) (Match, error) {
	var head struct{ Game string }
	if json.Unmarshal(stored, &head) != nil || head.Game != "versus" {
		return Match{}, room.Refuse(room.NoMatch, "Only a versus match has a review.")
	}
	var match replay
	if err := json.Unmarshal(stored, &match); err != nil {
		return Match{}, fmt.Errorf("reading a versus replay: %w", err)
	}
	r := reader{members: match.Members, Match: Match{Players: []Player{}, Rounds: []*Round{}}}
	r.begin(1)
	for i := range match.Events {
		r.read(&match.Events[i])
	}
	for _, round := range r.Rounds {
		for _, board := range round.Boards {
			board.Drops = worstDrops(board.Turns)
			board.timeNuisance()
		}
	}
	return r.Match, nil
}

func (b *Board) timeNuisance() {
	within := 0
	for i := range slices.Backward(b.Turns) {
		switch turn := &b.Turns[i]; {
		case turn.Incoming == 0:
			within = 0
		case turn.nuisanceFell:
			within = 1
		default:
			within++
		}
		b.Turns[i].Within = within
	}
}

type reader struct {
	Match
	members []Player
	round   *Round
	queues  queues
}

func (r *reader) begin(number int) {
	r.round, r.queues = &Round{Number: number, Boards: map[room.MemberID]*Board{}}, queues{}
}

func (r *reader) read(e *event) {
	maps.Copy(r.queues, e.Queues)
	maps.Copy(r.queues, e.Attack.Queues)
	switch board := r.round.Boards[e.By]; {
	case e.Type == "started":
		r.seat(e)
	case e.Type == "go" && e.Round != r.round.Number: // A round that resumes has another "go".
		r.begin(e.Round)
	case e.Type == "piece":
		r.deal(e)
	case e.Type == "placed" && board != nil:
		r.place(board, e)
	case e.Type == "nuisance" && board != nil && len(board.Turns) > 0:
		last := &board.Turns[len(board.Turns)-1]
		last.After, last.nuisanceFell = potential(e.Field), true
	}
}

func (r *reader) seat(started *event) {
	for _, id := range started.Order {
		player := Player{ID: id, Name: started.Names[id]}
		if i := slices.IndexFunc(r.members, func(member Player) bool { return member.ID == id }); i >= 0 {
			player = r.members[i]
		}
		r.Players = append(r.Players, player)
	}
}

func (r *reader) deal(e *event) {
	round := r.round
	if len(round.Pairs) == 0 {
		round.firstPiece = e.Piece
	}
	for ahead, pair := range e.Pairs {
		if e.Piece+ahead-round.firstPiece == len(round.Pairs) {
			round.Pairs = append(round.Pairs, pair)
		}
	}
	if round.Boards[e.By] == nil {
		round.Boards[e.By] = &Board{Turns: []Turn{}}
	}
	round.Boards[e.By].incoming = r.queues[e.By].Pending + r.queues[e.By].Ready
}

func (r *reader) place(board *Board, e *event) {
	if !slices.Contains(r.Rounds, r.round) {
		r.Rounds = append(r.Rounds, r.round)
	}
	field := e.Field
	for _, cell := range e.Cells {
		field.Set(cell, puyo.Empty)
	}
	played := placement(e.Move, e.Field)
	board.Turns = append(board.Turns, Turn{
		Field: field, Played: played, Before: potential(field), After: played.Potential, Incoming: board.incoming,
	})
}
