package cluster

import (
	"encoding/json"
	"time"

	"popline/room"
)

// A link joins one room on its owner to all of that room's clients on one other
// node. Both directions are numbered, as NATS may drop a message. Either end
// gives up a link with a gap, and its clients join again for a fresh view.
//
// Nodes of different versions share links during a rolling deploy, so fields
// are only ever added.
const (
	// probeEvery is how often a relay asks for a sign of life, which also shows
	// up a last message that was lost.
	probeEvery = 2 * time.Second
	// ownerSilence and relaySilence are how long each may say nothing.
	ownerSilence = 5 * time.Second
	relaySilence = 8 * time.Second
)

func linkSubject(node string) string { return "popline.node." + node + ".link" }

func downSubject(link string) string { return "popline.link." + link }

// seat numbers a client within a link.
type seat int

// request goes from a relay to an owner. With no Seat it is a probe.
type request struct {
	Link   string `json:"link"`
	Number int64  `json:"n"`
	// Code is in the first request, which opens the link.
	Code string `json:"code,omitempty"`

	Seat    seat       `json:"seat,omitempty"`
	Join    *room.Join `json:"join,omitempty"`
	Dropped bool       `json:"dropped,omitempty"`
	Message []byte     `json:"message,omitempty"`
}

// frame goes from an owner to a relay. One with number 0 is out of order by
// design: it says that the owner has no such link.
type frame struct {
	Number int64 `json:"n"`

	// Messages holds each message of a step once. To lists, by index, what some
	// seats get, and Rest is for every other seat that has had its welcome.
	Messages []json.RawMessage `json:"messages,omitempty"`
	To       map[seat][]int    `json:"to,omitempty"`
	Rest     []int             `json:"rest,omitempty"`

	// Seat has been refused, or is to be closed.
	Seat      seat        `json:"seat,omitempty"`
	Refusal   *room.Error `json:"refusal,omitempty"`
	CloseCode int         `json:"close_code,omitempty"`
	Reason    string      `json:"reason,omitempty"`
}

func (n *Node) publish(subject string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return n.nc.Publish(subject, data)
}

func (n *Node) checkLinks() {
	n.guests.closeSilent()
	for _, r := range n.relays.all() {
		r.check()
	}
}
