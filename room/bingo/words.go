package bingo

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"popline/internal/bingo/wordlist"
	"popline/room"
)

// maxWordsMessage bounds the list that get_words sends down a socket, in bytes.
const maxWordsMessage = 256 << 10

// selection is which of the list's words a match draws from, and how many.
type selection struct {
	// Picked holds places in the list, rising from 0. If it is empty, all are picked.
	Picked []int `json:"picked,omitempty"`
	// Sample is how many words a match has, or 0 to leave that to [sampleSize].
	Sample int `json:"sample,omitempty"`
}

// wordChoice is a selection as clients give it: by word, which holds however the list is ordered.
type wordChoice struct {
	Picked []string `json:"picked,omitempty"`
	Sample int      `json:"sample,omitempty"`
}

// chosenList is a list with its selection, as clients give and get it.
type chosenList struct {
	Words []wordlist.Entry `json:"words"`
	wordChoice
}

func (g *game) checkListOpen(in room.Input) error {
	if !in.Table.Manages(in.By) {
		return room.Refuse(room.NotHost, "Only the room's owner has the word list.").Because("owner_only", nil)
	}
	if g.running() {
		return room.Refuse(room.BadState, "The word list is closed during a match.")
	}
	return nil
}

func (g *game) setWords(in room.Input) ([]room.Event, error) {
	if err := g.checkListOpen(in); err != nil {
		return nil, err
	}
	var args chosenList
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	list, err := wordlist.Check(args.Words)
	if err == nil {
		err = checkEnough(list, in.Table.Options.(options).Size)
	}
	if err != nil {
		return nil, err
	}
	selected, err := selectionEvents(list, args.wordChoice)
	if err != nil {
		return nil, err
	}
	// Choosing other words from a large list must not store it again.
	if slices.Equal(list, g.List) {
		return selected, nil
	}
	return append([]room.Event{listedEvent.New(listed{list})}, selected...), nil
}

func (g *game) pickWords(in room.Input) ([]room.Event, error) {
	if err := g.checkListOpen(in); err != nil {
		return nil, err
	}
	var choice wordChoice
	if err := in.Command.Decode(&choice); err != nil {
		return nil, err
	}
	return selectionEvents(g.List, choice)
}

// selectionEvents make the next matches play on the chosen words of a list.
func selectionEvents(list []wordlist.Entry, choice wordChoice) ([]room.Event, error) {
	if choice.Sample != 0 {
		if err := room.CheckRange("sample", choice.Sample, minSize*minSize, maxPool); err != nil {
			return nil, err
		}
	}
	picked, err := wordlist.Find(list, choice.Picked)
	if err != nil {
		return nil, err
	}
	s := selection{picked, choice.Sample}
	return []room.Event{selectedEvent.New(s), listEvent.New(summarise(list, s))}, nil
}

func (g *game) applySelected(s selection, _ time.Time) { g.Selection = s }

func (g *game) getWords(in room.Input) ([]room.Event, error) {
	if err := g.checkListOpen(in); err != nil {
		return nil, err
	}
	answer := chosenList{append([]wordlist.Entry{}, g.List...), wordChoice{Sample: g.Selection.Sample}}
	for _, i := range g.Selection.Picked {
		answer.Picked = append(answer.Picked, g.List[i].Word)
	}
	if !in.Direct {
		if encoded, err := json.Marshal(answer); err != nil || len(encoded) > maxWordsMessage {
			return nil, room.Refuse(room.BadState, "This list is too large for a message. Fetch it with GET /api/rooms/CODE/words.")
		}
	}
	return []room.Event{wordsEvent.New(answer).To(in.By)}, nil
}

func checkEnough(list []wordlist.Entry, size int) error {
	if len(list) >= size*size {
		return nil
	}
	return room.Refuse(room.BadState, "A %d by %[1]d card needs %d words, and the list has %d.", size, size*size, len(list)).
		Because("words_too_few", map[string]any{"size": size, "need": size * size, "count": len(list)})
}

func summarise(list []wordlist.Entry, s selection) listSummary {
	summary := listSummary{Words: len(list), Picked: len(s.Picked), Sample: s.Sample}
	for _, entry := range list {
		if entry.Clue != "" {
			summary.Clues++
		}
	}
	return summary
}

// sampleSize is how many words a match has, where so many are picked and a card has so many cells.
func sampleSize(picked, sample, cells int) int {
	if sample == 0 {
		if sample = picked; picked > maxPool {
			sample = 2 * cells
		}
	}
	return max(cells, min(sample, picked))
}

// drawWords returns a match's words and their places in the list, which has at least as many as
// a card has cells. Where too few are picked to fill a card, others from the list make it up.
func (g *game) drawWords(cells int, random *rand.Rand) (words []string, drawn []int) {
	var picked, others []int
	for i := range g.List {
		if _, found := slices.BinarySearch(g.Selection.Picked, i); found || len(g.Selection.Picked) == 0 {
			picked = append(picked, i)
		} else {
			others = append(others, i)
		}
	}
	count := sampleSize(len(picked), g.Selection.Sample, cells)
	drawn = append(someOf(picked, count, random), someOf(others, max(0, count-len(picked)), random)...)
	slices.Sort(drawn)
	for _, i := range drawn {
		words = append(words, g.List[i].Word)
	}
	return words, drawn
}

// someOf returns up to count of the places, at random. It reorders them.
func someOf(places []int, count int, random *rand.Rand) []int {
	if count >= len(places) {
		return places
	}
	random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	return places[:count]
}

// clue is for a running match, whose words are still the list's.
func (g *game) clue(number int) string {
	switch {
	case g.Words == nil || number == 0:
		return ""
	case g.Drawn == nil:
		// A match from before there were samples has the whole list.
		return g.List[number-1].Clue
	}
	return g.List[g.Drawn[number-1]].Clue
}

func (m *match) label(number int) string {
	if m.Words == nil {
		return strconv.Itoa(number)
	}
	return m.Words[number-1]
}
