package cluster

import (
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go"

	"popline/room"
)

// roomCall is a method of the hub that any node can call on the node that has the room.
type roomCall[Args, Answer any] struct {
	name string
	run  func(hub *room.Hub, code string, args Args) (Answer, error)
}

type callRequest[Args any] struct {
	Code string `json:"code"`
	Args Args   `json:"args"`
}

type callReply[Answer any] struct {
	Answer  Answer      `json:"answer"`
	Refusal *room.Error `json:"refusal,omitempty"`
}

var (
	inspectCall = roomCall[room.Restriction, room.Inspection]{"inspect", (*room.Hub).Inspect}
	profileCall = roomCall[room.ProfileChange, struct{}]{"profile", func(hub *room.Hub, code string, change room.ProfileChange) (struct{}, error) {
		return struct{}{}, hub.ChangeProfile(code, change)
	}}
)

// Inspect describes a room on any node to the operator, after making any change.
func (n *Node) Inspect(typed string, change room.Restriction) (room.Inspection, error) {
	return inspectCall.call(n, typed, change)
}

// ChangeProfile changes a profile's place in a room on any node.
func (n *Node) ChangeProfile(typed string, change room.ProfileChange) error {
	_, err := profileCall.call(n, typed, change)
	return err
}

// SetNameFilter gives the node's rooms their filter, as [room.Hub.SetNameFilter] does.
func (n *Node) SetNameFilter(rude func(name string) bool) { n.hub.SetNameFilter(rude) }

// WatchMemberships reports the changes in the rooms that this node runs.
func (n *Node) WatchMemberships(watch func(room.Membership)) { n.hub.WatchMemberships(watch) }

func (c roomCall[Args, Answer]) subject(node string) string {
	return "popline.node." + node + "." + c.name
}

func (c roomCall[Args, Answer]) call(n *Node, typed string, args Args) (none Answer, err error) {
	code, owner, err := n.locate(typed)
	if err != nil {
		return none, err
	}
	if owner == n.id {
		return c.run(n.hub, code, args)
	}
	request, err := json.Marshal(callRequest[Args]{code, args})
	if err != nil {
		return none, err
	}
	var reply callReply[Answer]
	message, err := n.nc.Request(c.subject(owner), request, requestTimeout)
	if err != nil || json.Unmarshal(message.Data, &reply) != nil {
		return none, errUnavailable
	}
	if reply.Refusal != nil {
		return none, reply.Refusal
	}
	return reply.Answer, nil
}

func (c roomCall[Args, Answer]) handler(n *Node) nats.MsgHandler {
	return func(msg *nats.Msg) {
		var req callRequest[Args]
		if json.Unmarshal(msg.Data, &req) != nil {
			return
		}
		// The room may be loading or writing, and other requests must not wait for that.
		go func() {
			answer, err := c.run(n.hub, req.Code, req.Args)
			refusal, refused := errors.AsType[*room.Error](err)
			if err != nil && !refused {
				refusal = errUnavailable
			}
			_ = n.publish(msg.Reply, callReply[Answer]{answer, refusal})
		}()
	}
}
