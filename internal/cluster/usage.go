package cluster

import (
	"encoding/json"
	"time"

	"github.com/nats-io/nats.go"
	"go.uber.org/zap"

	"popline/room"
)

const (
	usageSubject = "popline.usage"
	// reportEvery is how far behind a node's count of the others' charges may be.
	reportEvery = 250 * time.Millisecond
)

// usageReporter is a [room.Limiter] whose charges count on every node.
type usageReporter interface {
	TakeReport() (json.RawMessage, error)
	AddReport(json.RawMessage) error
}

type usageReport struct {
	Node    string          `json:"node"`
	Charges json.RawMessage `json:"charges"`
}

// SetLimiter gives the node's rooms their limiter, as [room.Hub.SetLimiter] does.
func (n *Node) SetLimiter(limiter room.Limiter) {
	n.hub.SetLimiter(limiter)
	if reporter, ok := limiter.(usageReporter); ok {
		n.usage.Store(&reporter)
		n.reportUsage()
	}
}

// reportUsage does not retry: a lost report only lets an address store a little more.
func (n *Node) reportUsage() {
	reporter := n.usage.Load()
	if reporter == nil {
		return
	}
	if charges, err := (*reporter).TakeReport(); err != nil {
		n.log.Error("cannot report usage to the other nodes", zap.Error(err))
	} else if charges != nil {
		_ = n.publish(usageSubject, usageReport{n.id, charges})
	}
}

func (n *Node) receiveUsage(message *nats.Msg) {
	var report usageReport
	err := json.Unmarshal(message.Data, &report)
	if reporter := n.usage.Load(); err == nil && reporter != nil && report.Node != n.id {
		err = (*reporter).AddReport(report.Charges)
	}
	if err != nil {
		n.log.Warn("cannot read another node's usage", zap.Error(err))
	}
}
