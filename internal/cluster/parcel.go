package cluster

import (
	"crypto/rand"
	"encoding/json"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"

	"popline/room"
)

const (
	// partBytes is well within the least max_payload that a node accepts, even as base64.
	partBytes = 256 << 10
	// parcelLife is how long parts wait to be fetched.
	parcelLife = 10 * time.Second
)

// parcel carries bytes of any size between nodes. Its receiver asks for the
// parts after the first, one by one, from the subject that it names.
type parcel struct {
	First   []byte `json:"first"`
	Size    int    `json:"size"`
	Subject string `json:"subject,omitempty"`
}

func (n *Node) pack(data []byte) (parcel, error) {
	if len(data) <= partBytes {
		return parcel{First: data, Size: len(data)}, nil
	}
	p := parcel{data[:partBytes], len(data), "popline.node." + n.id + ".parcel." + rand.Text()}
	parts, err := n.nc.Subscribe(p.Subject, func(msg *nats.Msg) {
		if from, err := strconv.Atoi(string(msg.Data)); err == nil && from >= 0 && from < len(data) {
			_ = msg.Respond(data[from:min(from+partBytes, len(data))]) // The receiver times out.
		}
	})
	if err != nil {
		return parcel{}, errUnavailable
	}
	time.AfterFunc(parcelLife, func() { _ = parts.Unsubscribe() })
	return p, nil
}

func (n *Node) unpack(p parcel) ([]byte, error) {
	data := p.First
	for len(data) < p.Size {
		part, err := n.nc.Request(p.Subject, []byte(strconv.Itoa(len(data))), requestTimeout)
		if err != nil || len(part.Data) == 0 {
			return nil, errUnavailable
		}
		data = append(data, part.Data...)
	}
	return data, nil
}

// directRequest has its command's data in a parcel.
type directRequest struct {
	room.DirectCommand
	Data parcel `json:"data"`
}

// directCall needs the node, and not only its hub, to fetch and offer parts.
func (n *Node) directCall() roomCall[directRequest, parcel] {
	return roomCall[directRequest, parcel]{"direct", func(hub *room.Hub, code string, req directRequest) (_ parcel, err error) {
		if req.Command.Data, err = n.unpack(req.Data); err != nil {
			return parcel{}, err
		}
		answer, err := hub.Direct(code, req.DirectCommand)
		if err != nil {
			return parcel{}, err
		}
		return n.pack(answer)
	}}
}

// Direct gives a command of any size to a room on any node.
func (n *Node) Direct(typed string, command room.DirectCommand) (json.RawMessage, error) {
	code, owner, err := n.locate(typed)
	if err != nil {
		return nil, err
	}
	if owner == n.id {
		return n.hub.Direct(code, command)
	}
	data, err := n.pack(command.Command.Data)
	if err != nil {
		return nil, err
	}
	command.Command.Data = nil
	answer, err := n.directCall().call(n, code, directRequest{command, data})
	if err != nil {
		return nil, err
	}
	return n.unpack(answer)
}
