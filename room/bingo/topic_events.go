package bingo

import (
	"slices"
	"time"

	"popline/room"
)

var (
	writtenEvent   = room.Declare(&eventList, "written", room.ToNobody, (*game).applyWritten)
	wroteEvent     = room.Declare(&eventList, "wrote", room.ToNobody, (*game).applyWrote)
	offerMadeEvent = room.Declare(&eventList, "offer_made", room.ToNobody, (*game).applyOfferMade)

	offeredEvent  = room.Declare[*game, offer](&eventList, "offered", room.ToEveryone, nil)
	acceptedEvent = room.Declare(&eventList, "accepted", room.ToEveryone, (*game).applyAccepted)
	declinedEvent = room.Declare(&eventList, "declined", room.ToEveryone, (*game).applyDeclined)

	ownWordsEvent = room.Declare[*game, ownWords](&eventList, "own_words", room.Transient, nil)
	offersEvent   = room.Declare[*game, offerWords](&eventList, "offers", room.Transient, nil)
)

type (
	writtenCards struct {
		Written map[room.MemberID][]string `json:"written"`
	}
	wrote struct {
		By    room.MemberID  `json:"by"`
		Words map[int]string `json:"words"`
	}
	ownWords struct {
		Words   []string `json:"words"`
		Repeats []int    `json:"repeats,omitempty"`
		Rude    []int    `json:"rude,omitempty"`
	}
	offerWord struct {
		offer
		Word string `json:"word"`
	}
	offerWords struct {
		Offers []offerWord `json:"offers"`
	}
	accepted struct {
		By     room.MemberID         `json:"by"`
		Number int                   `json:"number"`
		Word   string                `json:"word"`
		Cells  map[room.MemberID]int `json:"cells"`
		Lines  map[room.MemberID]int `json:"lines"`
	}
)

func (g *game) applyWritten(w writtenCards, _ time.Time) { g.Written = w.Written }

func (g *game) applyWrote(w wrote, _ time.Time) {
	for cell, word := range w.Words {
		g.Written[w.By][cell] = word
	}
}

func (g *game) applyOfferMade(o secretOffer, at time.Time) {
	g.applyDeclined(byPlayer{o.By}, at)
	g.Offers, g.OffersMade = append(g.Offers, o), with(g.OffersMade, o.By, o.Serial)
}

func (g *game) applyDeclined(d byPlayer, _ time.Time) {
	g.Offers = slices.DeleteFunc(g.Offers, func(o secretOffer) bool { return o.By == d.By })
}

func (g *game) applyAccepted(a accepted, _ time.Time) {
	g.Lines = a.Lines
	g.markCells(a.Cells, a.Number)
}

func (g *game) applyWordCalled(c called) {
	g.Words, g.Callers = append(g.Words, c.Word), append(g.Callers, c.By)
	g.markCells(c.Cells, c.Number)
}

// markCells closes each offer whose cell or call has now given a mark.
func (g *game) markCells(marked map[room.MemberID]int, call int) {
	for id, cell := range marked {
		g.Cards[id][cell] = call
	}
	g.Offers = slices.DeleteFunc(g.Offers, func(o secretOffer) bool {
		cell, found := marked[o.By]
		return found && (cell == o.Cell || call == o.Number)
	})
}
