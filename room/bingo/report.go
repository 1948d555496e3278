package bingo

import (
	"slices"
	"time"

	"popline/room"
)

var (
	// The room adds a secret event of this name to the match's result, for its owner's profile.
	reportedEvent = room.Declare(&eventList, "report", room.ToNobody, (*game).applyReported)
	reportMessage = room.Declare[*game, namedReport](&eventList, "report", room.Transient, nil)
)

// report is who marked what in one match. It has no names, so that a replaced name does not live on in it.
type report struct {
	Match string `json:"match"`
	// At is when the match finished, in Unix milliseconds.
	At    int64 `json:"at"`
	Size  int   `json:"size"`
	Lines int   `json:"lines"`
	// Words and Clues stand for the numbers from 1, in a word game.
	Words []string `json:"words,omitempty"`
	Clues []string `json:"clues,omitempty"`
	// Called is in order, and ends with any clue that was still on show.
	Called  []int         `json:"called"`
	Players []reportedFor `json:"players"`
}

type reportedFor struct {
	ID      room.MemberID `json:"id"`
	Team    int           `json:"team,omitempty"`
	Place   int           `json:"place,omitempty"`
	Late    bool          `json:"late,omitempty"`
	Left    bool          `json:"left,omitempty"`
	Answers []answer      `json:"answers"`
}

type namedReport struct {
	report
	Names map[room.MemberID]string `json:"names"`
}

func (g *game) applyReported(r report, _ time.Time) { g.Report = &r }

// withReport adds the report to the events that finish a match in which people marked their own cards.
func (g *game) withReport(in room.Input, events []room.Event) ([]room.Event, error) {
	if !g.Rules.Claim || g.Rules.hall() || len(g.Called) == 0 && g.Held == 0 {
		return events, nil
	}
	end, err := finishedEvent.Last(events)
	if err != nil || end.Match == "" {
		return events, err
	}
	r := report{Match: g.ID, At: in.Now.UnixMilli(), Size: g.Rules.Size, Lines: g.Rules.Lines, Words: g.Words, Called: slices.Clone(g.Called)}
	if g.Held != 0 {
		r.Called = append(r.Called, g.Held)
	}
	for i := range g.Words {
		r.Clues = append(r.Clues, g.clue(i+1))
	}
	for _, id := range g.Order {
		if player, _ := in.Table.Player(id); player.Bot == "" {
			r.Players = append(r.Players, reportedFor{
				ID: id, Team: g.Teams[id], Place: end.placeOf(id), Late: g.CameAt[id] > 0, Left: !g.plays(id), Answers: g.answersOf(id),
			})
		}
	}
	if len(r.Players) == 0 {
		return events, nil
	}
	return append(events, reportedEvent.New(r)), nil
}

// answersOf returns a player's marks, and the calls that they missed.
func (g *game) answersOf(id room.MemberID) []answer {
	// A good mark that was taken back is no answer.
	answers := slices.DeleteFunc(append([]answer{}, g.Answers[id]...), func(a answer) bool {
		return a.Verdict != wrong && !slices.Contains(g.Marks[id], a.Number)
	})
	for _, number := range g.callsFor(id) {
		// A teammate may have marked it. A mark that came before the call was a guess.
		found := slices.Contains(g.Marks[id], number) && slices.ContainsFunc(g.Order, func(other room.MemberID) bool {
			return g.together(id, other) && g.foundBy(other, number)
		})
		if !found && slices.Contains(g.Cards[id], number) {
			answers = append(answers, answer{Number: number, Verdict: missed})
		}
	}
	return answers
}

func (g *game) foundBy(id room.MemberID, number int) bool {
	return slices.ContainsFunc(g.Answers[id], func(a answer) bool { return a.Number == number && a.Verdict != wrong })
}

// callsFor returns the calls that a player was there for, and had the time to mark.
func (g *game) callsFor(id room.MemberID) []int {
	until := len(g.Called)
	if went, left := g.WentAt[id]; left {
		until = went
	}
	for _, p := range g.Podium {
		if slices.Contains(p.Players, id) {
			until = min(until, p.Calls)
		}
	}
	// Their match may have ended a moment after its last call, unless a clue came first.
	if until > 0 && !slices.Contains(g.Asked, g.Called[until-1]) && (g.Held == 0 || until < len(g.Called)) {
		until--
	}
	return g.Called[min(g.CameAt[id], until):until]
}

func (g *game) getReport(in room.Input) ([]room.Event, error) {
	switch {
	case in.By != in.Table.Owner:
		return nil, errOwnersJob
	case g.Report == nil:
		return nil, room.Refuse(room.BadState, "A report comes after a match in which people mark their own cards.").Because("no_lesson_report", nil)
	}
	return []room.Event{reportMessage.New(namedReport{*g.Report, g.Names}).To(in.By)}, nil
}

// drawable is the numbers that the next draw is from. Words that were only added to fill
// the cards come last, so that a match on a few missed words does ask them all.
func (g *game) drawable() card {
	if g.Drawn == nil || len(g.Selection.Picked) == 0 {
		return g.pool()
	}
	picked := slices.DeleteFunc(g.pool(), func(number int) bool {
		_, found := slices.BinarySearch(g.Selection.Picked, g.Drawn[number-1])
		return !found || slices.Contains(g.Called, number)
	})
	if len(picked) == 0 {
		return g.pool()
	}
	return picked
}
