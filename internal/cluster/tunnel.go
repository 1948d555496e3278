package cluster

import (
	"encoding/json"
	"time"

	"popline/room"
)

// A tunnel multiplexes, over NATS, all of one room's clients on one node to the
// room's owner. Both directions carry sequence numbers, as NATS may drop a message.
// Either end gives up a tunnel with a gap, and its clients join again for a fresh view.
//
// Nodes of different versions share tunnels during a rolling deploy, so fields
// are only ever added.
const (
	// heartbeatEvery is how often a relay asks for a sign of life, which also shows
	// up a last message that was lost.
	heartbeatEvery = 2 * time.Second
	// ownerTimeout and relayTimeout are how long each may say nothing.
	ownerTimeout = 5 * time.Second
	relayTimeout = 8 * time.Second
)

func requestSubject(node string) string { return "popline.node." + node + ".link" }

func frameSubject(tunnel string) string { return "popline.link." + tunnel }

// clientID numbers a client within a tunnel.
type clientID int

// request goes from a relay to an owner. With no Client it is a heartbeat.
type request struct {
	Tunnel string `json:"link"`
	Number int64  `json:"n"`
	// Code is in the first request, which opens the tunnel.
	Code string `json:"code,omitempty"`

	Client  clientID   `json:"seat,omitempty"`
	Join    *room.Join `json:"join,omitempty"`
	Dropped bool       `json:"dropped,omitempty"`
	Message []byte     `json:"message,omitempty"`
	// Address and Profile are the Join's, which leaves them out of its own JSON.
	Address string `json:"address,omitempty"`
	Profile string `json:"profile,omitempty"`
}

// frame goes from an owner to a relay. One with number 0 is out of order by
// design: it says that the owner has no such tunnel.
type frame struct {
	Number int64 `json:"n"`

	// Messages holds each distinct message once. To lists, by index, what some
	// clients get, and Rest is for every other client that has had its welcome.
	Messages []json.RawMessage  `json:"messages,omitempty"`
	To       map[clientID][]int `json:"to,omitempty"`
	Rest     []int              `json:"rest,omitempty"`

	// Client has been refused, or is to be closed.
	Client    clientID    `json:"seat,omitempty"`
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

func (n *Node) checkTunnels() {
	n.inbound.closeTimedOut()
	for _, r := range n.relays.all() {
		r.check()
	}
}
