package bingo

import (
	"slices"

	"popline/room"
)

const (
	maxCards      = 6
	maxPrizes     = 8
	maxPaperCards = 500
)

// hallOptions are all absent from a game that has no style.
type hallOptions struct {
	Style  string   `json:"style,omitempty"`
	Prizes []string `json:"prizes,omitempty"`
	// Drawn holds the cells of the host's own pattern.
	Drawn []int `json:"drawn,omitempty"`
	// CardsEach is how many cards a player has.
	CardsEach int `json:"cards,omitempty"`
	// Paper is how many of the room's printed cards are in play.
	Paper      int  `json:"paper,omitempty"`
	CallerOnly bool `json:"caller_only,omitempty"`
	// Language is the caller's. Without one, each device speaks its own.
	Language string `json:"language,omitempty"`
}

func (o hallOptions) hall() bool { return o.Style != "" }

// offScreen reports whether there are cards in play that no seat holds.
func (o hallOptions) offScreen() bool { return o.Paper > 0 || o.CallerOnly }

func (o hallOptions) fewestPlayers() int {
	if o.offScreen() {
		return 0
	}
	return 2
}

// hallSeats is 500 players and a few to run the evening.
const hallSeats = 512

func (o options) seats() int {
	if o.hall() {
		return hallSeats
	}
	return 0
}

// detached returns options that a change can be decoded over, which writes into slices.
func (o options) detached() options {
	o.Prizes, o.Drawn = slices.Clone(o.Prizes), slices.Clone(o.Drawn)
	return o
}

// restyled moves along with the style whatever follows from it.
func (o options) restyled(name string) options {
	next, known := styles[name]
	switch {
	case name == o.Style:
	case !known:
		o.hallOptions, o.Pool = hallOptions{}, o.Size*o.Size
	default:
		o.Size, o.Lines, o.Pool = defaults.Size, defaults.Lines, next.pool
		o.Prizes, o.Drawn, o.CardsEach = slices.Clone(next.usualPrizes), nil, max(o.CardsEach, 1)
		if o.byTurns() {
			o.Caller = callerTimer
		}
	}
	return o
}

// setting is an option, and whether it has a value of the kind in question.
type setting struct {
	name string
	set  bool
}

func firstSet(settings ...setting) (name string, found bool) {
	for _, s := range settings {
		if s.set {
			return s.name, true
		}
	}
	return "", false
}

func errClash(option, other, why string) error {
	return room.Refuse(room.BadMessage, "%q does not fit with %q: %s.", option, other, why).
		Because("options_clash", map[string]any{"option": option, "other": other})
}

func (o options) checkHall() error {
	if !o.hall() {
		if name, found := firstSet(
			setting{"prizes", len(o.Prizes) > 0}, setting{"drawn", len(o.Drawn) > 0}, setting{"cards", o.CardsEach != 0 && o.CardsEach != 1},
			setting{"paper", o.Paper != 0}, setting{"caller_only", o.CallerOnly}, setting{"language", o.Language != ""},
		); found {
			return errClash(name, "style", `it is for hall bingo, so set a style of "75" or "90"`)
		}
		return nil
	}
	s, known := styles[o.Style]
	if !known {
		return room.Refuse(room.BadMessage, `"style" must be %q, %q or empty.`, style75, style90)
	}
	if name, found := firstSet(setting{"size", o.Size != defaults.Size}, setting{"pool", o.Pool != s.pool}); found {
		return errClash(name, "style", "the style sets the card and the balls")
	}
	if name, found := firstSet(setting{"lines", o.Lines != defaults.Lines}, setting{"places", o.Places > 1}); found {
		return errClash(name, "style", `hall bingo is played for "prizes"`)
	}
	if name, found := firstSet(
		setting{"words", o.Words}, setting{"own_words", o.OwnWords},
		setting{"arrange_seconds", o.ArrangeSeconds > 0}, setting{"open_cards", o.OpenCards},
	); found {
		return errClash(name, "style", "a hall's cards hold numbers, stay as dealt and are hidden")
	}
	switch {
	case o.Caller == callerTurns:
		return errClash("caller", "style", "the host or the timer calls in a hall")
	case o.CallerOnly && o.Paper > 0:
		return errClash("paper", "caller_only", "people bring their own cards to a caller")
	case !slices.Contains([]string{"", "en", "ko", "ja"}, o.Language):
		return room.Refuse(room.BadMessage, `"language" must be "en", "ko", "ja" or empty.`)
	}
	if err := room.CheckRange("cards", o.CardsEach, 1, maxCards); err != nil {
		return err
	}
	if err := room.CheckRange("paper", o.Paper, 0, maxPaperCards); err != nil {
		return err
	}
	if err := o.checkDrawn(); err != nil {
		return err
	}
	return o.checkPrizes(s)
}

func (o options) checkDrawn() error {
	const count = 25
	switch {
	case len(o.Drawn) == 0:
		return nil
	case o.Style != style75:
		return errClash("drawn", "style", "only a 75-ball card takes a drawn pattern")
	case len(o.Drawn) > count || slices.Min(o.Drawn) < 0 || slices.Max(o.Drawn) >= count:
		return room.Refuse(room.BadMessage, `"drawn" lists up to %d cells, counted from 0 to %d.`, count, count-1)
	case cellsOf(o.Drawn...) == cellsOf(freeCentre):
		return room.Refuse(room.BadMessage, `"drawn" needs a cell besides the free centre.`)
	}
	return nil
}

func (o options) checkPrizes(s *style) error {
	if len(o.Prizes) == 0 || len(o.Prizes) > maxPrizes {
		return room.Refuse(room.BadMessage, `"prizes" must list from 1 to %d patterns.`, maxPrizes)
	}
	for i, name := range o.Prizes {
		_, offered := s.pattern(name)
		switch {
		case slices.Contains(o.Prizes[:i], name):
			return room.Refuse(room.BadMessage, `"prizes" has %.40q twice.`, name)
		case name == drawnPattern && o.Style == style75 && len(o.Drawn) == 0:
			return errClash("prizes", "drawn", "the drawn pattern has no cells")
		case !offered && (name != drawnPattern || o.Style != style75):
			return room.Refuse(room.BadMessage, `"prizes" has %.40q, which is no pattern of "style" %q. Its patterns are %s.`, name, o.Style, s.patternNames()).
				Because("options_clash", map[string]any{"option": "prizes", "other": "style"})
		}
	}
	return nil
}
