package profile

import (
	"cmp"
	"math"
	"time"

	"popline/room"
)

const (
	// idlePeriod without a match grows a deviation as one rating period does.
	idlePeriod = 7 * 24 * time.Hour
	// botDeviation is how sure a bot's fixed rating is taken to be.
	botDeviation = 50
	// falseStart is how long the host may stop a match or remove a player for nothing, say to let a friend in.
	falseStart = 15 * time.Second
)

// Why a seat is unrated, beside the reasons that a game gives.
const (
	unratedGame    = "game"
	unratedSolo    = "solo"
	unratedEnded   = "ended"
	unratedRemoved = "removed"
)

// gaveUp reports whether a seat left the match, or stopped it for everyone, without having won.
func gaveUp(result room.Result, seat room.ResultSeat) bool {
	return seat.Place == 0 && seat.Stopped && result.LengthMS > falseStart.Milliseconds() || seat.Left && seat.Place != 1
}

// conceded reports whether a seat removed another from the match. That is a loss
// to them, or a host could call off any defeat.
func conceded(seat, other room.ResultSeat) bool {
	return other.RemovedBy == seat.Member && other.RemovedAtMS > falseStart.Milliseconds()
}

// rank orders seats: those with places, then those who played on without one, then those who gave up.
func rank(result room.Result, seat room.ResultSeat) int {
	if seat.Place == 0 && gaveUp(result, seat) {
		return math.MaxInt
	}
	return cmp.Or(seat.Place, math.MaxInt-1)
}

// pairings turns a match into games between one seat and each other, which together weigh as one.
// With none, it says why. before has everyone's skill at the start, by seat.
func pairings(result room.Result, own int, before []skill) (games []pairing, unrated string) {
	seat := result.Seats[own]
	switch {
	case result.Unrated != "":
		return nil, result.Unrated
	case len(result.Seats) < 2:
		return nil, unratedSolo
	case seat.Removed:
		return nil, unratedRemoved
	}
	unrated = unratedRemoved
	for i, other := range result.Seats {
		if conceded(seat, other) {
			games = append(games, pairing{opponent: before[i], score: 0})
		}
		if i == own || other.Removed {
			continue
		}
		order := cmp.Compare(rank(result, other), rank(result, seat))
		if order == 0 && result.Ended && seat.Place == 0 {
			// Nothing was decided between them.
			unrated = unratedEnded
			continue
		}
		games = append(games, pairing{opponent: before[i], score: float64(order+1) / 2})
	}
	if len(games) == 0 {
		return nil, unrated
	}
	for i := range games {
		games[i].weight = 1 / float64(len(games))
	}
	return games, ""
}
