package versus

import (
	"maps"
	"slices"

	"popline/room"
)

// queue is the nuisance that waits above a field. It is pending until the chain that sends it has ended.
type queue struct {
	Ready   int `json:"ready"`
	Pending int `json:"pending"`
	// From splits Pending by sender, where there is more than one rival.
	From map[room.MemberID]int `json:"from,omitempty"`
}

type queues map[room.MemberID]queue

// queues returns a copy of every queue.
func (m *match) queues() queues {
	all := queues{}
	for id, b := range m.Boards {
		all[id] = queue{Ready: b.Queue.Ready, Pending: b.Queue.Pending, From: maps.Clone(b.Queue.From)}
	}
	return all
}

// cancel takes up to count from a player's queue, the ready first, and returns how many it took.
func (all queues) cancel(id room.MemberID, count int) int {
	q := all[id]
	ready := min(count, q.Ready)
	pending := min(count-ready, q.Pending)
	q.Ready, q.Pending = q.Ready-ready, q.Pending-pending
	left := pending
	for _, sender := range slices.Sorted(maps.Keys(q.From)) {
		taken := min(left, q.From[sender])
		left, q.From[sender] = left-taken, q.From[sender]-taken
	}
	all[id] = q
	return ready + pending
}

// send adds the whole of an attack to each rival's queue.
func (all queues) send(sender room.MemberID, rivals []room.MemberID, count int) {
	for _, id := range rivals {
		q := all[id]
		q.Pending += count
		if len(all) > 2 && count > 0 {
			if q.From == nil {
				q.From = map[room.MemberID]int{}
			}
			q.From[sender] += count
		}
		all[id] = q
	}
}

// release makes ready what a sender has pending, once their chain is over.
func (all queues) release(sender room.MemberID) {
	for id, q := range all {
		if id == sender {
			continue
		}
		count := q.Pending
		if len(all) > 2 {
			count = q.From[sender]
			delete(q.From, sender)
		}
		q.Ready, q.Pending = q.Ready+count, q.Pending-count
		all[id] = q
	}
}
