package bingo

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"popline/internal/text/names"
	"popline/room"
)

const (
	maxTopicLength                   = 60
	minWriteSeconds, maxWriteSeconds = 10, 900
	defaultWriteSeconds              = 180
	// minTopicBotDelayMS leaves people time to read a word and think of their synonyms.
	minTopicBotDelayMS = 2000
)

type topicOptions struct {
	OwnWords     bool   `json:"own_words"`
	Topic        string `json:"topic,omitempty"`
	WriteSeconds int    `json:"write_seconds,omitempty"`
}

// topicMatch is what topic bingo adds to a match. There, the calls are numbered from 1 as they are
// made, Words holds the called words, and a card holds the call that marked each cell, or 0.
type topicMatch struct {
	// Written holds each player's words, row by row, with "" in an empty cell.
	Written map[room.MemberID][]string `json:"written,omitempty"`
	Offers  []secretOffer              `json:"offers,omitempty"`
	// OffersMade counts each player's offers, open or not.
	OffersMade map[room.MemberID]int `json:"offers_made,omitempty"`
	// Callers holds who made each call.
	Callers []room.MemberID `json:"callers,omitempty"`
}

// topic reports whether players write their own cards, which they do only where they call in turn.
func (o options) topic() bool { return o.OwnWords && o.byTurns() }

func (o topicOptions) checkTopic() error {
	if utf8.RuneCountInString(o.Topic) > maxTopicLength {
		return room.Refuse(room.BadMessage, `"topic" holds at most %d characters.`, maxTopicLength)
	}
	return room.CheckRange("write_seconds", o.writeSeconds(), minWriteSeconds, maxWriteSeconds)
}

func (o topicOptions) writeSeconds() int { return cmp.Or(o.WriteSeconds, defaultWriteSeconds) }

// topicRules leaves out the options that topic bingo has no use for. Writing is its way to arrange a card.
func (o options) topicRules() options {
	return options{
		Size: o.Size, Lines: o.Lines, Ties: o.Ties, Places: o.Places, Caller: callerTurns, TurnSeconds: o.TurnSeconds,
		BotDelayMS: max(o.BotDelayMS, minTopicBotDelayMS), ArrangeSeconds: o.writeSeconds(),
		topicOptions: topicOptions{OwnWords: true, Topic: names.Clean(o.Topic)},
	}
}

func (g *game) startTopic(in room.Input) ([]room.Event, error) {
	rules := in.Table.Options.(options).topicRules()
	if rules.Topic == "" {
		return nil, room.Refuse(room.BadState, "Name a topic first.").Because("no_topic", nil)
	}
	count := rules.Size * rules.Size
	d := dealt{Rules: rules, Names: map[room.MemberID]string{}, Cards: map[room.MemberID]card{}}
	written := writtenCards{map[room.MemberID][]string{}}
	players := in.Table.Players
	first := g.Matches % len(players)
	var order []room.MemberID
	var botWords []string
	for _, p := range slices.Concat(players[first:], players[:first]) {
		order = append(order, p.ID)
		d.Names[p.ID], d.Cards[p.ID], written.Written[p.ID] = p.Name, make(card, count), make([]string, count)
		if p.Bot == "" {
			continue
		}
		if botWords == nil {
			botWords = g.botWords()
		}
		if len(botWords) < count {
			return nil, room.Refuse(room.BadState, "Bots write from the room's word list, which needs %d words.", count).
				Because("bots_need_words", map[string]any{"need": count})
		}
		for cell, place := range pick(0, len(botWords)-1, count, in.Rand) {
			written.Written[p.ID][cell] = botWords[place]
		}
	}
	fresh := match{Rules: rules, Order: order, Cards: d.Cards, topicMatch: topicMatch{Written: written.Written}}
	next := arranging
	if fresh.unready(in.Table) == 0 {
		next = calling
	}
	return []room.Event{
		dealtEvent.New(d), writtenEvent.New(written), startedEvent.New(started{in.Match, order}), room.FreshView(""), fresh.enter(next, in.Now),
	}, nil
}

// botWords lists the words that a bot may write: the list's, or those picked from it, as far as a cell holds them.
func (g *game) botWords() (words []string) {
	for i, entry := range g.List {
		_, picked := slices.BinarySearch(g.Selection.Picked, i)
		if word, err := cleanWord(entry.Word); err == nil && (picked || len(g.Selection.Picked) == 0) {
			words = append(words, word)
		}
	}
	return slices.DeleteFunc(withoutRepeats(words), func(word string) bool { return word == "" })
}

// decideTopic decides for a running match of topic bingo. It reports false for what every bingo decides alike.
func (g *game) decideTopic(in room.Input) (events []room.Event, handled bool, err error) {
	switch in.Cause {
	case room.Commanded:
		if slices.Contains([]string{"arrange", "mark", "claim"}, in.Command.Type) {
			return nil, true, room.Refuse(room.BadState, "Topic bingo has no %s.", in.Command.Type)
		}
		if decide := topicCommands[in.Command.Type]; decide != nil {
			events, err = decide(g, in)
			return events, true, err
		}
	case room.Tick:
		if g.Stage == arranging {
			return g.endWriting(in), true, nil
		}
		open := g.openCells(g.Turn)
		return g.callWord(in, lastCall{By: g.Turn, StandIn: true}, open[in.Rand.IntN(len(open))]), true, nil
	case room.Left:
		if g.plays(in.By) {
			return g.leaveTopic(in), true, nil
		}
	default:
	}
	return nil, false, nil
}

var topicCommands = map[string]func(*game, room.Input) ([]room.Event, error){
	"write": (*game).decideWrite, "ready": (*game).decideReady, "begin_calls": (*game).decideBeginCalls,
	"call": (*game).decideWordCall, "offer": (*game).decideOffer, "judge": (*game).decideJudge, "get_offers": (*game).getOffers,
}

// leaveTopic ends the match if no card that is left can win, and begins the calls if all who are left are ready.
func (g *game) leaveTopic(in room.Input) []room.Event {
	after := *g
	after.Gone = append(slices.Clip(g.Gone), in.By)
	events := []room.Event{abandonedEvent.New(byPlayer{in.By})}
	switch {
	case g.Stage == arranging && after.unready(in.Table) == 0:
		return append(events, after.endWriting(in)...)
	case g.Stage == calling && !after.canCall():
		return append(events, after.finish(g.Podium, false))
	}
	return events
}

// topicView is what a view has in topic bingo alone.
type topicView struct {
	Topic string `json:"topic,omitempty"`
	// OwnWords are the viewer's, and Repeats those of their cells that hold a word again.
	OwnWords []string `json:"own_words,omitempty"`
	Repeats  []int    `json:"repeats,omitempty"`
	Offers   []offer  `json:"offers,omitempty"`
	// Written holds every card's words, once the match is over.
	Written map[room.MemberID][]string `json:"written,omitempty"`
}

func (m *match) topicView(viewer room.MemberID) (v topicView) {
	if !m.Rules.topic() {
		return v
	}
	v.Topic = m.Rules.Topic
	if m.plays(viewer) {
		v.OwnWords, v.Repeats = slices.Clone(m.Written[viewer]), repeats(m.Written[viewer])
	}
	if !m.running() {
		v.Written = m.Written
		return v
	}
	for _, open := range m.Offers {
		v.Offers = append(v.Offers, open.offer)
	}
	return v
}

// botView is the view that a bot calls from. In topic bingo it numbers the card's cells from 1.
func (g *game) botView(t room.Table, id room.MemberID) any {
	v := g.View(t, id).(View)
	if !g.Rules.topic() {
		return v
	}
	v.Called, v.Pool = nil, len(v.Card)
	for cell, call := range g.Cards[id] {
		if v.Card[cell] = cell + 1; call != 0 {
			v.Called = append(v.Called, cell+1)
		}
	}
	return v
}
