package versus

import (
	"slices"
	"time"

	"popline/internal/puyo/playback"
	"popline/room"
)

// How long things take, in frames.
const (
	landingFrames  = 16
	entranceFrames = 28 // the landing of one pair and the entrance of the next
	rowFrames      = 2  // soft drop, and the fall after a pop
	popFrames      = 50
	nuisanceFrames = 32
)

const (
	// pairLimit is how long a pair may stay in play before it drops by itself.
	pairLimit = 12 * time.Second
	// roundLimit draws a round that even margin time has not settled.
	roundLimit = 6 * time.Minute
	// absenceLimit is how long a player may be offline.
	absenceLimit = 30 * time.Second

	marginBegins = 96 * time.Second
	marginEvery  = 16 * time.Second
	firstRate    = 70
)

// rates lists the points that one nuisance costs, as margin time goes on.
var rates = []int{firstRate, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1}

func frames(count int) time.Duration { return time.Duration(count) * time.Second / 60 }

// timer is something that the game does by itself when its time comes.
type timer struct {
	due  instant
	fire func(room.Input) []room.Event
}

// keepEarlier keeps the earlier timer, or of two that are due together the first.
func (t *timer) keepEarlier(due instant, fire func(room.Input) []room.Event) {
	if due < t.due {
		*t = timer{due, fire}
	}
}

func (g *game) Deadline(t room.Table) (time.Time, bool) {
	if !g.Running || g.Paused {
		return time.Time{}, false
	}
	return time.UnixMilli(int64(g.nextTimer(t).due)), true
}

func (g *game) nextTimer(t room.Table) timer {
	next := timer{g.GoAt, g.endCountdown}
	if !g.countingDown() {
		next = g.nextInRound()
	}
	for _, id := range g.remaining() {
		if due, absent := g.forfeitsAt(t, id); absent {
			next.keepEarlier(due, g.forfeitAbsent)
		}
	}
	return next
}

func (g *game) nextInRound() timer {
	if g.Solo != nil {
		return g.nextAlone()
	}
	next := timer{g.Began.after(roundLimit), g.endRound}
	if stage := slices.Index(rates, g.Rate); stage+1 < len(rates) {
		next.keepEarlier(g.Began.after(marginBegins+time.Duration(stage)*marginEvery), func(room.Input) []room.Event {
			return []room.Event{marginEvent.New(margin{rates[stage+1]})}
		})
	}
	survivors := g.survivors()
	for _, id := range survivors {
		board := g.boardTimer(id)
		next.keepEarlier(board.due, board.fire)
	}
	// The round outlasts the defeat that leaves one player, so that the order of two close ones decides nothing.
	if len(survivors) < 2 {
		var defeats []instant
		for _, id := range without(g.Order, survivors) {
			defeats = append(defeats, g.Boards[id].Since)
		}
		slices.Sort(defeats)
		next.keepEarlier(defeats[len(g.Order)-2].after(frames(entranceFrames)), g.endRound)
	}
	return next
}

func (g *game) boardTimer(id room.MemberID) timer {
	return timer{g.Boards[id].due(g.Rules.Handicaps.of(id)), func(in room.Input) []room.Event { return g.advance(in, id) }}
}

// due returns when a board in play moves on by itself.
func (b *board) due(h handicap) instant {
	switch {
	case b.Held != nil:
		return b.Held.At
	case b.State == falling:
		return b.Since.after(h.pairLimit())
	case b.State == takingNuisance:
		return b.Since.after(frames(nuisanceFrames))
	}
	return b.Since.after(snapshotDuration(b.Snapshot))
}

// snapshotDuration returns how long one moment of a chain lasts.
func snapshotDuration(s playback.Snapshot) time.Duration {
	if s.Phase == playback.Pop {
		return frames(popFrames)
	}
	count := 0
	for _, fall := range s.Falls {
		count = max(count, rowFrames*(fall[2]-fall[1]))
	}
	if s.Field.Resolve().Chains > 0 {
		count += landingFrames
	}
	return frames(count)
}

// forfeitsAt holds neither the time before the match nor any for which the room waited against anyone.
func (g *game) forfeitsAt(t room.Table, id room.MemberID) (due instant, absent bool) {
	p, _ := t.Player(id)
	return max(instantOf(p.OfflineSince), g.Resumed).after(absenceLimit), !p.OfflineSince.IsZero()
}

func (g *game) forfeitAbsent(in room.Input) []room.Event {
	var gone []room.MemberID
	for _, id := range g.remaining() {
		if due, absent := g.forfeitsAt(in.Table, id); absent && due <= instantOf(in.Now) {
			gone = append(gone, id)
		}
	}
	return g.forfeit(in.Table, gone...)
}
