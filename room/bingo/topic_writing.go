package bingo

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"popline/internal/text/names"
	"popline/room"
)

// maxCellLength is the most characters in a cell that a player writes.
const maxCellLength = 40

// wordKey is equal for words that differ only in case, width, spacing or Unicode form.
func wordKey(word string) string {
	bare := strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || unicode.In(c, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return c
	}, norm.NFKD.String(word))
	return norm.NFKC.String(cases.Fold().String(bare))
}

func cleanWord(typed string) (string, error) {
	word := names.Clean(typed)
	if utf8.RuneCountInString(word) > maxCellLength {
		return "", room.Refuse(badCard, "A cell holds at most %d characters.", maxCellLength).
			Because("word_too_long", map[string]any{"word": string([]rune(word)[:maxCellLength/2]), "max": maxCellLength})
	}
	return word, nil
}

// repeats lists the cells whose word is in an earlier cell.
func repeats(words []string) (again []int) {
	seen := map[string]bool{}
	for cell, word := range words {
		key := wordKey(word)
		if word != "" && seen[key] {
			again = append(again, cell)
		}
		seen[key] = true
	}
	return again
}

func withoutRepeats(words []string) []string {
	kept := slices.Clone(words)
	for _, cell := range repeats(words) {
		kept[cell] = ""
	}
	return kept
}

var errNotWriting = room.Refuse(room.BadState, "The time to write is over.").Because("not_arranging", nil)

func (m *match) checkWriting(in room.Input) error {
	if err := m.checkPlaying(in); err != nil {
		return err
	}
	if m.Stage != arranging {
		return errNotWriting
	}
	return nil
}

// decideWrite saves cells as they are typed. It takes a repeat, which may be the start of a longer word.
// A rude word leaves its cell empty, and the other cells are still saved.
func (g *game) decideWrite(in room.Input) ([]room.Event, error) {
	var args struct {
		Match string
		Words map[int]string
	}
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := g.checkWriting(in); err != nil {
		return nil, err
	}
	if args.Match != "" && args.Match != g.ID {
		return nil, errNotWriting
	}
	words, changed := slices.Clone(g.Written[in.By]), map[int]string{}
	var rude []int
	for cell, typed := range args.Words {
		if err := room.CheckRange("words", cell, 0, len(words)-1); err != nil {
			return nil, err
		}
		word, err := cleanWord(typed)
		if err != nil {
			return nil, err
		}
		if in.Table.Rude(word) {
			word, rude = "", append(rude, cell)
		}
		words[cell], changed[cell] = word, word
	}
	slices.Sort(rude)
	return []room.Event{wroteEvent.New(wrote{in.By, changed}), ownWordsEvent.New(ownWords{words, repeats(words), rude}).To(in.By)}, nil
}

// decideReady leaves the card open to change until the calls begin.
func (g *game) decideReady(in room.Input) ([]room.Event, error) {
	if err := g.checkWriting(in); err != nil {
		return nil, err
	}
	if again := repeats(g.Written[in.By]); len(again) > 0 {
		word := g.Written[in.By][again[0]]
		return nil, room.Refuse(badCard, "%q is on your card twice.", word).Because("word_twice", map[string]any{"word": word})
	}
	if slices.Contains(g.Ready, in.By) {
		return nil, nil
	}
	events := []room.Event{readyEvent.New(byPlayer{in.By}).Unrecorded()}
	if g.unready(in.Table) == 1 {
		events = append(events, g.endWriting(in)...)
	}
	return events, nil
}

func (g *game) decideBeginCalls(in room.Input) ([]room.Event, error) {
	switch {
	case in.By != in.Table.Host && !in.Table.Manages(in.By):
		return nil, room.Refuse(room.NotHost, "Only the host can do that.")
	case g.Stage != arranging:
		return nil, errNotWriting
	}
	return g.endWriting(in), nil
}

// endWriting empties the cells that repeat a word, and begins the calls if any card can win.
func (g *game) endWriting(in room.Input) (events []room.Event) {
	after := *g
	after.Written = map[room.MemberID][]string{}
	for _, id := range g.Order {
		after.Written[id] = withoutRepeats(g.Written[id])
		emptied := map[int]string{}
		for _, cell := range repeats(g.Written[id]) {
			emptied[cell] = ""
		}
		if len(emptied) > 0 {
			events = append(events, wroteEvent.New(wrote{id, emptied}), ownWordsEvent.New(ownWords{Words: after.Written[id]}).To(id))
		}
	}
	if !after.canCall() {
		return append(events, after.finish(nil, false))
	}
	return append(events, after.enter(calling, in.Now))
}
