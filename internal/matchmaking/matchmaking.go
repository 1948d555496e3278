// Package matchmaking is quick match: it pairs strangers who want the same game.
//
// Who is waiting is read from the rooms, never recorded, so nothing has to be cancelled
// and a restart loses nobody. The shared [Queue] only keeps nodes from crossing each other.
package matchmaking

import (
	"context"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"popline/room"
)

const (
	// arrivalTime is how long a place is kept for someone who has asked for it.
	arrivalTime = 5 * time.Second
	// pairingTime bounds one change to a queue, including its races with other nodes.
	pairingTime = 5 * time.Second
)

var errNoPairing = room.Refuse(room.Unavailable, "Quick match is not available just now. Try again.")

// Rooms is the hub as matchmaking uses it.
type Rooms interface {
	Create(ctx context.Context, settings room.Settings) (code, token string, err error)
	Lookup(code string) (room.Summary, error)
	// Waiters and Move concern only the rooms that this server runs.
	Waiters() []room.Waiter
	Move(waiter room.Waiter, code, token string) bool
}

// Request is what someone wants to play.
type Request struct {
	Game string `json:"game"`
	// AutoStart has the server start the match, and keep looking until it does.
	// Without it, the room's host starts the match, and nobody is ever moved.
	AutoStart bool `json:"auto_start"`
}

// Assignment is the room that a person is sent to.
type Assignment struct {
	Code string
	// Token is the owner's, for a new room to wait in. It is empty if a stranger is waiting there.
	Token string
}

// Matchmaker pairs the people who ask this server.
type Matchmaker struct {
	rooms Rooms
	queue Queue
	games []string
	// pairing is a semaphore: requests that paired at once would only retry.
	pairing chan struct{}
	// displaced bounds the rooms that a sweep may make, since no address is charged for them.
	displaced *rate.Limiter
}

// New offers the named games. With a nil queue, only the people on this server are paired.
func New(rooms Rooms, queue Queue, games []string) *Matchmaker {
	if queue == nil {
		queue = new(localQueue)
	}
	return &Matchmaker{
		rooms: rooms, queue: queue, games: games,
		pairing: make(chan struct{}, 1), displaced: rate.NewLimiter(displacedRate, displacedBurst),
	}
}

// CheckGame refuses a game that has no quick match.
func (m *Matchmaker) CheckGame(game string) error {
	if !slices.Contains(m.games, game) {
		return room.Refuse(room.BadMessage, "Quick match is for the games %q.", m.games)
	}
	return nil
}

// Find gives the room of someone who is waiting, or else a new room to wait in.
func (m *Matchmaker) Find(ctx context.Context, wanted Request) (Assignment, error) {
	if err := m.CheckGame(wanted.Game); err != nil {
		return Assignment{}, err
	}
	if wanted.AutoStart {
		return m.findAutomatic(ctx, wanted.Game)
	}
	return m.findManual(ctx, wanted.Game)
}

func (m *Matchmaker) findAutomatic(ctx context.Context, game string) (answer Assignment, err error) {
	var own Assignment
	err = m.updateBoard(ctx, game, func(ctx context.Context, b *board) (err error) {
		switch offered := b.Offered; {
		case own.Code != "" && (offered.Code == own.Code || b.promised(own.Code)):
			// A write that seemed to fail went through.
			answer = own
		case m.stillOffered(offered):
			answer = Assignment{Code: offered.Code}
			b.promise(offered.Code)
		default:
			if own.Code == "" {
				own.Code, own.Token, err = m.rooms.Create(ctx, room.Settings{Game: game, Quick: true})
			}
			answer, b.Offered = own, ticket{Code: own.Code, MadeAt: time.Now().UnixMilli()}
		}
		return err
	})
	if err != nil {
		return Assignment{}, err
	}
	return answer, nil
}

// stillOffered reports whether a room has a waiter, or is new and its maker is on the way.
func (m *Matchmaker) stillOffered(t ticket) bool {
	if t.Code == "" {
		return false
	}
	s, err := m.rooms.Lookup(t.Code)
	return err == nil && (s.Seeking || awaitsMaker(s, t.MadeAt))
}

func awaitsMaker(s room.Summary, madeAt int64) bool {
	return s.Players == 0 && !s.Hosted && time.Since(time.UnixMilli(madeAt)) < arrivalTime
}
