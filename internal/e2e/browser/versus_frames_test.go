package browser

import (
	"context"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// BenchmarkVersusFrame reports the page's CPU time for a frame: script, layout and, with no GPU, drawing the canvases.
func BenchmarkVersusFrame(b *testing.B) {
	sharedChrome(b)
	s, total := site{rig.Start(b), b}, map[string]float64{}
	for b.Loop() {
		playScenes(s, total)
	}
	b.ReportMetric(0, "ns/op")
	for scene, ms := range total {
		b.ReportMetric(ms/float64(b.N), "ms/"+scene+"-frame")
	}
}

// playScenes adds each scene's milliseconds a frame to its total.
func playScenes(s site, total map[string]float64) {
	const frames = 30
	rows := slices.Repeat([]string{"RG.BYR", "GB.YRG", "BYORGB"}, 4)
	ann := s.mockMatch("", rows...)
	ann.prefersMotion("no-preference")
	call(ann, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	measure := func(scene string) {
		before := ann.busySeconds()
		eval[bool](ann, `(async () => { for (let i = 0; i < %d; i++) await new Promise(done => realFrame(() => done(advanceFrames(1)))); return true; })()`, frames)
		total[scene] += 1000 * (ann.busySeconds() - before) / frames
	}

	ann.hear(roomtest.Fields("type", "aim", "by", "rival", "piece", 1, "column", 2, "rotation", 0, "ms", 700))
	measure("pairs")
	pop := func(by string) {
		ann.hear(roomtest.Fields("type", "snapshot", "by", by, "phase", "pop", "chain", 5, "field", padField(rows...),
			"cells", [][2]int{{5, 0}, {6, 0}, {7, 0}, {8, 0}}))
	}
	pop("rival")
	ann.advanceFrames(12)
	measure("pop")
	pop("rival")
	pop(eval[string](ann, `you`))
	ann.advanceFrames(12)
	measure("two-pops")
	var cells [][2]int
	for cell := range 30 {
		cells = append(cells, [2]int{1 + cell/6, cell % 6})
	}
	ann.advanceFrames(20)
	ann.hear(roomtest.Fields("type", "nuisance", "by", "rival", "field", padField(rows...), "cells", cells))
	measure("nuisance")
	ann.count(".chain-callout b", 2)
}

func (b *tab) busySeconds() float64 {
	metrics := run(b, func(ctx context.Context, _ *chromedp.Target) (performance.GetMetricsResult, error) {
		return chromedp.Call(ctx, performance.GetMetrics, cdp.Empty{})
	}).Metrics
	return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
}
