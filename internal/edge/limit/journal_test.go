package limit

import (
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/roomtest"
	"popline/room"
)

const greedy, neighbour = "192.0.2.1", "2001:db8::"

func reasonOf(err error) string {
	if refusal, ok := errors.AsType[*room.Error](err); ok && refusal.Code == room.RateLimited {
		return refusal.Reason
	}
	return ""
}

func TestNoSpanHoldsMoreThanItsQuota(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tick, write = 10 * time.Second, 10e6
		l, added := New(true, JournalQuota{}, zap.NewNop()), []int{0}
		for range 49 * time.Hour / tick {
			total := added[len(added)-1]
			if l.CheckJournal(greedy) == nil {
				l.ChargeJournal(greedy, write, write)
				total += write
			}
			added = append(added, total)
			time.Sleep(tick)
		}
		for span, quota := range map[time.Duration]int{time.Minute: 20e6, time.Hour: 100e6, 24 * time.Hour: 500e6} {
			most, ticks := 0, int(span/tick)
			for i := ticks; i < len(added); i++ {
				most = max(most, added[i]-added[i-ticks])
			}
			roomtest.Want(t, "most in "+span.String(), most, quota)
		}
		roomtest.Want(t, "two days", added[len(added)-1], 1000e6)
		roomtest.Want(t, "limits met", len(l.Refusals()), 3)
		roomtest.Want(t, "a neighbour", l.CheckJournal(neighbour), nil)

		time.Sleep(27 * time.Hour)
		roomtest.Want(t, "a day later", l.CheckJournal(neighbour), nil)
		roomtest.Want(t, "addresses remembered", len(l.addresses.entries), 1)
	})
}

func TestWritesThatAddNothingAreBoundedToo(t *testing.T) {
	l := New(true, JournalQuota{Minute: 1000}, zap.NewNop())
	l.ChargeJournal(greedy, 0, 4999)
	roomtest.Want(t, "just under", l.CheckJournal(greedy), nil)
	l.ChargeJournal(greedy, 0, 1)
	roomtest.Want(t, "a write", reasonOf(l.CheckJournal(greedy)), "journal_minute")
	roomtest.Want(t, "a new room", reasonOf(l.NewRoom(netip.MustParseAddr(greedy))), "journal_minute")
}

func TestLimitsOffRefuseNoWrite(t *testing.T) {
	l := New(false, JournalQuota{}, zap.NewNop())
	l.ChargeJournal(greedy, 1e9, 1e9)
	roomtest.Want(t, "refusal", l.CheckJournal(greedy), nil)
}

func TestAnAllowanceIsForEachAddressAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, stamps := New(true, JournalQuota{}, zap.NewNop()), NewAllowance("stamps", 3, time.Hour, "No more stamps.")
		spend := func(address string, amount int) string { return reasonOf(l.Spend(stamps, parse(address), amount)) }
		roomtest.Want(t, "the burst", spend(greedy, 3), "")
		time.Sleep(2 * sweepEvery)
		roomtest.Want(t, "a neighbour", spend(neighbour, 3), "")
		roomtest.Want(t, "past it", spend(greedy, 1), "stamps")
		time.Sleep(time.Hour)
		roomtest.Want(t, "an hour later", spend(greedy, 1), "")
	})
}
