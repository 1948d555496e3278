package e2e

import (
	"math/rand/v2"
	"net"
	"sync"
	"testing"
	"time"
)

// latencyProxy is a TCP proxy on loopback that adds a round trip, with jitter.
type latencyProxy struct {
	url       string
	roundTrip time.Duration
	// stalled is locked to hold all traffic back.
	stalled sync.RWMutex
}

func newLatencyProxy(t *testing.T, target string, roundTrip time.Duration) *latencyProxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	proxy := &latencyProxy{url: "http://" + listener.Addr().String(), roundTrip: roundTrip}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				_ = near.Close()
				continue
			}
			go proxy.carry(near, far)
			go proxy.carry(far, near)
		}
	}()
	return proxy
}

// carry delays each read by half the round trip, give or take 40%, and keeps the order as TCP does.
func (l *latencyProxy) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan packet, 1024)
	go func() {
		defer close(inFlight)
		for {
			buffer := make([]byte, 4096)
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			inFlight <- packet{buffer[:n], time.Now().Add(time.Duration(float64(l.roundTrip/2) * (0.6 + 0.8*rand.Float64())))}
		}
	}()
	for p := range inFlight {
		time.Sleep(time.Until(p.due))
		l.stalled.RLock()
		_, _ = to.Write(p.data) // If this end has closed, the other direction closes the rest.
		l.stalled.RUnlock()
	}
	_ = to.Close()
}
