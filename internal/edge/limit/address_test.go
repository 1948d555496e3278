package limit

import (
	"errors"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/room"
)

func TestGuessesMadeTogetherAllCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const over = 50
		limits, address := New(true, JournalQuota{}, zap.NewNop()), netip.MustParseAddr("192.0.2.1")
		var guesses sync.WaitGroup
		for range wrongGuesses.burst + over {
			guesses.Go(func() {
				_ = limits.Guess(address, false, func() error {
					time.Sleep(time.Millisecond)
					return room.Refuse(room.NoRoom, "no such room")
				})
			})
		}
		guesses.Wait()
		guessRight := func() error { return limits.Guess(address, false, func() error { return nil }) }
		time.Sleep(over * 2 * time.Second)
		if err := guessRight(); !errors.Is(err, wrongGuesses.refusal) {
			t.Errorf("while the extra guesses are paid off: %v", err)
		}
		time.Sleep(3 * time.Second)
		if err := guessRight(); err != nil {
			t.Errorf("after that: %v", err)
		}
	})
}
