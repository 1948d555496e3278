package sqlite

import (
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"
)

// needSpace fails if a file of some size would not fit at a path. Trying it
// instead would fill the disk for a moment, and fail the journal's own writes.
func needSpace(path string, bytes int64) error {
	free, err := freeSpace(filepath.Dir(path))
	if err == nil && free < uint64(bytes) {
		return fmt.Errorf("it needs %s, and the disk has %s free", humanize.IBytes(uint64(bytes)), humanize.IBytes(free))
	}
	return err
}
