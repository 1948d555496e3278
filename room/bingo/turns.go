package bingo

import (
	"fmt"
	"slices"
	"time"

	"popline/room"
)

const (
	// offlineGrace is how long a player may be offline before a stand-in calls.
	offlineGrace = 10 * time.Second
	// claimWindow is how long a place stays open after its first claim, and
	// finalClaimWindow how long after the last possible call, or while the host checks paper cards.
	claimWindow      = 5 * time.Second
	finalClaimWindow = 30 * time.Second
	// botTimeout is how long the others wait for a bot, as they would for a player who is offline.
	botTimeout = offlineGrace
)

// enter returns the event that moves the match to a stage.
func (m match) enter(next stage, now time.Time) room.Event {
	m.Stage = next
	return stageEvent.New(staged{next, m.nextTurn(now), m.limit().Milliseconds(), m.Podium})
}

func (m *match) nextTurn(now time.Time) nextTurn {
	next := nextTurn{Deadline: m.ends(now)}
	if m.Stage == calling && m.Rules.byTurns() {
		next.Turn = new(m.nextCaller())
	}
	return next
}

// nextCaller passes over those who have a place or nothing left to call. It is empty if that is everyone.
func (m *match) nextCaller() room.MemberID {
	first := 0
	if m.Last != nil {
		first = slices.Index(m.Order, m.Last.By) + 1
	}
	for i := range m.Order {
		id := m.Order[(first+i)%len(m.Order)]
		if !m.placed(id) && m.hasUncalled(id) {
			return id
		}
	}
	return ""
}

func (m *match) hasUncalled(id room.MemberID) bool {
	if m.Rules.topic() {
		return len(m.openCells(id)) > 0
	}
	called := markAll(m.Called)
	return slices.ContainsFunc(m.Cards[id], func(number int) bool { return !called[number] })
}

// canCall is false when finished cards have gone unclaimed to the very end, or no written card can win.
func (m *match) canCall() bool {
	if m.Rules.topic() {
		return m.anyCanWin()
	}
	if m.Rules.byTurns() {
		return m.nextCaller() != ""
	}
	return len(m.Called) < m.Rules.Pool
}

// limit is how long the present stage or turn lasts, or 0 if there is no limit.
func (m *match) limit() time.Duration {
	switch {
	case m.Stage == arranging:
		return time.Duration(m.Rules.ArrangeSeconds) * time.Second
	case m.Stage == claiming && m.canCall() && !m.Rules.offScreen():
		return claimWindow
	case m.Stage == claiming:
		return finalClaimWindow
	case m.Rules.Caller == callerTimer:
		return m.pace()
	case m.Rules.Caller == callerHost:
		return 0
	default:
		return time.Duration(m.Rules.TurnSeconds) * time.Second
	}
}

// ends returns when a stage or turn that begins at that time runs out, in Unix
// milliseconds, or nil if it has no limit or the match is paused.
func (m *match) ends(began time.Time) *int64 {
	if m.limit() == 0 || m.paused() {
		return nil
	}
	return new(began.Add(m.limit()).UnixMilli())
}

// Deadline is when a stage ends, the timer calls, or a stand-in takes the turn.
func (g *game) Deadline(t room.Table) (time.Time, bool) {
	began := time.UnixMilli(g.TurnBegan)
	switch {
	case !g.running(), g.paused():
		return time.Time{}, false
	// A card that is left unwritten cannot win, so a writer who is offline keeps all their time.
	case g.Stage == arranging && !g.Rules.topic():
		return g.arrangingEnds(t), true
	case g.Turn == "":
		return began.Add(g.limit()), g.limit() > 0
	}
	player, _ := t.Player(g.Turn)
	if !g.plays(g.Turn) {
		return g.botPace(), true
	}
	// A bot's own delay may be longer than a turn, so its limit is its job's timeout.
	if player.Bot != "" {
		return time.Time{}, false
	}
	ends := g.ends(began)
	if !player.OfflineSince.IsZero() {
		if missed := max(g.offlineDeadline(player), g.botPace().UnixMilli()); ends == nil || missed < *ends {
			ends = &missed
		}
	}
	if ends == nil {
		return time.Time{}, false
	}
	return time.UnixMilli(*ends), true
}

// offlineDeadline is when the match stops waiting for an offline player, in Unix milliseconds.
func (m *match) offlineDeadline(player room.Player) int64 {
	return max(player.OfflineSince.UnixMilli(), m.ClockBegan) + offlineGrace.Milliseconds()
}

// Jobs asks for the move of the bot whose turn it is.
func (g *game) Jobs(t room.Table) []room.Job {
	player, _ := t.Player(g.Turn)
	if player.Bot == "" || g.paused() {
		return nil
	}
	// In topic bingo, a synonym can mark the cell that the bot is about to call.
	key := fmt.Sprint(g.ID, "/", len(g.Called), "/", len(g.openCells(player.ID)))
	return []room.Job{{
		Key: key, Bot: player.Bot, Seat: player.ID,
		View: g.botView(t, player.ID), NotBefore: g.botPace(), Timeout: botTimeout,
	}}
}

// fallback calls the first open number on the bot's card.
func fallback(job room.Job) (room.Command, bool) {
	view := job.View.(View)
	called := markAll(view.Called)
	open := card(view.Card).unmarked(&called)
	if len(open) == 0 {
		return room.Command{}, false
	}
	return Call(view, open[0]), true
}

// botPace is the earliest that a bot or a stand-in calls.
func (g *game) botPace() time.Time {
	return time.UnixMilli(g.TurnBegan + int64(g.Rules.BotDelayMS))
}
