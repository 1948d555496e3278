package cluster

import "slices"

// maxFrameBytes bounds the messages in a frame that can be split. NATS takes 1 MiB by default,
// and the rest of that is for the lists of clients.
const maxFrameBytes = 512 << 10

// frameBuilder gathers a room's sends to one tunnel, so that a message for many clients
// crosses the network once and names none of them.
type frameBuilder struct {
	// batches are the distinct lists of messages that clients were given.
	batches [][][]byte
}

// same compares messages by identity: a room encodes each once and shares it.
func same(a, b []byte) bool { return &a[0] == &b[0] }

// add returns 1 + the batch's index.
func (b *frameBuilder) add(messages [][]byte) int {
	for i, batch := range slices.Backward(b.batches) {
		if slices.EqualFunc(batch, messages, same) {
			return i + 1
		}
	}
	b.batches = append(b.batches, slices.Clone(messages))
	return len(b.batches)
}

// build describes the sends by what most clients get, and the exceptions. It
// leaves the clients with nothing to send.
func (b *frameBuilder) build(clients map[clientID]*remoteConn) frame {
	f := frame{To: map[clientID][]int{}}
	// lists[0] stays empty, for the clients that get nothing.
	lists, indexes := make([][]int, len(b.batches)+1), map[*byte]int{}
	for i, batch := range b.batches {
		for _, message := range batch {
			if _, known := indexes[&message[0]]; !known {
				indexes[&message[0]] = len(f.Messages)
				f.Messages = append(f.Messages, message)
			}
			lists[i+1] = append(lists[i+1], indexes[&message[0]])
		}
	}

	counts := make([]int, len(lists))
	for _, c := range clients {
		counts[c.batch]++
	}
	usual := slices.Index(counts, slices.Max(counts))
	for _, c := range clients {
		if c.welcomed && c.batch != usual || !c.welcomed && c.batch != 0 {
			f.To[c.id], c.welcomed = lists[c.batch], true
		} else if c.welcomed {
			f.Rest = lists[usual]
		}
		c.batch = 0
	}
	return f
}

// split divides a frame whose messages are over a size, as when many players each get a large
// view. The first part is for most clients, and then each of the others has one of its own.
func (f frame) split(maxBytes int) []frame {
	size := 0
	for _, message := range f.Messages {
		size += len(message)
	}
	if size <= maxBytes {
		return []frame{f}
	}
	parts := []frame{{To: map[clientID][]int{}}}
	parts[0].Rest = parts[0].take(f, f.Rest)
	for id, indexes := range f.To {
		// Naming a client keeps it from getting what the rest get.
		parts[0].To[id] = nil
		if len(indexes) > 0 {
			var own frame
			own.To = map[clientID][]int{id: own.take(f, indexes)}
			parts = append(parts, own)
		}
	}
	return parts
}

// take copies messages from another frame, and returns their new indexes.
func (f *frame) take(from frame, indexes []int) (taken []int) {
	for _, i := range indexes {
		taken, f.Messages = append(taken, len(f.Messages)), append(f.Messages, from.Messages[i])
	}
	return taken
}
