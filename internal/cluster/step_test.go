package cluster

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// inbox is a client's connection, which keeps what it is sent.
type inbox []string

func (in *inbox) Send(messages [][]byte) {
	for _, message := range messages {
		*in = append(*in, string(message))
	}
}

func (*inbox) Close(int, string) {}

func TestEachClientGetsExactlyWhatTheRoomSentIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		link, far := &guestLink{seats: map[seat]*guest{}}, &relay{seats: map[seat]*relayed{}}
		want := make([]inbox, rapid.IntRange(1, 8).Draw(t, "seats"))
		for i := range want {
			at := seat(i + 1)
			link.seats[at], far.seats[at] = &guest{link: link, seat: at}, &relayed{conn: new(inbox), admitted: make(chan error, 1)}
		}
		for number := range rapid.IntRange(1, 5).Draw(t, "steps") {
			shared := fmt.Appendf(nil, `"event %d"`, number)
			for i := range want {
				own := fmt.Appendf(nil, `"view %d for %d"`, number, i)
				if batch := rapid.SampledFrom([][][]byte{{shared}, {shared}, {shared, own}, {own}, nil}).Draw(t, "batch"); batch != nil {
					link.seats[seat(i+1)].Send(batch)
					want[i].Send(batch)
				}
			}
			var received frame
			if wire, err := json.Marshal(link.step.frame(link.seats)); err != nil || json.Unmarshal(wire, &received) != nil {
				t.Fatalf("the frame does not survive JSON: %s (%v)", wire, err)
			}
			link.step = step{}
			far.fanOut(received)
		}
		for i := range want {
			if got := *far.seats[seat(i+1)].conn.(*inbox); !slices.Equal(got, want[i]) {
				t.Errorf("seat %d got %v, want %v", i+1, got, want[i])
			}
		}
	})
}
