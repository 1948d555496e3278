package room

import (
	"cmp"
	"slices"
	"strings"
)

// maxListed bounds the public room list.
const maxListed = 200

// Summary is a room as seen from outside.
type Summary struct {
	Code       string `json:"code"`
	Game       string `json:"game"`
	Phase      string `json:"phase"`
	Players    int    `json:"players"`
	Spectators int    `json:"spectators"`
	Password   bool   `json:"password"`
	Locked     bool   `json:"locked,omitempty"`
	// Connected counts the people who are there now, spectators included.
	Connected int `json:"connected"`
	// Hosted means that the room has had a host, so its creator is not still on the way.
	Hosted bool `json:"hosted"`
	// Seeking means that someone is waiting here for quick match to bring an opponent.
	Seeking bool `json:"seeking,omitempty"`

	public     bool
	waiter     Waiter
	restricted restrictions
}

// Busiest sorts rooms by the people in them, and keeps as many as a list holds.
func Busiest(rooms []Summary) []Summary {
	slices.SortFunc(rooms, func(a, b Summary) int {
		return cmp.Or(b.Connected-a.Connected, strings.Compare(a.Code, b.Code))
	})
	return rooms[:min(len(rooms), maxListed)]
}

// publishSummary lets other goroutines read the room's summary without asking it.
func (r *room) publishSummary() {
	if r.stale {
		return
	}
	now := Summary{
		Code: r.code, Game: r.Game, Phase: string(r.Phase), Players: r.seatsTaken(), Spectators: r.presence.spectators(&r.roster),
		Password: r.PasswordHash != "", public: r.Public, Locked: r.Locked, Hosted: r.HadHost, Connected: r.presence.connected(),
		restricted: r.restrictions,
	}
	now.waiter = r.waiter()
	now.Seeking = now.waiter.Member != "" && !now.waiter.Displaced
	if before := r.summary.Load(); before == nil || *before != now {
		r.summary.Store(new(now))
	}
}
