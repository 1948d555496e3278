package cluster

import (
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go"

	"popline/room"
)

const overviewSubject = "popline.overview"

func inspectSubject(node string) string { return "popline.node." + node + ".inspect" }

type inspectRequest struct {
	Code   string           `json:"code"`
	Change room.Restriction `json:"change"`
}

type inspectAnswer struct {
	Inspection room.Inspection `json:"inspection"`
	Refusal    *room.Error     `json:"refusal,omitempty"`
}

// Overview lists the rooms in the memory of every node that answers.
func (n *Node) Overview() room.Overview {
	answers, all, err := askEveryNode[room.Overview](n, overviewSubject)
	if err != nil {
		answers = []room.Overview{n.hub.Overview()}
	}
	overview := room.Overview{Rooms: []room.Inspection{}, Partial: !all}
	for _, answer := range answers {
		overview.Add(answer)
	}
	return overview
}

func (n *Node) answerOverview(msg *nats.Msg) { _ = n.publish(msg.Reply, n.hub.Overview()) }

// Inspect describes a room on any node to the operator, after making any change.
func (n *Node) Inspect(typed string, change room.Restriction) (room.Inspection, error) {
	code, owner, err := n.locate(typed)
	if err != nil {
		return room.Inspection{}, err
	}
	if owner == n.id {
		return n.hub.Inspect(code, change)
	}
	request, err := json.Marshal(inspectRequest{code, change})
	if err != nil {
		return room.Inspection{}, err
	}
	var answer inspectAnswer
	reply, err := n.nc.Request(inspectSubject(owner), request, requestTimeout)
	if err != nil || json.Unmarshal(reply.Data, &answer) != nil {
		return room.Inspection{}, errUnavailable
	}
	if answer.Refusal != nil {
		return room.Inspection{}, answer.Refusal
	}
	return answer.Inspection, nil
}

func (n *Node) answerInspect(msg *nats.Msg) {
	var req inspectRequest
	if json.Unmarshal(msg.Data, &req) != nil {
		return
	}
	// The room may be loading or writing, and other requests must not wait for that.
	go func() {
		seen, err := n.hub.Inspect(req.Code, req.Change)
		refusal, _ := errors.AsType[*room.Error](err)
		_ = n.publish(msg.Reply, inspectAnswer{seen, refusal})
	}()
}
