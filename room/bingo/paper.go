package bingo

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"popline/room"
)

const noSuchCard room.ErrorCode = "no_card"

// paperCard is a card that the room has printed. It never changes, so a sheet serves week after week.
type paperCard struct {
	ID   string `json:"id"`
	Card card   `json:"card"`
}

func (g *game) paperInPlay() []paperCard { return g.Printed[g.Rules.Style][:g.Rules.Paper] }

// printCards sends the cards that the options put in play, and makes any that do not exist yet.
func (g *game) printCards(in room.Input) (events []room.Event, err error) {
	rules := in.Table.Options.(options)
	switch {
	case !in.Table.Manages(in.By):
		return nil, errOwnersJob
	case rules.Paper == 0:
		return nil, room.Refuse(room.BadState, `Set "style", and "paper" to the number of cards.`)
	}
	cards := g.Printed[rules.Style]
	if lacking := rules.Paper - len(cards); lacking > 0 {
		// Whole strips only, so that each six cards of a later, longer run are still one.
		strips := (lacking + ticketsPerStrip - 1) / ticketsPerStrip
		fresh := g.number(rules.shape().deal(rules.Pool, strips*ticketsPerStrip, in.Rand), in.Rand)
		events, cards = append(events, printedEvent.New(sheets{rules.Style, fresh})), slices.Concat(cards, fresh)
	}
	return append(events, paperEvent.New(sheets{rules.Style, cards[:rules.Paper]}).To(in.By)), nil
}

// number gives cards ids that no other card of the room has.
func (g *game) number(cards []card, random *rand.Rand) (numbered []paperCard) {
	taken := map[string]bool{}
	for _, printed := range g.Printed {
		for _, p := range printed {
			taken[p.ID] = true
		}
	}
	for _, serial := range pick(1000, 9999, len(taken)+len(cards), random) {
		if id := withCheckDigit(serial); !taken[id] && len(numbered) < len(cards) {
			numbered = append(numbered, paperCard{id, cards[len(numbered)]})
		}
	}
	return numbered
}

// withCheckDigit adds Luhn's digit, so that one wrong digit never names another card.
func withCheckDigit(serial int) string {
	sum := 0
	for rest, doubled := serial, true; rest > 0; rest, doubled = rest/10, !doubled {
		digit := rest % 10
		if doubled {
			digit = digit*2%10 + digit*2/10
		}
		sum += digit
	}
	return strconv.Itoa(serial*10 + (10-sum%10)%10)
}

// cleanCardID reads an id as it is typed or scanned: in any width, and with any spaces or punctuation.
func cleanCardID(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFKC.String(typed))
}

// checkCard shows everyone a printed card. One that holds the pattern has claimed the prize.
func (g *game) checkCard(in room.Input) ([]room.Event, error) {
	var args struct{ Card string }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkRunsHall(in); err != nil {
		return nil, err
	}
	if !in.Table.Manages(in.By) {
		return nil, errOwnersJob
	}
	id := cleanCardID(args.Card)
	i := slices.IndexFunc(g.paperInPlay(), func(p paperCard) bool { return p.ID == id })
	if i < 0 {
		return nil, room.Refuse(noSuchCard, "No card in this game has the id %.20q. Check its five digits.", id).Because("no_card", nil)
	}
	shown := checked{paperCard: g.paperInPlay()[i], Pattern: g.Goals[len(g.Won)].Pattern}
	shown.Away = g.judge(g.Called).away(shown.Card)
	// The host can repeat this without end, so the replay leaves it out.
	events := []room.Event{checkedEvent.New(shown).Unrecorded()}
	if shown.Away > 0 || slices.Contains(g.PaperClaims, id) {
		return events, nil
	}
	m := g.match
	m.PaperClaims = append(slices.Clip(m.PaperClaims), id)
	if !g.unheard(&m) {
		return append(events, g.givePrize(in, m)...), nil
	}
	// Each good card gives the host time for the next. The stage's event clears the claims, so they are told again.
	events = append(events, m.enter(claiming, in.Now))
	for _, by := range m.Claims {
		events = append(events, claimedEvent.New(byPlayer{by}))
	}
	return append(events, paperClaimsEvent.New(paperClaims{m.PaperClaims})), nil
}
