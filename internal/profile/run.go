package profile

import (
	"context"
	"errors"
	"sync"
	"time"

	"go.uber.org/zap"
)

const (
	followEvery = 500 * time.Millisecond
	eraseEvery  = 30 * time.Second
	expireEvery = 24 * time.Hour
	// firstExpiryAfter keeps a pass over every profile out of a start-up.
	firstExpiryAfter = 10 * time.Minute
)

// Run counts results, records rooms, finishes deletions and expires unused profiles, until ctx ends.
// Every node of a cluster runs it: each write names the revision that it read, so none is made twice.
func (s *Service) Run(ctx context.Context) {
	var tasks sync.WaitGroup
	tasks.Go(func() { s.repeat(ctx, "count results", 0, followEvery, nil, s.countResults) })
	tasks.Go(func() { s.repeat(ctx, "finish deletions", 0, eraseEvery, s.deleted, s.finishDeletions) })
	tasks.Go(func() { s.repeat(ctx, "expire profiles", firstExpiryAfter, expireEvery, nil, s.expire) })
	for _, queue := range s.memberships {
		tasks.Go(func() { s.recordMemberships(ctx, queue) })
	}
	tasks.Wait()
}

func (s *Service) repeat(ctx context.Context, name string, first, every time.Duration, wake <-chan struct{}, task func(context.Context) error) {
	for wait := first; ; wait = every {
		select {
		case <-time.After(wait):
		case <-wake:
		case <-ctx.Done():
			return
		}
		// An outage has been logged already.
		if err := task(ctx); err != nil && !errors.Is(err, errUnavailable) {
			s.log.Error("cannot "+name, zap.Error(err))
		}
	}
}
