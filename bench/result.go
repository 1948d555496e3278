package main

import (
	"fmt"
	"math"
	"time"
)

// result is what one run of one server cost. A figure that it lacks is NaN.
type result struct {
	// The server is read when it has started, and on each side of the window.
	empty, before, after usage
	trace                trace

	connections int
	// delivered counts numbered events. Acks, views and pings come on top, unpaid.
	delivered int
	// latencies, and the times that bots took over a pair, are sorted.
	latencies, botPaces []time.Duration
	errors              int
	firstError          error
}

func per(total float64, count int) float64 {
	if count == 0 {
		return math.NaN()
	}
	return total / float64(count)
}

func (r result) microsPerMessage() float64 {
	return per((r.after.serverCPU-r.before.serverCPU)*1e6, r.delivered)
}

// kbPerConnection is the growth since the server was empty, in units of 1,000 bytes.
func (r result) kbPerConnection() float64 {
	return per((r.after.residentBytes-r.empty.residentBytes)/1e3, r.connections)
}

func (r result) latencyMillis(quantile float64) float64 { return millisAt(r.latencies, quantile) }

// millisAt returns a quantile, by nearest rank.
func millisAt(sorted []time.Duration, quantile float64) float64 {
	if len(sorted) == 0 {
		return math.NaN()
	}
	rank := int(math.Ceil(quantile * float64(len(sorted))))
	return sorted[rank-1].Seconds() * 1e3
}

// otherCores is how busy the rest of the machine was during the window.
func (r result) otherCores() float64 {
	return max(0, r.after.otherCPU-r.before.otherCPU) / r.after.at.Sub(r.before.at).Seconds()
}

// benchCores is how busy the clients were.
func (r result) benchCores() float64 {
	return (r.after.benchCPU - r.before.benchCPU) / r.after.at.Sub(r.before.at).Seconds()
}

// target is a figure and what is asked of it.
type target struct {
	name  string
	value float64
	goal  string
	met   bool
}

func atMost(name string, value, limit float64) target {
	return target{name, value, fmt.Sprint("at most ", limit), value <= limit}
}

func under(name string, value, limit float64) target {
	return target{name, value, fmt.Sprint("under ", limit), value < limit}
}

// plain is a figure of which nothing is asked.
func plain(name string, value float64) target { return target{name: name, value: value} }

func (t target) verdict() string {
	switch {
	case math.IsNaN(t.value):
		return "not measured"
	case t.goal == "":
		return ""
	case t.met:
		return "met"
	default:
		return "MISSED"
	}
}

// mostGrowth is how much dearer a message or a connection may be at ten times the load.
const mostGrowth = 1.25

func (o outcome) cpuScales() target {
	return atMost("CPU per message, over a tenth of the load", o.popline.microsPerMessage()/o.tenth.microsPerMessage(), mostGrowth)
}

func (o outcome) memoryScales() target {
	return atMost("memory per connection, over a tenth of the load", o.popline.kbPerConnection()/o.tenth.kbPerConnection(), mostGrowth)
}

// faultless covers the peers too: a ratio to a run that lost messages means nothing.
func (o outcome) faultless() target {
	return atMost("errors", float64(o.popline.errors+o.tenth.errors+o.floor.errors+o.centrifuge.errors), 0)
}
