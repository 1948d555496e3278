package bingo

import (
	"slices"
	"time"

	"popline/room"
)

var answeredEvent = room.Declare(&eventList, "answered", room.ToNobody, (*game).applyAnswered)

// verdict is what became of one word on one player's card.
type verdict string

const (
	right verdict = "right"
	// afterReveal is a mark that came only once the word behind its clue had been shown.
	afterReveal verdict = "after_reveal"
	missed      verdict = "missed"
	wrong       verdict = "wrong"
)

// answer is one mark, judged as it was made.
type answer struct {
	Number  int     `json:"number"`
	Verdict verdict `json:"verdict"`
	// During is, for a wrong mark, the call or the clue that was on show.
	During int `json:"during,omitempty"`
}

type answered struct {
	By room.MemberID `json:"by"`
	answer
}

// answerSheets is what a match keeps for its report. None of it is in any view.
type answerSheets struct {
	// Answers has at most two for each cell: its first wrong mark, and its first good one.
	Answers map[room.MemberID][]answer `json:"answers,omitempty"`
	// Asked holds the calls whose clue came first.
	Asked []int `json:"asked,omitempty"`
	// CameAt and WentAt count the calls before a latecomer came, and before a player left.
	CameAt map[room.MemberID]int `json:"came_at,omitempty"`
	WentAt map[room.MemberID]int `json:"went_at,omitempty"`
}

func (g *game) applyAnswered(a answered, _ time.Time) {
	g.Answers = with(g.Answers, a.By, append(g.Answers[a.By], a.answer))
}

// noteAnswer returns the event, if one is due, that records a player's mark.
func (g *game) noteAnswer(by room.MemberID, number int) []room.Event {
	a := g.judgeMark(by, number)
	if slices.ContainsFunc(g.Answers[by], func(earlier answer) bool {
		return earlier.Number == number && (earlier.Verdict == wrong) == (a.Verdict == wrong)
	}) {
		return nil
	}
	return []room.Event{answeredEvent.New(answered{by, a})}
}

func (g *game) judgeMark(by room.MemberID, number int) answer {
	call := slices.Index(g.Called, number)
	switch {
	case call >= g.CameAt[by] && slices.Contains(g.Asked, number):
		return answer{Number: number, Verdict: afterReveal}
	// The page marks a cell just before it calls it.
	case call >= 0, by == g.Turn, number == g.Held, g.sharesClue(number, g.Held), g.fitsACall(number):
		return answer{Number: number, Verdict: right}
	case g.Held == 0 && g.Last != nil:
		return answer{number, wrong, g.Last.Number}
	}
	return answer{number, wrong, g.Held}
}

// sharesClue reports whether two words answer the same clue, as synonyms in a list do.
func (g *game) sharesClue(a, b int) bool { return g.clue(a) != "" && g.clue(a) == g.clue(b) }

// fitsACall reports whether a word answers a clue that was asked, and has been called, for another.
func (g *game) fitsACall(number int) bool {
	return slices.ContainsFunc(g.Asked, func(asked int) bool { return asked != g.Held && g.sharesClue(number, asked) })
}

// checkMarks refuses a claim on a card with a mark that was not called. Otherwise
// marking the whole card would be the way to win.
func (g *game) checkMarks(by room.MemberID) error {
	called := markAll(g.Called)
	uncalled := slices.DeleteFunc(card(g.Marks[by]).unmarked(&called), g.fitsACall)
	switch {
	case len(uncalled) == 0:
		return nil
	case g.Held != 0:
		// One of them may be the answer, and to say which is not would give it away.
		return room.Refuse(notBingo, "Wait until the answer to this clue is shown.").Because("clue_open", nil)
	}
	label := g.label(uncalled[0])
	return room.Refuse(notBingo, "%q has not been called. Unmark it.", label).Because("wrong_mark", map[string]any{"label": label})
}
