//go:build !linux && !darwin && !freebsd && !windows

package sqlite

import "math"

// freeSpace is not known here, so a write has to find out.
func freeSpace(string) (uint64, error) { return math.MaxUint64, nil }
