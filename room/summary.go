package room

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
	// Listing is for the server alone.
	Listing Listing `json:"-"`

	public     bool
	waiter     Waiter
	restricted restrictions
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
		Listing:    Listing{r.payers.sponsor, len(r.presence.addresses), r.presence.loadedAt.UnixMilli()},
	}
	now.waiter = r.waiter()
	now.Seeking = now.waiter.Member != "" && !now.waiter.Displaced
	if before := r.summary.Load(); before == nil || *before != now {
		r.summary.Store(new(now))
	}
}
