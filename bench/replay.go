package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"popline/bench/internal/recording"
)

// sameWrite is how close two events must arrive to count as one broadcast, so
// that a peer is never made to write more often than Popline did.
const sameWrite = 5 * time.Millisecond

// trace is what happened on Popline: who was there and what they were sent.
type trace struct {
	rooms     map[string]tracedRoom
	recording recording.Recording
}

type tracedRoom struct {
	clients  int
	firstSeq int64
	digest   digest
}

// trace gathers what the clients have received since start.
func (c *clientPool) trace(start time.Time) trace {
	s := trace{rooms: map[string]tracedRoom{}}
	for _, r := range c.rooms {
		recorder := r.clients[0]
		recorder.mu.Lock()
		s.rooms[r.code] = tracedRoom{len(r.clients), r.firstSeq, recorder.received}
		for i, event := range recorder.recorded {
			if i == 0 || event.at.Sub(recorder.recorded[i-1].at) > sameWrite {
				s.recording = append(s.recording, recording.Broadcast{At: event.at.Sub(start), Room: r.code})
			}
			broadcast := &s.recording[len(s.recording)-1]
			broadcast.Messages = append(broadcast.Messages, event.data)
		}
		recorder.mu.Unlock()
	}
	slices.SortStableFunc(s.recording, func(a, b recording.Broadcast) int { return cmp.Compare(a.At, b.At) })
	return s
}

// peer is a server to compare with, and how its clients talk to it.
type peer struct {
	// name is also its directory under peers.
	name    string
	connect func(context.Context, *room) error
}

var (
	floorPeer      = peer{"floor", connectToFloor}
	centrifugePeer = peer{"centrifuge", connectToCentrifuge}
)

// prepare gives a peer the trace's rooms and clients.
func (p peer) prepare(ctx context.Context, c *clientPool, s trace) (play, error) {
	var seats []*room
	for code, scripted := range s.rooms {
		r := c.addRoom(code)
		r.firstSeq = scripted.firstSeq
		seats = append(seats, slices.Repeat([]*room{r}, scripted.clients)...)
	}
	return func(ctx context.Context, window time.Duration) error {
		end := time.Now().Add(window)
		if err := c.server.call(ctx, http.MethodPost, "play", nil, nil); err != nil {
			return err
		}
		return sleepUntil(ctx, end)
	}, c.inParallel(ctx, len(seats), func(i int) error { return p.connect(ctx, seats[i]) })
}

func connectToFloor(ctx context.Context, r *room) error {
	c, _, err := r.dial(ctx, nil)
	if err != nil {
		return err
	}
	c.seq = r.firstSeq
	c.listen((*client).receive)
	return nil
}

func connectToCentrifuge(ctx context.Context, r *room) error {
	c, answer, err := r.dial(ctx, fields{"id": 1, "connect": fields{"name": r.code}})
	if err != nil {
		return err
	}
	if !answer.get("connect").Exists() {
		return fmt.Errorf("centrifuge refused a client: %s", answer.data)
	}
	c.seq = r.firstSeq
	c.listen(receiveCentrifuge)
	return nil
}

// receiveCentrifuge unwraps a frame, which holds a reply on each line. An empty
// object is a ping, and its own answer.
func receiveCentrifuge(c *client, frame []byte) error {
	for line := range bytes.Lines(frame) {
		var err error
		switch event := gjson.GetBytes(line, "push.pub.data"); {
		case event.Exists():
			err = c.receive(line[event.Index:][:len(event.Raw)])
		case string(bytes.TrimSpace(line)) == "{}":
			err = c.ws.WriteJSON(fields{})
		default:
			err = fmt.Errorf("centrifuge sent %s", line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
