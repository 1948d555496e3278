package bingo

import (
	"time"

	"popline/room"
)

var (
	printedEvent = room.Declare(&eventList, "printed", room.ToNobody, (*game).applyPrinted)

	prizeEvent       = room.Declare(&eventList, "prize", room.ToEveryone, (*game).applyPrize)
	nearEvent        = room.Declare(&eventList, "near", room.ToEveryone, (*game).applyNear)
	paceEvent        = room.Declare(&eventList, "pace", room.ToEveryone, (*game).applyPace)
	checkedEvent     = room.Declare(&eventList, "checked", room.ToEveryone, (*game).applyChecked)
	paperClaimsEvent = room.Declare(&eventList, "paper_claims", room.ToEveryone, (*game).applyPaperClaims)
	eveningEvent     = room.Declare(&eventList, "evening", room.ToEveryone, (*game).applyEvening)

	sayAgainEvent = room.Declare[*game, struct{}](&eventList, "say_again", room.Transient, nil)
	paperEvent    = room.Declare[*game, sheets](&eventList, "paper", room.Transient, nil)
	patternsEvent = room.Declare[*game, patternGallery](&eventList, "patterns", room.Transient, nil)
)

// The data of hall bingo's events.
type (
	prizeWon struct {
		Pattern string          `json:"pattern"`
		Players []room.MemberID `json:"players"`
		// Calls is how many calls had been made.
		Calls int `json:"calls"`
		// Paper holds the ids of the printed cards that share it.
		Paper []string      `json:"paper,omitempty"`
		Cards []winningCard `json:"cards,omitempty"`
	}
	winningCard struct {
		By    room.MemberID `json:"by,omitempty"`
		Paper string        `json:"paper,omitempty"`
		Card  card          `json:"card"`
	}
	paced struct {
		Seconds  int    `json:"seconds"`
		Deadline *int64 `json:"deadline"`
	}
	checked struct {
		paperCard
		Pattern string `json:"pattern"`
		// Away is how many numbers the card needs.
		Away int `json:"away"`
	}
	paperClaims struct {
		Cards []string `json:"cards"`
	}
	sheets struct {
		Style string      `json:"style"`
		Cards []paperCard `json:"cards"`
	}
	patternGallery struct {
		Styles map[string][]goal `json:"styles"`
	}
)

func (g *game) applyPrinted(s sheets, _ time.Time) {
	if g.Printed == nil {
		g.Printed = map[string][]paperCard{}
	}
	g.Printed[s.Style] = append(g.Printed[s.Style], s.Cards...)
}

func (g *game) applyPrize(won prizeWon, _ time.Time) {
	g.Won, g.Claims, g.PaperClaims, g.Near, g.Checked = append(g.Won, won), nil, nil, nil, nil
}

func (g *game) applyNear(near nearness, _ time.Time) { g.Near = &near }

func (g *game) applyPace(p paced, _ time.Time) { g.Rules.CallSeconds = p.Seconds }

func (g *game) applyChecked(c checked, _ time.Time) { g.Checked = &c }

func (g *game) applyPaperClaims(p paperClaims, _ time.Time) { g.PaperClaims = p.Cards }

func (g *game) applyEvening(e evening, _ time.Time) { g.Evening = e }
