package room

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryWriteGetsAboutTheWholeTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var timeouts writeTimeouts
		if first := timeouts.next(); timeouts.next() != first {
			t.Error("two writes at one moment have a timer each")
		}
		for wait := time.Millisecond; wait < time.Minute; wait += wait / 4 {
			time.Sleep(wait)
			deadline, _ := timeouts.next().Deadline()
			if left := time.Until(deadline); left > journalTimeout || left <= journalTimeout-shareTimeoutFor {
				t.Errorf("a write %v after the last has %v", wait, left)
			}
		}
		<-timeouts.next().Done()
	})
}
