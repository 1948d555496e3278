// Package admin serves the operator: metrics and profiles on a private port, and
// on the public one the admin page's routes, behind a secret.
package admin

import (
	"context"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"popline/internal/journal"
	"popline/room"
)

// Admin collects a server's metrics.
type Admin struct{ registry *prometheus.Registry }

// New starts with the metrics of the process and the Go runtime.
func New() Admin {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return Admin{registry}
}

// Handler serves /metrics and /debug/pprof/.
func (a Admin) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(a.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}

// Timed returns the journal with its appends measured.
func (a Admin) Timed(journal room.Journal) room.Journal {
	seconds := promauto.With(a.registry).NewHistogramVec(prometheus.HistogramOpts{
		Name:    "popline_journal_append_seconds",
		Help:    "Time from a room's decision until it is durable or has failed.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
	}, []string{"result"})
	// A series that exists from the start lets an alert see its first increase.
	return timedJournal{journal, seconds.WithLabelValues("ok"), seconds.WithLabelValues("failed")}
}

type timedJournal struct {
	room.Journal
	ok, failed prometheus.Observer
}

func (j timedJournal) Append(ctx context.Context, w room.Write) error {
	began, seconds := time.Now(), j.ok
	err := j.Journal.Append(ctx, w)
	if err != nil {
		seconds = j.failed
	}
	seconds.Observe(time.Since(began).Seconds())
	return err
}

// Edge is what the public port counts.
type Edge interface {
	Connections() int
	Refusals() map[string]int64
}

// Watch adds the figures that are read at each scrape.
func (a Admin) Watch(loaded func() int, edge Edge, usage func(context.Context) (journal.Usage, error)) {
	a.registry.MustRegister(prometheus.CollectorFunc(func(metrics chan<- prometheus.Metric) {
		gauge := func(name, help string, value int64) {
			metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.GaugeValue, float64(value))
		}
		gauge("popline_connections", "Open WebSockets.", int64(edge.Connections()))
		gauge("popline_rooms_loaded", "Rooms in memory.", int64(loaded()))
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		if stored, err := usage(ctx); err == nil {
			gauge("popline_rooms_stored", "Rooms in the journal.", stored.Rooms)
			gauge("popline_journal_bytes", "Bytes in use in the journal.", stored.Bytes)
		}
		refusals := prometheus.NewDesc("popline_refusals_total", "Clients turned away or cut off, by limit.", []string{"limit"}, nil)
		for limit, count := range edge.Refusals() {
			metrics <- prometheus.MustNewConstMetric(refusals, prometheus.CounterValue, float64(count), limit)
		}
	}))
}
