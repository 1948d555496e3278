// Package matchmaking is quick match: it pairs strangers who want the same game.
package matchmaking

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"popline/room"
)

const (
	// arrivalTime is how long a waiting room may stay empty, while its maker connects.
	arrivalTime = 5 * time.Second
	// pairingTime bounds one request, including its races with other nodes.
	pairingTime = 5 * time.Second
)

var errNoPairing = room.Refuse(room.Unavailable, "Quick match is not available just now. Try again.")

// Rooms is the hub as matchmaking uses it.
type Rooms interface {
	Create(ctx context.Context, settings room.Settings) (code, token string, err error)
	Lookup(code string) (room.Summary, error)
}

// Assignment is the room that a person is sent to.
type Assignment struct {
	Code string
	// Token is the host's, for a new room to wait in. It is empty if a stranger is waiting there.
	Token string
}

// Matchmaker pairs the people who ask this server.
type Matchmaker struct {
	rooms Rooms
	queue Queue
	games []string
	// pairing is a semaphore: requests that paired at once would only retry.
	pairing chan struct{}
}

// New offers the named games. With a nil queue, only the people on this server are paired.
func New(rooms Rooms, queue Queue, games []string) *Matchmaker {
	if queue == nil {
		queue = new(localQueue)
	}
	return &Matchmaker{rooms: rooms, queue: queue, games: games, pairing: make(chan struct{}, 1)}
}

// CheckGame refuses a game that has no quick match.
func (m *Matchmaker) CheckGame(game string) error {
	if !slices.Contains(m.games, game) {
		return room.Refuse(room.BadMessage, "Quick match is for the games %q.", m.games)
	}
	return nil
}

// Find gives the room of someone who is waiting, or else a new room to wait in.
func (m *Matchmaker) Find(ctx context.Context, game string) (Assignment, error) {
	if err := m.CheckGame(game); err != nil {
		return Assignment{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, pairingTime)
	defer cancel()
	select {
	case m.pairing <- struct{}{}:
		defer func() { <-m.pairing }()
		return m.pair(ctx, game)
	case <-ctx.Done():
		return Assignment{}, errNoPairing
	}
}

func (m *Matchmaker) pair(ctx context.Context, game string) (Assignment, error) {
	var own Assignment
	for ctx.Err() == nil {
		ticket, revision, err := m.queue.Waiting(ctx, game)
		if err != nil {
			break
		}
		if own.Code != "" && strings.HasPrefix(ticket, own.Code) {
			// A write that seemed to fail went through.
			return own, nil
		}
		var answer Assignment
		if code, ok := m.stillWaiting(ticket); ok {
			answer, ticket = Assignment{Code: code}, ""
		} else {
			if own.Code == "" {
				if own.Code, own.Token, err = m.rooms.Create(ctx, room.Settings{Game: game}); err != nil {
					return Assignment{}, err
				}
			}
			answer, ticket = own, fmt.Sprint(own.Code, " ", time.Now().UnixMilli())
		}
		if set, err := m.queue.SetWaiting(ctx, game, ticket, revision); set && err == nil {
			return answer, nil
		}
	}
	return Assignment{}, errNoPairing
}

// stillWaiting asks the room itself, so that leaving or taking a bot needs no cancelling.
func (m *Matchmaker) stillWaiting(ticket string) (code string, ok bool) {
	var since int64
	if _, err := fmt.Sscan(ticket, &code, &since); err != nil {
		return "", false
	}
	s, err := m.rooms.Lookup(code)
	arriving := s.Players == 0 && !s.Hosted && time.Since(time.UnixMilli(since)) < arrivalTime
	return code, err == nil && s.Phase == "lobby" && !s.Locked && (arriving || s.Players == 1 && s.Connected > s.Spectators)
}
