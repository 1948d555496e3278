package cluster

import "slices"

// step gathers a room's sends to one link, so that a message for a whole crowd
// crosses the network once and names none of them.
type step struct {
	// batches are the distinct lists of messages that guests were given.
	batches [][][]byte
}

// same compares messages by identity: a room encodes each once and shares it.
func same(a, b []byte) bool { return &a[0] == &b[0] }

// add returns 1 + the batch's index.
func (s *step) add(messages [][]byte) int {
	for i, batch := range slices.Backward(s.batches) {
		if slices.EqualFunc(batch, messages, same) {
			return i + 1
		}
	}
	s.batches = append(s.batches, slices.Clone(messages))
	return len(s.batches)
}

// frame describes the step by what most guests get, and the exceptions. It
// leaves the guests with nothing to send.
func (s *step) frame(seats map[seat]*guest) frame {
	f := frame{To: map[seat][]int{}}
	// lists[0] stays empty, for the guests that get nothing.
	lists, indexes := make([][]int, len(s.batches)+1), map[*byte]int{}
	for i, batch := range s.batches {
		for _, message := range batch {
			if _, known := indexes[&message[0]]; !known {
				indexes[&message[0]] = len(f.Messages)
				f.Messages = append(f.Messages, message)
			}
			lists[i+1] = append(lists[i+1], indexes[&message[0]])
		}
	}

	counts := make([]int, len(lists))
	for _, g := range seats {
		counts[g.batch]++
	}
	usual := slices.Index(counts, slices.Max(counts))
	for _, g := range seats {
		if g.welcomed && g.batch != usual || !g.welcomed && g.batch != 0 {
			f.To[g.seat], g.welcomed = lists[g.batch], true
		} else if g.welcomed {
			f.Rest = lists[usual]
		}
		g.batch = 0
	}
	return f
}
