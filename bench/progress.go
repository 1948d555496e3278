package main

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

const redrawEvery = 250 * time.Millisecond

func (b *bench) newBar(label string, steps int) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(b.progress), progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(redrawEvery), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
}

// A bar that cannot be drawn, or has run over, is no reason to stop measuring.
func advance(bar *progressbar.ProgressBar) { _ = bar.Add(1) }
func finish(bar *progressbar.ProgressBar)  { _ = bar.Finish() }

// showWindow fills a bar as the window passes, until stop is called.
func (b *bench) showWindow(label string) (stop func()) {
	bar, stopped := b.newBar(label, int(b.window/redrawEvery)), make(chan struct{})
	go func() {
		for ticks := time.Tick(redrawEvery); ; {
			select {
			case <-ticks:
				advance(bar)
			case <-stopped:
				return
			}
		}
	}()
	return func() {
		stopped <- struct{}{}
		finish(bar)
	}
}
