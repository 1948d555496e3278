package bingo

import (
	"time"

	"popline/room"
)

const (
	// maxHolders bounds a match's players, since each who leaves frees a seat and leaves a card behind.
	maxHolders = 1000
	// lateDeals is how often a late card is dealt again for being too good.
	lateDeals = 20
)

var (
	dealtLateEvent = room.Declare(&eventList, "dealt_late", room.ToNobody, (*game).applyDealtLate)
	enteredEvent   = room.Declare(&eventList, "entered", room.ToEveryone, (*game).applyEntered)
)

type (
	dealtLate struct {
		By   room.MemberID `json:"by"`
		Card card          `json:"card"`
		More []card        `json:"more,omitempty"`
		// Marks are those that their team has made.
		Marks []int `json:"marks,omitempty"`
	}
	entered struct {
		By room.MemberID `json:"by"`
		// Names has the one name, under the field in which the room replaces names.
		Names map[room.MemberID]string `json:"names"`
		Lines int                      `json:"lines"`
		Team  int                      `json:"team,omitempty"`
	}
)

func (g *game) applyDealtLate(d dealtLate, _ time.Time) {
	g.Cards[d.By] = d.Card
	if len(d.Marks) > 0 {
		g.Marks = with(g.Marks, d.By, d.Marks)
	}
	if len(d.More) > 0 {
		g.More = with(g.More, d.By, d.More)
	}
}

func (g *game) applyEntered(e entered, _ time.Time) {
	g.Order, g.Names[e.By], g.Lines = append(g.Order, e.By), e.Names[e.By], with(g.Lines, e.By, e.Lines)
	g.CameAt = with(g.CameAt, e.By, len(g.Called))
	if e.Team != 0 {
		g.Teams[e.By], g.Chosen[e.By] = e.Team, e.Team
	}
}

func (o options) takesLatecomers() bool { return o.LateCards && !o.byTurns() && !o.CallerOnly }

// dealLate gives a card to someone who has sat down during the match, unless they have had one in it.
func (g *game) dealLate(in room.Input) []room.Event {
	player, _ := in.Table.Player(in.By)
	if g.Cards[in.By] != nil || len(g.Order) >= maxHolders {
		return nil
	}
	dealt, news := dealtLate{By: in.By}, entered{By: in.By, Names: map[room.MemberID]string{in.By: player.Name}}
	if g.Teams != nil {
		mate := g.lateTeammate()
		dealt.Card, dealt.Marks, news.Lines, news.Team = g.Cards[mate], g.Marks[mate], g.Lines[mate], g.Teams[mate]
	} else if dealt, news.Lines = g.lateCard(in); g.Rules.Claim && player.Bot == "" {
		news.Lines = 0
	}
	events := []room.Event{dealtLateEvent.New(dealt), enteredEvent.New(news)}
	if g.Rules.OpenCards {
		events = append(events, room.FreshView(""))
	}
	return events
}

// lateCard deals cards on which the calls so far count. It avoids those that have won already.
func (g *game) lateCard(in room.Input) (dealt dealtLate, lines int) {
	dealt.By = in.By
	for range lateDeals {
		dealt.Card, dealt.More = g.Rules.dealHand(in.Rand)
		if g.Rules.hall() {
			if g.judge(g.Called).away(append(dealt.More, dealt.Card)...) > 0 {
				break
			}
			continue
		}
		trial := match{Rules: g.Rules, Called: g.Called, Cards: map[room.MemberID]card{in.By: dealt.Card}}
		if lines = trial.lineCounter()(in.By, dealt.Card); lines < g.Rules.Lines {
			break
		}
	}
	return dealt, lines
}
