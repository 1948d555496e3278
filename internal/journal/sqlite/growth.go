package sqlite

import "popline/internal/journal"

// measureEvery is small beside the margin that [journal.Limits.AdmitMatch] allows.
const measureEvery = 256 << 10

// growth spares most new matches the measuring of the journal, which costs as much as several writes.
type growth struct {
	// unmeasured is how many more bytes may be written before a match has the journal measured.
	unmeasured int
}

func (g *growth) add(bytes int) { g.unmeasured = max(0, g.unmeasured-bytes) }

// admitMatch refuses a new match if the journal is far past its cap.
func (b *batch) admitMatch(limits journal.Limits) error {
	if b.growth.unmeasured > 0 {
		return nil
	}
	err := b.within(limits.AdmitMatch)
	if err == nil {
		b.growth.unmeasured = measureEvery
	}
	return err
}
