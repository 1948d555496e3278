package bingo

import (
	"slices"

	"popline/room"
)

// maxOffers bounds one player's offers in a match.
const maxOffers = 50

// offer is a player's claim that one of their words means the same as a call. Play does not wait for it.
type offer struct {
	By room.MemberID `json:"by"`
	// Serial counts the player's offers, so that a verdict cannot land on a later one.
	Serial int `json:"serial"`
	// Number is the call's, and Caller is who made it.
	Number int           `json:"number"`
	Caller room.MemberID `json:"caller"`
}

type secretOffer struct {
	offer
	Cell int `json:"cell"`
}

// decideOffer replaces any offer that the player has open.
func (g *game) decideOffer(in room.Input) ([]room.Event, error) {
	var args struct{ Cell, Number int }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkPlaying(in); err != nil {
		return nil, err
	}
	switch {
	case args.Number < 1 || args.Number > len(g.Called):
		return nil, room.Refuse(badNumber, `"number" must be that of a call.`)
	case g.placed(in.By):
		return nil, room.Refuse(room.BadState, "You have a place already.")
	case slices.Contains(g.Cards[in.By], args.Number):
		return nil, room.Refuse(alreadyCalled, "That call has marked one of your cells already.").Because("word_marked", nil)
	case g.OffersMade[in.By] >= maxOffers:
		return nil, room.Refuse(room.BadState, "A player may make %d offers in a match.", maxOffers).Because("too_many_offers", nil)
	}
	if err := g.checkOpenCell(in.By, args.Cell); err != nil {
		return nil, err
	}
	made := offer{in.By, g.OffersMade[in.By] + 1, args.Number, g.Callers[args.Number-1]}
	return []room.Event{offerMadeEvent.New(secretOffer{made, args.Cell}), offeredEvent.New(made).Unrecorded()}, nil
}

// judges reports whether someone may see an offer's word and rule on it. A host rules on their own only for want of a caller.
func (m *match) judges(t room.Table, id room.MemberID, o offer) bool {
	switch {
	case !m.plays(o.By) || m.placed(o.By):
		return false
	case id == o.Caller && m.plays(id):
		return true
	}
	return (id == t.Host || t.Manages(id)) && (id != o.By || !m.playedByPerson(t, o.Caller))
}

// getOffers answers with the words of the offers that the sender may rule on. No view has them, as a host may have no seat.
func (g *game) getOffers(in room.Input) ([]room.Event, error) {
	answer := offerWords{Offers: []offerWord{}}
	for _, open := range g.Offers {
		if g.judges(in.Table, in.By, open.offer) {
			answer.Offers = append(answer.Offers, offerWord{open.offer, g.Written[open.By][open.Cell]})
		}
	}
	return []room.Event{offersEvent.New(answer).To(in.By)}, nil
}

// decideJudge marks an accepted word for everyone who wrote it and has no mark from that call.
func (g *game) decideJudge(in room.Input) ([]room.Event, error) {
	var args struct {
		By     room.MemberID
		Serial int
		Accept bool
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(g.Offers, func(o secretOffer) bool { return o.By == args.By && o.Serial == args.Serial })
	if i < 0 {
		return nil, room.Refuse(room.BadState, "That offer is no longer open.").Because("offer_closed", nil)
	}
	open := g.Offers[i]
	if !g.judges(in.Table, in.By, open.offer) {
		return nil, room.Refuse(room.NotHost, "Only the caller or the host can rule on that offer.")
	}
	if !args.Accept {
		return []room.Event{declinedEvent.New(byPlayer{open.By}).Unrecorded()}, nil
	}
	word := g.Written[open.By][open.Cell]
	after, marked := g.markWord(word, open.Number)
	events := []room.Event{acceptedEvent.New(accepted{open.By, open.Number, word, marked, after.Lines})}
	if done := after.finishers(); len(done) > 0 {
		return append(events, after.award(in, after.match, done)...), nil
	}
	if len(after.openCells(g.Turn)) == 0 {
		events = append(events, after.enter(calling, in.Now))
	}
	return events, nil
}
