package bingo

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"popline/room"
)

const (
	// maxLeaders and nearCalls bound what a call says of who is close, whatever the number of players.
	maxLeaders, nearCalls = 5, 3
	// maxAllCardsShown is the most players whose further cards are all shown at the end.
	maxAllCardsShown = 100
	// maxCheer is the most seconds that the timer waits longer after a prize.
	maxCheer = 5
)

// hallMatch is what a match has besides, if it has a style.
type hallMatch struct {
	// More holds each player's cards after the first.
	More map[room.MemberID][]card `json:"more,omitempty"`
	// Goals has one entry for each prize, and Won for each that has been given.
	Goals []goal     `json:"goals,omitempty"`
	Won   []prizeWon `json:"won,omitempty"`
	Near  *nearness  `json:"near,omitempty"`
	// PaperClaims are the printed cards that have been found to hold the open prize.
	PaperClaims []string `json:"paper_claims,omitempty"`
	// Checked is the printed card on show, until the next call.
	Checked *checked `json:"checked,omitempty"`
}

// goal is a prize's pattern, spelt out so that a page or a replay needs no table of them.
type goal struct {
	Pattern string  `json:"pattern"`
	Parts   []cells `json:"parts"`
	Need    int     `json:"need"`
}

func (p namedPattern) goal() goal { return goal{p.name, p.parts, p.need} }

// nearness says how close the players are to the open prize.
type nearness struct {
	// Counts are of those who need one number, two and three.
	Counts  []int    `json:"counts"`
	Leaders []leader `json:"leaders"`
}

type leader struct {
	By   room.MemberID `json:"by"`
	Away int           `json:"away"`
}

func (g *game) startHall(in room.Input) ([]room.Event, error) {
	rules := in.Table.Options.(options)
	if rules.Paper > len(g.Printed[rules.Style]) {
		return nil, room.Refuse(room.BadState, `Print the cards first, or set "paper" to 0.`).Because("not_printed", nil)
	}
	d := dealt{Rules: rules, Names: map[room.MemberID]string{}, Cards: map[room.MemberID]card{}, Goals: rules.goals()}
	order := []room.MemberID{}
	for _, p := range in.Table.Players {
		if rules.CallerOnly {
			break
		}
		order, d.Names[p.ID] = append(order, p.ID), p.Name
		var more []card
		if d.Cards[p.ID], more = rules.dealHand(in.Rand); len(more) > 0 {
			d.More = with(d.More, p.ID, more)
		}
	}
	fresh := match{Rules: rules, Order: order}
	return []room.Event{dealtEvent.New(d), startedEvent.New(started{in.Match, order}), room.FreshView(""), fresh.enter(calling, in.Now)}, nil
}

func (o options) dealHand(random *rand.Rand) (first card, more []card) {
	hand := o.shape().deal(o.Pool, max(o.CardsEach, 1), random)
	return hand[0], hand[1:]
}

func (o options) goals() (goals []goal) {
	for _, name := range o.Prizes {
		p, _ := styles[o.Style].pattern(name)
		if name == drawnPattern {
			p = pattern{[]cells{cellsOf(o.Drawn...)}, 1}
		}
		goals = append(goals, namedPattern{name, p}.goal())
	}
	return goals
}

// hand is all of a player's cards.
func (m *match) hand(id room.MemberID) []card { return append([]card{m.Cards[id]}, m.More[id]...) }

// judge measures cards against the open prize.
type judge struct {
	shape  *shape
	wanted pattern
	marked marks
}

func (m *match) judge(marked []int) *judge {
	open := m.Goals[len(m.Won)]
	return &judge{m.Rules.shape(), pattern{open.Parts, open.Need}, markAll(marked)}
}

func (j *judge) wins(c card) bool { return j.wanted.heldBy(j.shape.covered(c, &j.marked)) }

// away is how many numbers the best of the cards needs.
func (j *judge) away(cards ...card) int {
	fewest := maxPool
	for _, c := range cards {
		fewest = min(fewest, j.wanted.missing(j.shape.covered(c, &j.marked)))
	}
	return fewest
}

// inHall lists the players who have not left.
func (m *match) inHall() []room.MemberID {
	return slices.DeleteFunc(slices.Clone(m.Order), func(id room.MemberID) bool { return !m.plays(id) })
}

func (m *match) nearness() *nearness {
	near, j := &nearness{Counts: make([]int, nearCalls), Leaders: []leader{}}, m.judge(m.Called)
	for _, id := range m.inHall() {
		// Whoever holds the pattern has still to notice, and is not given away.
		if away := max(1, j.away(m.hand(id)...)); away <= nearCalls {
			near.Counts[away-1]++
			near.Leaders = append(near.Leaders, leader{id, away})
		}
	}
	slices.SortStableFunc(near.Leaders, func(a, b leader) int { return cmp.Compare(a.Away, b.Away) })
	near.Leaders = near.Leaders[:min(len(near.Leaders), maxLeaders)]
	return near
}

// callInHall makes a call, and decides all that follows from it.
func (g *game) callInHall(in room.Input, c lastCall) []room.Event {
	after := g.match
	after.Called, after.Last = append(slices.Clip(g.Called), c.Number), &c
	event := called{lastCall: c, Lines: map[room.MemberID]int{}, Near: after.nearness()}
	winners := after.unprompted(in.Table)
	if len(winners) == 0 && after.canCall() {
		event.nextTurn = after.nextTurn(in.Now)
		return []room.Event{calledEvent.New(event)}
	}
	return append([]room.Event{calledEvent.New(event)}, g.claimPrize(in, after, winners)...)
}

// pace is how long the timer waits, which is longer while a prize is cheered.
func (m *match) pace() time.Duration {
	seconds := m.Rules.CallSeconds
	if len(m.Won) > 0 && m.Won[len(m.Won)-1].Calls == len(m.Called) {
		seconds += min(seconds, maxCheer)
	}
	return time.Duration(seconds) * time.Second
}

// decidePace changes the timer's pace for the rest of the match.
func (g *game) decidePace(in room.Input) ([]room.Event, error) {
	var args paced
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkRunsHall(in); err != nil {
		return nil, err
	}
	if g.Rules.Caller != callerTimer {
		return nil, room.Refuse(room.BadState, "The timer does not call in this match.")
	}
	if err := room.CheckRange("seconds", args.Seconds, 1, maxCallSeconds); err != nil {
		return nil, err
	}
	after := g.match
	after.Rules.CallSeconds = args.Seconds
	return []room.Event{paceEvent.New(paced{args.Seconds, after.ends(time.UnixMilli(g.TurnBegan))}).Unrecorded()}, nil
}

func (g *game) decideSayAgain(in room.Input) ([]room.Event, error) {
	if err := g.checkRunsHall(in); err != nil {
		return nil, err
	}
	return []room.Event{sayAgainEvent.New(struct{}{})}, nil
}

// checkRunsHall admits whoever acts as host, since these commands only keep play going.
func (m *match) checkRunsHall(in room.Input) error {
	switch {
	case in.By != in.Table.Host && !in.Table.Manages(in.By):
		return room.Refuse(room.NotHost, "Only the host can do that.")
	case !m.running():
		return errNoMatch
	case !m.Rules.hall():
		return errNotHall
	}
	return nil
}

var errNotHall = room.Refuse(room.BadState, `That is for hall bingo, which needs a "style".`)

// getPatterns sends the gallery of each style.
func getPatterns(in room.Input) []room.Event {
	gallery := map[string][]goal{}
	for name, s := range styles {
		for _, p := range s.patterns {
			gallery[name] = append(gallery[name], p.goal())
		}
	}
	return []room.Event{patternsEvent.New(patternGallery{gallery}).To(in.By)}
}

// hallView is the part of a view that only a hall game has.
type hallView struct {
	Style string `json:"style,omitempty"`
	// MoreOwn holds the viewer's cards after the first, and MoreCards everyone's, at the end.
	MoreOwn     []card                   `json:"more,omitempty"`
	MoreCards   map[room.MemberID][]card `json:"more_cards,omitempty"`
	Goals       []goal                   `json:"goals,omitempty"`
	Prizes      []prizeWon               `json:"prizes,omitempty"`
	Near        *nearness                `json:"near,omitempty"`
	CallSeconds int                      `json:"call_seconds,omitempty"`
	Language    string                   `json:"language,omitempty"`
	Paper       int                      `json:"paper,omitempty"`
	CallerOnly  bool                     `json:"caller_only,omitempty"`
	PaperClaims []string                 `json:"paper_claims,omitempty"`
	Checked     *checked                 `json:"checked,omitempty"`
	// Evening is left out during a match, so that no replay keeps the names of other matches.
	Evening evening `json:"evening,omitzero"`
}

func (g *game) hallView(viewer room.MemberID) (v hallView) {
	if !g.running() {
		v.Evening = g.Evening
	}
	if !g.Rules.hall() {
		return v
	}
	v.Style, v.CallSeconds, v.Language = g.Rules.Style, g.Rules.CallSeconds, g.Rules.Language
	v.Goals, v.Prizes, v.Near, v.Checked = g.Goals, g.Won, g.Near, g.Checked
	v.Paper, v.CallerOnly, v.PaperClaims = g.Rules.Paper, g.Rules.CallerOnly, g.PaperClaims
	if g.plays(viewer) {
		v.MoreOwn = g.More[viewer]
	}
	if !g.running() {
		v.MoreCards = g.shownMore()
	}
	return v
}

func (m *match) shownMore() map[room.MemberID][]card {
	if len(m.Order) > maxAllCardsShown {
		return nil
	}
	return m.More
}

// finishHall counts the last prize as the match's win.
func (g *game) finishHall(m match, ended bool) []room.Event {
	winners := []room.MemberID{}
	if len(m.Won) == len(m.Goals) {
		winners = m.Won[len(m.Won)-1].Players
	}
	return []room.Event{
		eveningEvent.New(g.Evening.after(&m)).Unrecorded(),
		finishedEvent.New(finished{Match: g.ID, Winners: winners, Ended: ended, Cards: g.Cards, MoreCards: g.shownMore(), Wins: g.winsAfter(winners)}),
	}
}

// leaveHall takes a player's cards out of play, and ends a match that nobody could now win.
func (g *game) leaveHall(in room.Input) []room.Event {
	events := []room.Event{abandonedEvent.New(byPlayer{in.By})}
	if len(g.inHall()) == 1 && !g.Rules.offScreen() {
		return append(events, g.finishHall(g.match, false)...)
	}
	return events
}
