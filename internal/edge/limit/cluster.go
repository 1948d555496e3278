package limit

import (
	"encoding/json"
	"net/netip"
	"sync"
)

// maxShared is how many addresses one report holds, which keeps it far below NATS's payload limit.
const maxShared = 4096

// chargeLog holds the journal charges that the other nodes have yet to hear of.
type chargeLog struct {
	mu sync.Mutex
	// pending is nil until the first report is taken, so a single server keeps nothing.
	pending map[netip.Addr]charge
}

func (log *chargeLog) add(address netip.Addr, c charge) {
	log.mu.Lock()
	defer log.mu.Unlock()
	if log.pending != nil {
		sum := log.pending[address]
		log.pending[address] = charge{sum.Added + c.Added, sum.Written + c.Written}
	}
}

func (log *chargeLog) take() map[netip.Addr]charge {
	log.mu.Lock()
	defer log.mu.Unlock()
	if log.pending == nil {
		log.pending = map[netip.Addr]charge{}
	}
	taken := map[netip.Addr]charge{}
	for address, c := range log.pending {
		if len(taken) == maxShared {
			break
		}
		taken[address] = c
		delete(log.pending, address)
	}
	return taken
}

// TakeReport returns the journal charges since the last call, for the
// other nodes' [Limits.AddReport], or nil if there are none.
func (l *Limits) TakeReport() (json.RawMessage, error) {
	charges := l.unshared.take()
	if len(charges) == 0 {
		return nil, nil
	}
	return json.Marshal(charges)
}

// AddReport counts another node's charges, since all nodes write to one journal.
func (l *Limits) AddReport(report json.RawMessage) error {
	var charges map[netip.Addr]charge
	if err := json.Unmarshal(report, &charges); err != nil {
		return err
	}
	for address, c := range charges {
		l.record(address, c)
	}
	return nil
}
