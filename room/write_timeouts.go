package room

import (
	"context"
	"sync"
	"time"
)

// shareTimeoutFor is how much sooner than [journalTimeout] a write may be given up.
const shareTimeoutFor = 50 * time.Millisecond

// writeTimeouts gives the writes that begin at about the same time one context, and so one timer.
type writeTimeouts struct {
	mu     sync.Mutex
	latest context.Context
	madeAt time.Time
}

func (t *writeTimeouts) next() context.Context {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.latest == nil || time.Since(t.madeAt) >= shareTimeoutFor {
		var cancel context.CancelFunc
		t.madeAt = time.Now()
		t.latest, cancel = context.WithTimeout(context.Background(), journalTimeout)
		// No one write may cancel it. Its timer releases it.
		_ = cancel
	}
	return t.latest
}
