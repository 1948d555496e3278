package room

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// nextMatchDelay is how long a result stays up before the next challenger is seated.
const nextMatchDelay = 8 * time.Second

// policy is what a room does by itself. Its timers run it, so it needs no browser.
type policy struct {
	// AutoStart starts the first match as soon as enough players are present.
	AutoStart bool `json:"auto_start,omitempty"`
	// AutoNext starts the next match whenever a new challenger is up.
	AutoNext bool `json:"auto_next,omitempty"`
}

// Queued is a [Game] that takes only some of those seated, and keeps the rest in a queue.
type Queued interface {
	Lineup(t Table) Lineup
}

// Lineup is who would play, were a match to start now.
type Lineup struct {
	Players []MemberID
	// Full means that the match has all the players that it takes, and that all are present.
	Full bool
	// NewChallenger means that the last match was won, and that someone who was not in it is up.
	NewChallenger bool
}

// Present reports whether a player is a bot or a person who is connected.
func (p Player) Present() bool { return p.OfflineSince.IsZero() }

// lineup asks the game. One that has no queue takes everyone, and is full with two.
func (r *room) lineup() Lineup {
	table := r.liveTable()
	if game, ok := r.game.(Queued); ok {
		return game.Lineup(table)
	}
	var all Lineup
	for _, p := range table.Players {
		if p.Present() {
			all.Players = append(all.Players, p.ID)
		}
	}
	all.Full = len(all.Players) >= 2
	return all
}

// upNext is what clients are told of the next match, in a game that has a queue.
type upNext struct {
	Players []MemberID `json:"players"`
	// StartsAt is when the room will start it, if it will.
	StartsAt int64 `json:"starts_at,omitempty"`
}

func (u upNext) equal(other upNext) bool {
	return u.StartsAt == other.StartsAt && slices.Equal(u.Players, other.Players)
}

// upNext keeps a countdown that has been announced, for as long as a challenger is up.
func (r *room) upNext() upNext {
	if _, queued := r.game.(Queued); !queued || r.inMatch() {
		return upNext{Players: []MemberID{}}
	}
	lineup := r.lineup()
	next := upNext{Players: append([]MemberID{}, lineup.Players...)}
	// Bots are not left to play each other for ever.
	hasPerson := slices.ContainsFunc(lineup.Players, r.presence.online)
	if r.AutoNext && !r.NextHeld && lineup.Full && lineup.NewChallenger && hasPerson {
		if next.StartsAt = r.toldUpNext.StartsAt; next.StartsAt == 0 {
			next.StartsAt = r.now.Add(nextMatchDelay).UnixMilli()
		}
	}
	return next
}

func tellUpNext(r *room) error {
	r.toldUpNext = r.upNext()
	r.outbox.toAll(encode(upNextMessage.New(r.toldUpNext)))
	return nil
}

// policyStart returns when the room is to start a match by itself, if it is.
func (r *room) policyStart() (due time.Time, starts bool) {
	if r.Phase == phaseLobby {
		lineup := r.lineup()
		// Quick match brings only one stranger, however many the match could take.
		ready := lineup.Full || r.Quick && len(lineup.Players) >= 2
		return r.now, r.AutoStart && !r.waiting() && ready
	}
	next := r.upNext()
	return time.UnixMilli(next.StartsAt), next.StartsAt != 0
}

// startByPolicy deals no stranger into a quick match who has stopped waiting for it.
func startByPolicy(r *room) error {
	if p := r.presence.longestOffline(&r.roster); p != nil && r.Quick && r.Phase == phaseLobby {
		return unseat(r, origin{}, p, departAway)
	}
	return r.play(origin{}, Input{Cause: Start, By: r.Host, Match: uuid.NewString()})
}

// holdNext calls off the automatic start, until the next match has been played.
func holdNext(r *room, req commandCall) error {
	if r.Phase != phaseFinished {
		return Refuse(BadState, "Only the match that follows a finished one can be held.")
	}
	return r.commit(req.origin, nextHeldEvent.New(struct{}{}))
}
