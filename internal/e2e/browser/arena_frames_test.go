package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/performance"

	"popline/internal/e2e/rig"
)

// runChains sets off a chain on every field, each a little after the last, at the server's pace.
const runChains = `window.runChains = ({order, boards}) => order.forEach((by, side) => {
	const {field} = boards[by], popMs = 50 * 1000 / 60, fallMs = 20 * 1000 / 60;
	const hear = event => sockets.at(-1).onmessage({data: JSON.stringify({type: "snapshot", by, field, ...event})});
	const step = chain => {
		const queues = Object.fromEntries(order.map(id => [id, {ready: 0, pending: 37 * chain + side}]));
		const attack = {total: 1000 * chain, sent: 37, cancelled: 0, queues};
		hear({phase: "pop", chain, cells: [[9, 0], [9, 1], [10, 1], [10, 2], [11, 2]], attack});
		const falls = [0, 1, 2].flatMap(column => [6, 7, 8, 9].map(row => [column, row - 2, row]));
		setTimeout(hear, popMs, {phase: "fall", chain, cells: [], falls});
		setTimeout(step, popMs + fallMs, chain + 1);
	};
	setTimeout(step, 270 * side, 5);
});`

const countFrames = `new Promise(done => {
	const times = [];
	requestAnimationFrame(function frame(now) {
		times.push(now);
		if (now - times[0] < %d) requestAnimationFrame(frame);
		else done({frames: times.length - 1, ms: now - times[0]});
	});
})`

// BenchmarkFourChains draws four fields on the real clock, with the CPU throttled 4 times. It reports the frame rate
// while all four chain, as a share too of the rate just before with no chain, and the page's unthrottled CPU time.
func BenchmarkFourChains(b *testing.B) {
	const throttle, stillMs, chainMs = 4, 2000, 8000
	sharedChrome(b)
	s := site{rig.Start(b), b}
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone} {
		b.Run(name, func(b *testing.B) {
			var still, chaining, cpuMs float64
			for b.Loop() {
				ann := site{s.Server, b}.fourFields(size)
				call(ann, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
				call(ann, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: throttle})
				still += ann.frameRate(stillMs)
				eval[bool](ann, `(runChains(%s.game), true)`, arenaView("first", 4, true))
				chaining += ann.frameRate(chainMs)
				call(ann, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
				before := ann.busySeconds()
				rate := ann.frameRate(stillMs)
				cpuMs += 1000 * (ann.busySeconds() - before) / (rate * stillMs / 1000)
				ann.count(".chain-callout b", 4)
				ann.open("about:blank")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(chaining/float64(b.N), "fps")
			b.ReportMetric(chaining/still, "of-still-fps")
			b.ReportMetric(cpuMs/float64(b.N), "cpu-ms/frame")
		})
	}
}

// fourFields opens a match whose players never move, and shows four fields in its place.
func (s site) fourFields(size screen) *tab {
	code, token := s.Create(quickVersus)
	host := s.Join(code, "token", token)
	s.Join(code)
	host.Do("start")
	b := s.versusTab(code, "", runChains)
	b.resize(size)
	b.prefersMotion("no-preference")
	b.hear(arenaView("first", 4, true))
	b.count(".seat", 4)
	return b
}

func (b *tab) frameRate(ms int) float64 {
	counted := eval[struct{ Frames, Ms float64 }](b, countFrames, ms)
	return 1000 * counted.Frames / counted.Ms
}
