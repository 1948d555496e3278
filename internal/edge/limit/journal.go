package limit

import (
	"cmp"
	"net/netip"
	"time"
)

const (
	// newRoomBytes is about what an empty room takes in the journal.
	newRoomBytes = 1000
	// writesPerByte bounds writes that add nothing, as when a word list is set again
	// and again: a minute's writes may be this many times the minute's quota.
	writesPerByte = 5
)

// JournalQuota is how many bytes one address may add to the journal.
type JournalQuota struct{ Minute, Hour, Day int64 }

// DefaultJournalQuota holds a school's day, or an evening's tournament.
var DefaultJournalQuota = JournalQuota{Minute: 20e6, Hour: 100e6, Day: 500e6}

func (q JournalQuota) orDefault() JournalQuota {
	usual := DefaultJournalQuota
	return JournalQuota{cmp.Or(q.Minute, usual.Minute), cmp.Or(q.Hour, usual.Hour), cmp.Or(q.Day, usual.Day)}
}

var (
	journalMinute = rateLimited("journal_minute", "Your network is saving too much on this server. Wait a minute.")
	journalHour   = rateLimited("journal_hour", "Your network has saved all that this server allows in an hour. Try again within the hour.")
	journalDay    = rateLimited("journal_day", "Your network has saved all that this server allows in a day. Try again tomorrow.")
)

// charge is what some writes cost: the journal's growth, and all the bytes that went to it.
type charge struct {
	Added   int64 `json:"added"`
	Written int64 `json:"written"`
}

// journalUsage is one address's recent charges.
type journalUsage struct{ minute, hour, day, written slidingWindow }

func newJournalUsage() *journalUsage {
	return &journalUsage{
		minute: slidingWindow{span: time.Minute}, hour: slidingWindow{span: time.Hour}, day: slidingWindow{span: 24 * time.Hour},
		written: slidingWindow{span: time.Minute},
	}
}

func (j *journalUsage) add(c charge) {
	now := time.Now()
	j.minute.add(now, c.Added)
	j.hour.add(now, c.Added)
	j.day.add(now, c.Added)
	j.written.add(now, c.Written)
}

// exceeds returns the longest limit that has been met, or nil.
func (j *journalUsage) exceeds(quota JournalQuota) *bound {
	switch now := time.Now(); {
	case j == nil:
	case j.day.total(now) >= quota.Day:
		return &journalDay
	case j.hour.total(now) >= quota.Hour:
		return &journalHour
	case j.minute.total(now) >= quota.Minute, j.written.total(now)/writesPerByte >= quota.Minute:
		return &journalMinute
	}
	return nil
}

func (j *journalUsage) idle() bool {
	now := time.Now()
	return j.day.total(now) == 0 && j.written.total(now) == 0
}

// CheckJournal refuses an address that has used its share of the journal.
func (l *Limits) CheckJournal(address string) error { return l.checkJournal(parse(address)) }

func (l *Limits) checkJournal(address netip.Addr) error {
	var met *bound
	allowed := l.addresses.allows(address, func(u *usage) bool {
		met = u.journal.exceeds(l.quota)
		return met == nil
	})
	if !allowed {
		return l.refuse(*met, address)
	}
	return nil
}

// ChargeJournal records a write that has been made, so one write may cross the limit.
func (l *Limits) ChargeJournal(address string, added, written int) {
	l.chargeJournal(parse(address), charge{int64(added), int64(written)})
}

func (l *Limits) chargeJournal(address netip.Addr, c charge) {
	if l.addresses.enabled {
		l.record(address, c)
		l.unshared.add(address, c)
	}
}

func (l *Limits) record(address netip.Addr, c charge) {
	l.addresses.allows(address, func(u *usage) bool {
		if u.journal == nil {
			u.journal = newJournalUsage()
		}
		u.journal.add(c)
		return true
	})
}
