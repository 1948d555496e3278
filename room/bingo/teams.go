package bingo

import (
	"maps"
	"slices"
	"time"

	"popline/room"
)

const minTeams, maxTeams = 2, 8

var teamsEvent = room.Declare(&eventList, "teams", room.ToEveryone, (*game).applyTeams)

// teams holds each player's team, from 1. A team shares one card and its marks.
type teams map[room.MemberID]int

type teamsChanged struct {
	// Teams has only the players whose team has changed.
	Teams teams `json:"teams"`
	// Whole means that everyone else has no team.
	Whole bool `json:"whole,omitempty"`
}

func (g *game) applyTeams(c teamsChanged, _ time.Time) {
	if c.Whole || g.Chosen == nil {
		g.Chosen = teams{}
	}
	maps.Copy(g.Chosen, c.Teams)
}

func (o options) checkTeams() error {
	switch {
	case o.Teams == 0:
		return nil
	case o.Teams < minTeams || o.Teams > maxTeams:
		return room.Refuse(room.BadMessage, `"teams" must be 0, or from %d to %d.`, minTeams, maxTeams).Because("teams_range", nil)
	case o.hall():
		return errClash("teams", "style", "everyone in a hall has their own cards")
	case o.ArrangeSeconds > 0:
		return errClash("teams", "arrange_seconds", "a team shares its card, so it stays as dealt")
	}
	return nil
}

// decideSetTeam lets a player choose their team for the next matches, and the host anyone's.
func (g *game) decideSetTeam(in room.Input) ([]room.Event, error) {
	args := struct {
		Member room.MemberID
		Team   int
	}{Member: in.By}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkTeamsOpen(in); err != nil {
		return nil, err
	}
	if args.Member != in.By && !in.Table.Manages(in.By) {
		return nil, errOwnersJob
	}
	if _, seated := in.Table.Player(args.Member); !seated {
		return nil, room.Refuse(room.NotPlayer, "Only a player can be in a team.")
	}
	if err := room.CheckRange("team", args.Team, 1, in.Table.Options.(options).Teams); err != nil {
		return nil, err
	}
	change := teamsChanged{Teams: teams{args.Member: args.Team}}
	if len(g.Chosen) >= maxHolders {
		change = teamsChanged{with(g.Chosen.among(in.Table), args.Member, args.Team), true}
	}
	return []room.Event{teamsEvent.New(change)}, nil
}

func (g *game) decideShuffleTeams(in room.Input) ([]room.Event, error) {
	if !in.Table.Manages(in.By) {
		return nil, errOwnersJob
	}
	if err := g.checkTeamsOpen(in); err != nil {
		return nil, err
	}
	return []room.Event{teamsEvent.New(teamsChanged{teams{}.filled(in), true})}, nil
}

func (g *game) checkTeamsOpen(in room.Input) error {
	switch {
	case in.Table.Options.(options).Teams == 0:
		return room.Refuse(room.BadState, `This room does not play in teams. Set "teams" first.`)
	case g.running():
		return room.Refuse(room.BadState, "Teams cannot change during a match.")
	}
	return nil
}

// among keeps the seated players whose team exists.
func (t teams) among(table room.Table) teams {
	kept := teams{}
	for _, p := range table.Players {
		if team := t[p.ID]; team >= 1 && team <= table.Options.(options).Teams {
			kept[p.ID] = team
		}
	}
	return kept
}

// filled puts each player who has no team, in a random order, into the smallest.
func (t teams) filled(in room.Input) teams {
	all, sizes := t.among(in.Table), make([]int, in.Table.Options.(options).Teams)
	for _, team := range all {
		sizes[team-1]++
	}
	for _, i := range in.Rand.Perm(len(in.Table.Players)) {
		if id := in.Table.Players[i].ID; all[id] == 0 {
			smallest := slices.Index(sizes, slices.Min(sizes))
			all[id], sizes[smallest] = smallest+1, sizes[smallest]+1
		}
	}
	return all
}

// dealToTeams gives everyone in a team the same card, and returns the event that keeps the teams for the next match.
func (g *game) dealToTeams(in room.Input, d *dealt) (room.Event, error) {
	d.Teams = g.Chosen.filled(in)
	cards := map[int]card{}
	for _, p := range in.Table.Players {
		team := d.Teams[p.ID]
		if cards[team] == nil {
			cards[team] = d.Cards[p.ID]
		}
		d.Cards[p.ID] = cards[team]
	}
	if len(cards) < minTeams {
		return room.Event{}, room.Refuse(room.BadState, "Everyone is in the same team.").Because("one_team", nil)
	}
	return teamsEvent.New(teamsChanged{d.Teams, true}).Unrecorded(), nil
}

// together reports whether two players play the same card.
func (m *match) together(a, b room.MemberID) bool {
	return a == b || m.Teams[a] != 0 && m.Teams[a] == m.Teams[b]
}

// withTeammates adds those who still play the same cards as these players.
func (m *match) withTeammates(players ...room.MemberID) []room.MemberID {
	if m.Teams == nil {
		return players
	}
	return slices.DeleteFunc(m.contenders(), func(id room.MemberID) bool {
		return !slices.ContainsFunc(players, func(player room.MemberID) bool { return m.together(id, player) })
	})
}

// hasRivals reports whether two cards or more can still take a place.
func (m *match) hasRivals() bool {
	rest := m.contenders()
	return slices.ContainsFunc(rest, func(id room.MemberID) bool { return !m.together(id, rest[0]) })
}

// lateTeammate returns a player of the smallest team that is still in the running.
func (m *match) lateTeammate() room.MemberID {
	rest, sizes := m.contenders(), map[int]int{}
	for _, id := range rest {
		sizes[m.Teams[id]]++
	}
	return slices.MinFunc(rest, func(a, b room.MemberID) int { return sizes[m.Teams[a]] - sizes[m.Teams[b]] })
}
