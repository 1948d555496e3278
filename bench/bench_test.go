//go:build linux

package main

import (
	"io"
	"math"
	"strings"
	"testing"
	"time"
)

func TestEveryWorkloadRunsOnEveryServer(t *testing.T) {
	s := settings{workloads: workloads, scale: 0.002, window: time.Second, peers: true, tenth: true, runs: 1, progress: io.Discard}
	reported := 0
	err := run(t.Context(), s, func(o outcome) error {
		reported++
		var table strings.Builder
		if err := o.print(&table); err != nil {
			return err
		}
		if !o.faultless().met || o.popline.connections < o.size {
			t.Errorf("%s: errors, or too few connections\n%s", o.workload.name, &table)
		}
		if idle := o.workload.name == idleWorkload.name; idle != (o.popline.delivered == 0) {
			t.Errorf("%s: %d messages", o.workload.name, o.popline.delivered)
		}
		for _, peer := range []result{o.floor, o.centrifuge} {
			if o.workload.compare == nil && (peer.connections != o.popline.connections || peer.delivered != o.popline.delivered) {
				t.Errorf("%s: a peer's load differs from Popline's", o.workload.name)
			}
		}
		return nil
	})
	if err != nil || reported != len(workloads) {
		t.Fatalf("%d workloads ran: %v", reported, err)
	}
}

func TestClientsNoticeWhatIsWrong(t *testing.T) {
	for _, wrong := range []string{`{"seq":4}`, `{"seq":6}`, `{"type":"error"}`} {
		if c := (&client{seq: 4}); c.receive([]byte(wrong)) == nil {
			t.Errorf("%s passed after event 4", wrong)
		}
	}

	c := new(clientPool)
	r := c.addRoom("A")
	r.clients = []*client{{}, {}, {}, {}}
	c.openWindow()
	for i, event := range []string{`{"seq":1,"n":1}`, `{"seq":1,"n":1}`, `{"seq":1,"n":2}`} {
		c.recordError(r.clients[i].receive([]byte(event)))
	}
	if c.audit(c.trace(time.Now())); c.errors != 2 {
		t.Errorf("one altered and one lost event made %d errors", c.errors)
	}
}

func TestVerdicts(t *testing.T) {
	for want, figure := range map[string]float64{"met": 10, "MISSED": 10.01, "not measured": math.NaN()} {
		if got := atMost("", figure, 10).verdict(); got != want {
			t.Errorf("%v against at most 10 is %q, want %q", figure, got, want)
		}
	}
}

func TestTheSearchFindsTheLastStepThatHolds(t *testing.T) {
	for _, test := range []struct{ limit, ceiling, want int }{
		{3333, 4975, 3250}, {9999, 4975, 4975}, {4974, 4975, 4750}, {250, 5000, 250}, {249, 5000, 0}, {7, 8, 0},
	} {
		got, err := largest(test.ceiling, 250, func(size int) (bool, error) { return size <= test.limit, nil })
		if got != test.want || err != nil {
			t.Errorf("%+v: found %d (%v)", test, got, err)
		}
	}
}
