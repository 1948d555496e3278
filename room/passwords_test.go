package room_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"

	"popline/internal/edge/limit"
	"popline/internal/roomtest"
	"popline/room"
)

// stuckLimiter never gives the greedy address its turn, until released.
type stuckLimiter struct {
	room.Limiter
	release chan struct{}
}

func (l stuckLimiter) Think(ctx context.Context, address, kind string, think func(int) error) error {
	if address != greedy {
		return l.Limiter.Think(ctx, address, kind, think)
	}
	<-l.release
	return context.Canceled
}

func TestOneAddressCannotFillThePasswordQueue(t *testing.T) {
	inRoom(t, func(t *testing.T, r *roomtest.Room) {
		limiter := stuckLimiter{limited(r, limit.JournalQuota{}), make(chan struct{})}
		r.Hub.SetLimiter(limiter)
		create := func(address string) error {
			_, _, err := r.Hub.Create(t.Context(), room.Settings{Game: "bingo", Password: "sesame", Address: address})
			return err
		}
		var flood sync.WaitGroup
		for range 128 {
			flood.Go(func() { _ = create(greedy) })
		}
		synctest.Wait()
		if refusal, _ := errors.AsType[*room.Error](create(greedy)); refusal == nil || refusal.Code != room.Unavailable {
			t.Errorf("one more from the same address: %v", refusal)
		}
		if err := create(neighbour); err != nil {
			t.Errorf("one from another address: %v", err)
		}
		close(limiter.release)
		flood.Wait()
	})
}
