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
		tunnel, far := &inboundTunnel{clients: map[clientID]*remoteConn{}}, &relay{clients: map[clientID]*relaySession{}}
		want := make([]inbox, rapid.IntRange(1, 8).Draw(t, "clients"))
		for i := range want {
			at := clientID(i + 1)
			tunnel.clients[at], far.clients[at] = &remoteConn{tunnel: tunnel, id: at}, &relaySession{conn: new(inbox), admitted: make(chan error, 1)}
		}
		for number := range rapid.IntRange(1, 5).Draw(t, "frames") {
			shared := fmt.Appendf(nil, `"event %d"`, number)
			for i := range want {
				own := fmt.Appendf(nil, `"view %d for %d"`, number, i)
				if batch := rapid.SampledFrom([][][]byte{{shared}, {shared}, {shared, own}, {own}, nil}).Draw(t, "batch"); batch != nil {
					tunnel.clients[clientID(i+1)].Send(batch)
					want[i].Send(batch)
				}
			}
			maxBytes := rapid.SampledFrom([]int{30, maxFrameBytes}).Draw(t, "size")
			for _, part := range tunnel.pending.build(tunnel.clients).split(maxBytes) {
				var received frame
				if wire, err := json.Marshal(part); err != nil || json.Unmarshal(wire, &received) != nil {
					t.Fatalf("the frame does not survive JSON: %s (%v)", wire, err)
				}
				if maxBytes == 30 && len(received.Messages) > 2 {
					t.Errorf("one part has %d messages", len(received.Messages))
				}
				far.fanOut(received)
			}
			tunnel.pending = frameBuilder{}
		}
		for i := range want {
			if got := *far.clients[clientID(i+1)].conn.(*inbox); !slices.Equal(got, want[i]) {
				t.Errorf("client %d got %v, want %v", i+1, got, want[i])
			}
		}
	})
}
