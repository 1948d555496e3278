package limit

import "time"

// windowSteps is how finely a window slides.
const windowSteps = 30

// slidingWindow sums what was added in the last span, and up to one step before it.
// A token bucket would let twice its size through in one span.
type slidingWindow struct {
	span time.Duration
	// latest numbers the newest step since the epoch. A step's sum is at its number, modulo the length.
	latest int64
	sums   [windowSteps + 1]int64
}

func (w *slidingWindow) slide(now time.Time) {
	step, length := now.UnixNano()/int64(w.span/windowSteps), int64(len(w.sums))
	for stale := max(w.latest, step-length) + 1; stale <= step; stale++ {
		w.sums[stale%length] = 0
	}
	w.latest = step
}

func (w *slidingWindow) add(now time.Time, amount int64) {
	w.slide(now)
	w.sums[w.latest%int64(len(w.sums))] += amount
}

func (w *slidingWindow) total(now time.Time) (total int64) {
	w.slide(now)
	for _, sum := range w.sums {
		total += sum
	}
	return total
}
