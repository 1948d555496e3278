package bingo

import (
	"strconv"

	"popline/internal/bingo/wordlist"
	"popline/room"
)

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
	var args listed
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
	return []room.Event{listedEvent.New(listed{list}), listEvent.New(summarise(list))}, nil
}

func (g *game) getWords(in room.Input) ([]room.Event, error) {
	if err := g.checkListOpen(in); err != nil {
		return nil, err
	}
	return []room.Event{wordsEvent.New(listed{append([]wordlist.Entry{}, g.List...)}).To(in.By)}, nil
}

func checkEnough(list []wordlist.Entry, size int) error {
	if len(list) >= size*size {
		return nil
	}
	return room.Refuse(room.BadState, "A %d by %[1]d card needs %d words, and the list has %d.", size, size*size, len(list)).
		Because("words_too_few", map[string]any{"size": size, "need": size * size, "count": len(list)})
}

func summarise(list []wordlist.Entry) listSummary {
	summary := listSummary{Words: len(list)}
	for _, entry := range list {
		if entry.Clue != "" {
			summary.Clues++
		}
	}
	return summary
}

// clue is for a running match, whose words are still the list's.
func (g *game) clue(number int) string {
	if g.Words == nil || number == 0 {
		return ""
	}
	return g.List[number-1].Clue
}

func (m *match) label(number int) string {
	if m.Words == nil {
		return strconv.Itoa(number)
	}
	return m.Words[number-1]
}
