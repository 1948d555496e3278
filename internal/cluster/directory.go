package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"popline/room"
)

const (
	listSubject = "popline.list"
	// listDebounce lets callers share one request, which bounds how often every node is asked.
	listDebounce = 100 * time.Millisecond
	// listTimeout is how long the room list waits for a node that may have died.
	listTimeout = 700 * time.Millisecond
)

func lookupSubject(node string) string { return "popline.node." + node + ".lookup" }

type lookupAnswer struct {
	Summary room.Summary `json:"summary"`
	Refusal *room.Error  `json:"refusal,omitempty"`
}

// Lookup describes a room on any node.
func (n *Node) Lookup(typed string) (room.Summary, error) {
	code, owner, err := n.locate(typed)
	if err != nil {
		return room.Summary{}, err
	}
	if owner == n.id {
		return n.hub.Lookup(code)
	}
	var answer lookupAnswer
	reply, err := n.nc.Request(lookupSubject(owner), []byte(code), requestTimeout)
	if err != nil || json.Unmarshal(reply.Data, &answer) != nil {
		return answer.Summary, errUnavailable
	}
	if answer.Refusal != nil {
		return answer.Summary, answer.Refusal
	}
	return answer.Summary, nil
}

func (n *Node) answerLookup(msg *nats.Msg) {
	// The room may still be loading, and other lookups must not wait for that.
	go func() {
		summary, err := n.hub.Lookup(string(msg.Data))
		refusal, _ := errors.AsType[*room.Error](err)
		_ = n.publish(msg.Reply, lookupAnswer{summary, refusal})
	}()
}

// listedRoom carries a summary's listing, which the summary leaves out of its own JSON.
type listedRoom struct {
	room.Summary
	Listing room.Listing `json:"listing"`
}

func (n *Node) answerList(msg *nats.Msg) {
	listed := []listedRoom{}
	for _, summary := range n.hub.Listed() {
		listed = append(listed, listedRoom{summary, summary.Listing})
	}
	_ = n.publish(msg.Reply, listed)
}

// Listed returns the public rooms of every node that answers. Callers at the
// same time share one round of requests.
func (n *Node) Listed() []room.Summary {
	listed, err, _ := n.listing.Do("", func() (any, error) {
		time.Sleep(listDebounce)
		return n.gatherLists()
	})
	if err != nil {
		return n.hub.Listed()
	}
	return listed.([]room.Summary)
}

func (n *Node) gatherLists() ([]room.Summary, error) {
	lists, _, err := askEveryNode[[]listedRoom](n, listSubject)
	all := []room.Summary{}
	for _, r := range slices.Concat(lists...) {
		r.Summary.Listing = r.Listing
		all = append(all, r.Summary)
	}
	return room.Busiest(all), err
}

// askEveryNode returns the answers that come in time, and whether every node gave one.
func askEveryNode[T any](n *Node, subject string) (answers []T, all bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), listTimeout)
	defer cancel()
	nodes, err := n.ownership.leases.stream.Info(ctx)
	if err != nil {
		return nil, false, err
	}
	replies, err := n.nc.SubscribeSync(n.nc.NewInbox())
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = replies.Unsubscribe() }()
	if err := n.nc.PublishRequest(subject, replies.Subject, nil); err != nil {
		return nil, false, err
	}
	for range nodes.State.NumSubjects {
		var answer T
		reply, err := replies.NextMsgWithContext(ctx)
		if err != nil || json.Unmarshal(reply.Data, &answer) != nil {
			return answers, false, nil
		}
		answers = append(answers, answer)
	}
	return answers, true, nil
}

// Waiters lists who is waiting for quick match in the rooms that this node runs.
func (n *Node) Waiters() []room.Waiter { return n.hub.Waiters() }

// Move sends one of them to a room on any node.
func (n *Node) Move(waiter room.Waiter, code, token string) bool {
	return n.hub.Move(waiter, code, token)
}

// Waiting returns an entry of quick match's queue, which the whole cluster shares.
func (n *Node) Waiting(ctx context.Context, key string) (entry string, revision uint64, err error) {
	return n.waiting.read(ctx, key)
}

// SetWaiting replaces it, and reports whether it was still at that revision.
func (n *Node) SetWaiting(ctx context.Context, key, entry string, revision uint64) (bool, error) {
	revision, err := n.waiting.compareAndSwap(ctx, key, entry, revision)
	return revision != 0, err
}
