package cluster

import (
	"github.com/nats-io/nats.go"

	"popline/room"
)

const overviewSubject = "popline.overview"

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
