package room

import "encoding/json"

// identity is what a client is told about itself.
type identity struct {
	Name  string `json:"name"`
	Role  role   `json:"role"`
	Token string `json:"token,omitempty"`
}

func (r *roster) identify(c *client, token string) identity {
	you := identity{Name: r.nameOf(c), Role: roleSpectator, Token: token}
	if r.seated(c.id) {
		you.Role = rolePlayer
	}
	return you
}

// welcome is the present, for a client that has just joined.
type welcome struct {
	You MemberID `json:"you"`
	identity
	Seq    int64    `json:"seq"`
	LastID int64    `json:"last_id"`
	Now    int64    `json:"now"`
	Room   roomView `json:"room"`
	Game   any      `json:"game"`
	// ReplayKey comes even while replays are open, as the owner may make them private later.
	ReplayKey string `json:"replay_key"`
}

type roomView struct {
	Code       string          `json:"code"`
	Game       string          `json:"game"`
	Phase      phase           `json:"phase"`
	Host       MemberID        `json:"host"`
	Owner      MemberID        `json:"owner"`
	CoHosts    []MemberID      `json:"co_hosts"`
	Muted      []MemberID      `json:"muted"`
	Waiting    bool            `json:"waiting,omitempty"`
	Unrated    string          `json:"unrated,omitempty"`
	Options    json.RawMessage `json:"options"`
	Public     bool            `json:"public"`
	Password   bool            `json:"password"`
	Match      string          `json:"match,omitempty"`
	Bots       []string        `json:"bots"`
	Seats      int             `json:"seats"`
	Spectators int             `json:"spectators"`
	Members    []member        `json:"members"`
	Chat       []chatLine      `json:"chat"`
	Quick      bool            `json:"quick,omitempty"`
	UpNext     upNext          `json:"up_next"`
	houseRules
	policy
}

func newWelcome(r *room, c *client, token string) welcome {
	view := roomView{
		Code: r.code, Game: r.Game, Phase: r.Phase, Host: r.Host, Options: r.Options, Public: r.Public,
		Password: r.PasswordHash != "", Match: r.MatchID, Seats: r.seats(), Spectators: r.presence.spectators(&r.roster),
		Bots: botNames(r.kind.Bots), Members: []member{}, Chat: append([]chatLine{}, r.Chat...), houseRules: r.houseRules,
		Owner: r.ownerID(), CoHosts: r.coHosts(), Muted: r.mutedIDs(), Waiting: r.waiting(), Unrated: r.kind.unrated(r.options),
		Quick: r.Quick, UpNext: r.toldUpNext, policy: r.policy,
	}
	for _, p := range r.People {
		if p.Seated {
			view.Members = append(view.Members, p.asMember(r.presence.online(p.ID)))
		}
	}
	return welcome{
		You: c.id, identity: r.identify(c, token), Seq: r.Seq, LastID: r.lastID(c), Now: r.now.UnixMilli(),
		Room: view, Game: r.viewOf(r.liveTable(), c.id), ReplayKey: r.replayKey(),
	}
}
