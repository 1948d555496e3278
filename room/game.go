// Package room runs rooms: who is in them, what they may do, and the order in
// which everything is decided, stored and told. It knows no game, socket or
// database; a [Kind], a [Conn] and a [Journal] are handed in.
package room

import (
	"encoding/json"
	"math/rand/v2"
	"time"
)

// Game is the rules and state of one room's game. The room makes one call at a
// time, and only Apply may change it.
type Game interface {
	// Decide checks an input and returns what happens. A refusal is an [*Error],
	// and may come with a [FreshView] to put its sender right.
	Decide(in Input) ([]Event, error)
	// Apply records one event. It holds no rules and draws no random numbers,
	// so that a later fix to a rule cannot alter a stored match.
	Apply(e Event) error
	// Deadline says when the room should next send a [Tick].
	Deadline(t Table) (time.Time, bool)
	// Jobs lists the work that the game is waiting for.
	Jobs(t Table) []Job
	// View returns all that a member may know. An empty viewer is a spectator.
	View(t Table, viewer MemberID) any
	// Checkpoint points to everything that Apply has built. The room saves it
	// and restores it with encoding/json.
	Checkpoint() any
}

// Kind is a game's entry in the server's catalogue.
type Kind struct {
	Name string
	// New returns a game to which nothing has happened yet.
	New func() Game
	// Options checks a partial change and lays it over the current options,
	// which are nil in a new room. The result must survive a trip through JSON.
	Options func(current any, change json.RawMessage) (any, error)
	// Continuous games have no matches: their rooms are always playing.
	Continuous bool
	// Unanswered lists the commands that need no id and get no reply, such as
	// the pose of a falling pair. They should cause only passing events.
	Unanswered []string
	// Bots may be given a seat by the host.
	Bots []Bot
	// Workers do the game's other jobs.
	Workers []Bot
	// Fallback gives a legal result for a job at once, if there is one. The room
	// uses it when a bot fails, runs out of time or makes a move that is refused.
	Fallback func(job Job) (Command, bool)
	// Outcome reads a finished match from its stored options and its replay's
	// events, of this release or any earlier one. Without it, those in the
	// "started" event's order are placed by the "finished" event's winners.
	Outcome func(options json.RawMessage, events []Event) (Outcome, error)
	// HostRuns reports whether, under these options, the host runs the game.
	// Then nobody stands in for them: the room waits.
	HostRuns func(options any) bool
	// Seats returns how many may play under these options, up to 512, or 0 for the usual 64.
	Seats func(options any) int
	// FewestPlayers returns how many seats a match needs under these options. Without it, that is two.
	FewestPlayers func(options any) int
	// Unrated says why matches under these options cannot be rated fairly, as a
	// key that the page translates. It returns "" if they can.
	Unrated func(options any) string
	// WithoutMember returns the options less what they say of a member who has
	// given up their seat, and whether they said anything. It leaves its argument as it is.
	WithoutMember func(options any, id MemberID) (rest any, changed bool)
	// FiltersNames reports whether, under these options, the room refuses rude names. See [Hub.SetNameFilter].
	FiltersNames func(options any) bool
	// TakesLatecomers reports whether, under these options, the game gets [Joined].
	TakesLatecomers func(options any) bool
	// Renamed returns the secret event that records a name which the host has
	// replaced. It is for a game that keeps names, under "names" by member id.
	Renamed func(member MemberID, name string) Event
}

// MemberID names a person or a bot within a room.
type MemberID string

// Table is what a game may read of the room around it, during one call.
type Table struct {
	// Options is the latest result of [Kind.Options].
	Options any
	// Host is whoever acts as host. [Table.Manages] says who is trusted with more.
	Host MemberID
	// Owner is empty while the room is ownerless.
	Owner MemberID
	// StandIn means that Host is neither the owner nor a co-host.
	StandIn bool
	// Ownerless means that the owner has left the room, or has yet to come.
	Ownerless bool
	// CoHosts are those who manage the room, other than Host.
	CoHosts []MemberID
	// Players holds everyone with a seat, earliest first. The room's next table
	// overwrites it, so a game copies what it keeps.
	Players []Player

	// rude is nil unless the room filters names.
	rude func(string) bool
}

// Player is a person or a bot with a seat.
type Player struct {
	ID   MemberID
	Name string
	// Bot is the level of a bot, and empty for a person.
	Bot string
	// OfflineSince is zero for a bot and for a person who is connected.
	OfflineSince time.Time
}

// Player finds the holder of a seat.
func (t Table) Player(id MemberID) (Player, bool) {
	for _, p := range t.Players {
		if p.ID == id {
			return p, true
		}
	}
	return Player{}, false
}

// Cause is why a game is asked to decide.
type Cause int

const (
	// Commanded means that a member, a spectator or a seated bot sent Command.
	Commanded Cause = iota
	// Tick means that the game's deadline has come.
	Tick
	// JobDone means that a worker finished a job, with Command as its result.
	JobDone
	// Resumed follows a restart, a stall, a journal outage or a time with nobody in the
	// room. The game restarts its timers, so that the gap costs nobody a turn.
	Resumed
	// Start asks for a match between the players. The game answers with a
	// public "started" event that carries Match, and in the end with "finished".
	Start
	// End asks the game to finish the running match with no winner.
	End
	// Left means that By is giving up their seat.
	Left
	// Joined means that By is taking a seat during a match. A game that lets them
	// play in it answers with a public "entered" event that carries By as "by".
	Joined
)

// Input is everything that a decision may depend on.
type Input struct {
	Cause   Cause
	Now     time.Time
	Rand    *rand.Rand
	Table   Table
	By      MemberID
	Command Command
	// Direct means that Command came through [Hub.Direct], so its answer may be of any size.
	Direct bool
	// Match is the id of the match to start.
	Match string
}
